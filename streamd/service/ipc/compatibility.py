"""A hub and a remote worker must have the same version and models, so that their results mean the same."""

from contextlib import suppress
from importlib.metadata import version
from pathlib import Path

from streamd.bodies import MODEL
from streamd.config.schema import Methods
from streamd.errors import ModelError
from streamd.faces.recognizers import chosen_recognizer, fingerprint, weights_of
from streamd.models.folder import installed


def signature(methods: Methods | None) -> dict[str, str]:
    """A model that this host lacks is left out: a host that only captures needs none."""
    parts = {"streamd": version("streamd")}
    if methods:
        with suppress(ModelError):
            recognizer = chosen_recognizer(methods.recognizer)
            parts[f"recognizer {recognizer}"] = fingerprint(weights_of(recognizer))
        if bodies := installed(MODEL):
            parts[f"body detector {MODEL}"] = fingerprint(bodies)
        detector = Path(methods.detector)
        if files := [
            file for file in (detector, *sorted(detector.glob("*"))) if detector.is_absolute() and file.is_file()
        ]:
            parts[f"detector {detector.name}"] = "-".join(map(fingerprint, files))
    return parts


def difference(hubs: dict[str, str], ours: dict[str, str]) -> str | None:
    for name, value in hubs.items():
        if ours.get(name) != value:
            return f"the hub has {name} {value}, and the worker {ours.get(name, 'has none')}"
    return None
