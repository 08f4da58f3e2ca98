"""The API's routes for installing the larger models."""

from pathlib import Path
from tempfile import NamedTemporaryFile
from threading import Lock

from msgspec import Struct

from streamd.console.editing import ConfigEditor
from streamd.console.routing import HttpError, Upload, route
from streamd.errors import ModelError
from streamd.models import folder

_LARGEST_MODEL = max(known.size for known in folder.KNOWN) + 1_000_000
"""This leaves room for a form around the file."""


class Model(Struct):
    model: str
    file: str
    url: str
    size: int
    """In bytes."""
    installed: bool


class ModelList(Struct):
    models: list[Model]
    fetching: bool


class Purpose(Struct, forbid_unknown_fields=True):
    pets: bool = False
    """Take the models that pets need, instead of those for people."""


class Models:
    def __init__(self, editor: ConfigEditor) -> None:
        self._editor = editor
        self._fetching = Lock()

    @route("GET", "/models")
    def list_models(self, query: Purpose) -> ModelList:
        """The models that can be fetched, and whether each is installed."""
        models = [
            Model(
                model=known.model,
                file=known.name,
                url=known.url,
                size=known.size,
                installed=bool(folder.installed(known.model)),
            )
            for known in folder.fetchable(query.pets)
        ]
        return ModelList(models=models, fetching=self._fetching.locked())

    @route("POST", "/models/fetch")
    def fetch_models(self, query: Purpose) -> None:
        """Download the models that are missing, as `streamd models fetch` does, and start to use them."""
        with self._fetching:
            missing = [known for known in folder.fetchable(query.pets) if not folder.installed(known.model)]
            failures = []
            for known in missing:
                try:
                    folder.fetch(known)
                except ModelError as error:
                    failures.append(str(error).partition("; `")[0])  # What follows is advice for the command line.
            if len(failures) < len(missing):
                self._use_new_models()
        if failures:
            raise HttpError(502, f"{failures[0]}. Without internet on this host, upload the file instead")

    @route("POST", "/models", largest_upload=_LARGEST_MODEL)
    def upload_model(self, body: Upload) -> None:
        """Install a model's file, as `streamd models add` does, and start to use it."""
        if len(body) not in [known.size for known in folder.KNOWN]:
            raise HttpError(422, "that is not one of the models, or its download was cut short")
        with NamedTemporaryFile() as file:
            file.write(body)
            file.flush()
            folder.add(Path(file.name))
        self._use_new_models()

    def _use_new_models(self) -> None:
        if not self._editor.reload_daemon():
            raise HttpError(503, "the model is installed, but streamd did not reload; restart it to use the model")
