"""The API's routes for installing the larger models."""

from threading import Lock

from msgspec import Struct

from streamd.console.editing import ConfigEditor
from streamd.console.routing import HttpError, Upload, route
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
        """Download the models that are missing or damaged, as `streamd models fetch` does, and start to use them."""
        with self._fetching:
            fetched = folder.fetch_missing(query.pets)
            if fetched.installed:
                self._use_new_models()
        if fetched.failures:
            raise HttpError(502, f"{fetched.failures[0]}. Without internet on this host, upload the file instead")

    @route("POST", "/models", largest_upload=_LARGEST_MODEL)
    def upload_model(self, body: Upload) -> None:
        """Install a model's file, as `streamd models add` does, and start to use it."""
        if (known := folder.known_by_size(len(body))) is None:
            raise HttpError(422, "that is not one of the models, or its download was cut short")
        folder.install(known, body)
        self._use_new_models()

    def _use_new_models(self) -> None:
        if not self._editor.reload_daemon():
            raise HttpError(503, "the model is installed, but streamd did not reload; restart it to use the model")
