"""The API's routes for listing and enrolling pets. The routes under /people/{person} take a pet's id too."""

from streamd.capture.frame import photo_frame
from streamd.console.api.people import Enrolment, Force, Named, Origin, enrol_faces
from streamd.console.model_cache import ModelCache, decoded
from streamd.console.routing import Upload, route
from streamd.store.faces import StoredFace
from streamd.store.gallery import Gallery, Person
from streamd.store.names import check_name


class PhotoOfPet(Named):
    origin: Origin = "upload"
    force: Force = False


class Pets:
    def __init__(self, models: ModelCache) -> None:
        self._models = models

    @route("GET", "/pets")
    def list_pets(self) -> list[Person]:
        """Every cat and dog that is enrolled."""
        return Gallery(pets=True).people()

    @route("POST", "/pets")
    def enrol_pet(self, query: PhotoOfPet, body: Upload) -> Enrolment:
        """Add a photo to the pet of that name, which may be new. Of several animals, the most prominent is taken."""
        from streamd.pipeline.pet_enrolment import pet_portrait

        check_name(query.name)
        with self._models.editor(pets=True) as editor:
            portrait = pet_portrait(photo_frame(decoded(body)))
            photos = [StoredFace.of(portrait.crop, query.origin)]
            return enrol_faces(editor, query.name, photos, query.force, [portrait.remark] if portrait.remark else [])
