"""The API's routes for enrolling, listing, correcting and removing people."""

import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Annotated, NoReturn

from msgspec import Meta, Struct

from streamd.capture.frame import Frame, photo_frame
from streamd.console.editing import ConfigEditor
from streamd.console.model_cache import ModelCache, decoded
from streamd.console.routing import HttpError, Jpeg, Upload, route
from streamd.errors import UnlikeError
from streamd.events import is_pet
from streamd.faces.crops import crop_face
from streamd.faces.face import Face
from streamd.service.people.corrections import PhotoAction, undo_mark
from streamd.store.faces import StoredFace
from streamd.store.gallery import Gallery, Person
from streamd.store.gallery_tables import Role
from streamd.store.names import check_name

if TYPE_CHECKING:
    from streamd.service.people.gallery_editor import GalleryEditor

_MOST_CHOICES = 100
Force = Annotated[bool, Meta(description="Add it even if it is unlike the photos of that name. Else that is a 409.")]
Origin = Annotated[str, Meta(max_length=255, description="The file's name.")]


class Named(Struct, forbid_unknown_fields=True):
    name: str


class PhotoOf(Named):
    face: Annotated[int, Meta(ge=1, description="Which face, from the left, where there are several.")] | None = None
    ask: Annotated[bool, Meta(description="Answer 409 to several faces even if one is plainly the subject.")] = False
    origin: Origin = "upload"
    force: Force = False


class SightingsOf(Named):
    tracks: Annotated[list[str], Meta(max_length=100)] = []
    groups: Annotated[list[int], Meta(max_length=100)] = []
    force: Force = False


class NewOwner(Named):
    force: Force = False


class OfTrack(Struct, forbid_unknown_fields=True):
    track: str


class Correction(OfTrack):
    name: Annotated[str | None, Meta(description="Who it is, if that is known. They may be new.")] = None
    matched: Annotated[PhotoAction, Meta(description="What to do with the photos that matched.")] = "keep"
    force: Force = False


class Corrected(Struct):
    notes: list[str]


class Merger(Struct, forbid_unknown_fields=True):
    other: Annotated[str, Meta(description="The id of the person who is merged into this one.")]


class Removal(Struct, forbid_unknown_fields=True):
    purge_events: Annotated[bool, Meta(description="Also erase their tracks from the journal.")] = False


class Enrolment(Struct):
    added: int
    notes: list[str]


class Photo(Struct):
    id: int
    origin: str
    added: float
    picture: bytes

    @classmethod
    def of(cls, face: StoredFace) -> "Photo":
        return cls(id=face.id, origin=face.origin, added=face.added, picture=face.jpeg)


class UnknownGroup(Struct):
    group: int
    sightings: int
    first: float
    last: float
    tracks: list[str]
    """The newest few."""


class People:
    def __init__(self, models: ModelCache, config: ConfigEditor) -> None:
        self._config = config
        self._models = models
        self._gallery = Gallery()

    @route("GET", "/people")
    def list_people(self) -> list[Person]:
        """Everyone who is enrolled."""
        return self._gallery.people()

    @route("POST", "/photos")
    def enrol_photo(self, query: PhotoOf, body: Upload) -> Enrolment:
        """Add a photo to the person of that name, who may be new. With several faces it answers 409."""
        check_name(query.name)
        with self._models.editor() as editor:
            frame = photo_frame(decoded(body))
            if query.ask and not query.face and len(found := _faces_in(frame)) > 1:
                offer_choice(frame, found)
            portrait = editor.enroller.portrait(frame, query.face, partial(offer_choice, frame))
            faces = [StoredFace.of(portrait.crop, query.origin)]
            return enrol_faces(editor, query.name, faces, query.force, [portrait.remark] if portrait.remark else [])

    @route("POST", "/sightings")
    def enrol_sightings(self, body: SightingsOf) -> Enrolment:
        """Add the views of tracks, or of groups of unknown people, to a person. Their visits get the name too."""
        from streamd.service.people.gallery_editor import describe_visits, unfit_to_enrol

        check_name(body.name)
        with self._models.editor() as editor:
            sightings = editor.sightings(body.tracks, body.groups)
            reject_reasons = list(map(unfit_to_enrol, sightings))
            faces = [
                face for face, reject_reason in zip(sightings, reject_reasons, strict=True) if reject_reason is None
            ]
            if not faces:
                raise HttpError(422, next(iter(reject_reasons), None) or "give a track or a group")
            notes = [f"left out a view: {why}" for why in set(reject_reasons) if why]
            done = enrol_faces(editor, body.name, faces, body.force, notes)
            if (visits := editor.name_visits(body.name, sightings)) > len(sightings):
                done.notes.append(describe_visits(visits))
        return done

    @route("GET", "/unknown")
    def unknown_groups(self) -> list[UnknownGroup]:
        """Kept sightings of unknown people, grouped by likeness. It needs `keep_unknown_hours`."""
        if not self._gallery.keeps_unknown():
            return []
        with self._models.editor() as editor:
            return [
                UnknownGroup(
                    group=group,
                    sightings=len(faces),
                    first=faces[0].added,
                    last=faces[-1].added,
                    tracks=[face.origin for face in faces[-4:]],
                )
                for group, faces in editor.unknown_groups().items()
            ]

    @route("DELETE", "/unknown/{group}")
    def dismiss_group(self, group: str) -> None:
        """Erase the faces that are kept of a group of unknown people. Their visits stay."""
        with self._models.editor() as editor:
            groups = {str(number): faces for number, faces in editor.unknown_groups().items()}
        if group not in groups:
            raise HttpError(404, "that group is gone")
        self._gallery.forget_unknown(face.origin for face in groups[group])

    @route("PATCH", "/people/{person}")
    def rename_person(self, person: str, body: Named) -> None:
        """Change a name. The id stays."""
        name = self._name(person)
        self._gallery.rename(name, body.name)
        self._config.rename_in_rules("people", name, body.name)

    @route("DELETE", "/people/{person}")
    def remove_person(self, person: str, query: Removal) -> None:
        """Erase a person, and every kept face that may show them."""
        self._gallery.remove(self._name(person), query.purge_events)

    @route("POST", "/people/{person}/merge")
    def merge_people(self, person: str, body: Merger) -> None:
        """Give this person the photos, marks and history of another, who is the same."""
        name = self._name(person)
        other = self._name(body.other)
        self._gallery.merge(name, other)
        self._config.rename_in_rules("people", other, name)

    @route("GET", "/people/{person}/picture")
    def person_picture(self, person: str) -> Jpeg:
        """Their first photo."""
        if not (faces := self._gallery.faces(self._name(person))):
            raise HttpError(404, "they have no photo")
        return Jpeg(faces[0].jpeg)

    @route("GET", "/people/{person}/photos")
    def list_photos(self, person: str) -> list[Photo]:
        """A person's photos. An `identity` event's `photo` is one of these ids."""
        return list(map(Photo.of, self._gallery.faces(self._name(person))))

    @route("DELETE", "/people/{person}/photos/{photo}")
    def remove_photo(self, person: str, photo: str) -> None:
        """Erase one photo. A name that rested on it is withdrawn from open tracks."""
        name = self._name(person)
        self._gallery.remove_photo(name, self._face(name, "photo", photo).id)

    @route("PATCH", "/people/{person}/photos/{photo}")
    def move_photo(self, person: str, photo: str, body: Named) -> None:
        """Give a photo to the person of that name, who may be new."""
        name = self._name(person)
        self._gallery.move_photo(name, self._face(name, "photo", photo).id, body.name)

    @route("GET", "/people/{person}/matched")
    def matched_photos(self, person: str, query: OfTrack) -> list[Photo]:
        """The photo that gave a track this person's name, then any more of theirs that seem to show its face."""
        with self._models.editor() as editor:
            return list(map(Photo.of, editor.wrong_match(self._name(person), query.track).photos))

    @route("POST", "/people/{person}/corrections")
    def correct_track(self, person: str, body: Correction) -> Corrected:
        """Say that a track is not this person, and perhaps who it is. Its face is marked and its history corrected."""
        with self._models.editor() as editor, confirmable():
            match = editor.wrong_match(self._name(person), body.track)
            return Corrected(notes=editor.correct(match, body.name, body.matched, body.force))

    @route("POST", "/people/{person}/wrong")
    def mark_wrong(self, person: str, body: Correction) -> None:
        """The same as `corrections`, with no answer."""
        self.correct_track(person, body)

    @route("GET", "/people/{person}/marks")
    def list_marks(self, person: str) -> list[Photo]:
        """The faces that were marked as not this person."""
        return list(map(Photo.of, self._gallery.faces(self._name(person), "impostor")))

    @route("DELETE", "/people/{person}/marks/{mark}")
    def remove_mark(self, person: str, mark: str) -> None:
        """Undo a correction: the mark goes, and its track gets its earlier name back."""
        name = self._name(person)
        undo_mark(name, self._face(name, "impostor", mark).id)

    @route("PATCH", "/people/{person}/marks/{mark}")
    def move_mark(self, person: str, mark: str, body: NewOwner) -> Enrolment:
        """Make a marked face a photo of whom it does show. The mark stays, unless that is this person after all."""
        from streamd.service.people.gallery_editor import unfit_to_enrol

        name = self._name(person)
        marked = self._face(name, "impostor", mark)
        if not is_pet(person) and (reject_reason := unfit_to_enrol(marked)):
            raise HttpError(422, reject_reason)
        # With a date of its own, the photo is not taken for a part of the correction that made the mark.
        photo = replace(marked, added=time.time())
        with self._models.editor(pets=is_pet(person)) as editor:
            done = enrol_faces(editor, check_name(body.name), [photo], body.force, [])
        if self._gallery.find(body.name) == person:
            undo_mark(name, marked.id)
        return done

    def _face(self, name: str, role: Role, given: str) -> StoredFace:
        face = next((face for face in self._gallery.faces(name, role) if str(face.id) == given), None)
        if face is None:
            raise HttpError(404, f"{name} has no such {'photo' if role == 'photo' else 'mark'}")
        return face

    def _name(self, person: str) -> str:
        name = next((entry.label for entry in self._gallery.everyone() if entry.id == person), None)
        if name is None:
            raise HttpError(404, "nobody has that id")
        return name


@contextmanager
def confirmable() -> Iterator[None]:
    """Answer 409 to what may be sent again with `force`."""
    try:
        yield
    except UnlikeError as error:
        raise HttpError(409, f"{error}; `force` adds it") from None


def enrol_faces(
    editor: "GalleryEditor", name: str, faces: Sequence[StoredFace], force: bool, notes: list[str]
) -> Enrolment:
    if not force:
        with confirmable():
            editor.check_alike(name, faces)
    return Enrolment(added=editor.store(name, "photo", faces), notes=notes + editor.warnings([name]))


def _faces_in(frame: Frame) -> list[Face]:
    """Return the faces that enrolment numbers."""
    from streamd.faces.detectors.registry import load_detector
    from streamd.pipeline.enrolment import faces_in_photo

    return faces_in_photo(load_detector("builtin"), frame.luma)


def offer_choice(frame: Frame, faces: list[Face]) -> NoReturn:
    crops = [StoredFace.of(crop_face(frame, face), "").jpeg for face in faces[:_MOST_CHOICES]]
    raise HttpError(409, f"the photo has {len(faces)} faces; say which with `face`", crops)
