"""The API's routes for enrolling, listing and removing objects."""

import os
from pathlib import Path
from threading import Lock

from streamd.arrays import Image
from streamd.console.api.people import Enrolment, Force, Named, confirmable
from streamd.console.editing import ConfigEditor
from streamd.console.forms import FormFile
from streamd.console.model_cache import ModelCache, decoded
from streamd.console.routing import HttpError, Jpeg, Upload, Uploads, route
from streamd.errors import SourceError
from streamd.objects.model import Entry
from streamd.store.catalogue import Catalogue


class PhotoOfObject(Named):
    force: Force = False


class Objects:
    def __init__(self, models: ModelCache, config: ConfigEditor) -> None:
        self._config = config
        self._models = models
        self._catalogue = Catalogue()
        self._building = Lock()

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

    @route("POST", "/objects/3d")
    def enrol_3d_object(self, query: PhotoOfObject, body: Uploads) -> Enrolment:
        """Build a 3D model from 3 to 60 photos taken around an object, or from a video. This can take a minute."""
        from streamd.objects.enrolment import check_count, enrol_object

        self._catalogue.entry(query.name)  # Refuse a bad name before any photo is read.
        if not self._building.acquire(blocking=False):
            raise HttpError(503, "another 3D model is being built; try again in a minute")
        try:
            pictures = []
            for file in body:
                pictures += _pictures_in(file)
                check_count(len(pictures), "3d")
            with confirmable():
                done = enrol_object(self._catalogue, query.name, pictures, "3d", force=query.force)
        finally:
            self._building.release()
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


def _pictures_in(upload: FormFile) -> list[Image]:
    """Read a photo or a video. The video reader needs a path, so the upload is given one that is only in memory."""
    from streamd.pipeline.object_pictures import pictures_in

    with open(os.memfd_create("upload"), "wb") as file:
        file.write(upload.content)
        file.flush()
        try:
            return pictures_in(Path(f"/proc/self/fd/{file.fileno()}"), "3d")
        except SourceError as error:
            raise SourceError(f"{upload.filename or 'the file'}: {error}") from None
