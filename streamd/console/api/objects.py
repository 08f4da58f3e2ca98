"""The API's routes for enrolling, listing and removing objects."""

from streamd.console.api.people import Enrolment, Force, Named, confirmable
from streamd.console.editing import ConfigEditor
from streamd.console.model_cache import ModelCache, decoded
from streamd.console.routing import HttpError, Jpeg, Upload, route
from streamd.objects.model import Entry
from streamd.store.catalogue import Catalogue


class PhotoOfObject(Named):
    force: Force = False


class Objects:
    def __init__(self, models: ModelCache, config: ConfigEditor) -> None:
        self._config = config
        self._models = models
        self._catalogue = Catalogue()

    @route("GET", "/objects")
    def list_objects(self) -> list[Entry]:
        """Every object in the catalogue."""
        return self._catalogue.objects()

    @route("POST", "/objects")
    def enrol_object(self, query: PhotoOfObject, body: Upload) -> Enrolment:
        """Add a photo, cropped to one flat side, to the object of that name, which may be new."""
        from streamd.objects.enrolment import enrol_object

        with self._models.lock, confirmable():
            done = enrol_object(self._catalogue, query.name, [decoded(body)], force=query.force)
        return Enrolment(added=done.added, notes=done.warnings)

    @route("GET", "/objects/{object}/picture")
    def object_picture(self, object: str) -> Jpeg:
        """Its first photo, small."""
        if (picture := self._catalogue.picture(object)) is None:
            raise HttpError(404, "no object has that id")
        return Jpeg(picture)

    @route("PATCH", "/objects/{object}")
    def rename_object(self, object: str, body: Named) -> None:
        """Change a name. The id stays."""
        name = self._name(object)
        self._catalogue.rename(name, body.name)
        self._config.rename_in_rules("objects", name, body.name)

    @route("DELETE", "/objects/{object}")
    def remove_object(self, object: str) -> None:
        """Take an object out of the catalogue."""
        self._catalogue.remove(self._name(object))

    def _name(self, object_id: str) -> str:
        name = next((entry.name for entry in self._catalogue.objects() if entry.id == object_id), None)
        if name is None:
            raise HttpError(404, "no object has that id")
        return name
