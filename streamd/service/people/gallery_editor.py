"""The changes to the gallery that need a recognizer: enrolling faces, naming visits and correcting matches."""

from collections.abc import Collection, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from streamd.arrays import Array
from streamd.errors import GalleryError, UnlikeError
from streamd.faces.calibration import UNKNOWN_YAW
from streamd.faces.embedder import Embedder, reject_reason_of
from streamd.faces.quality import ENROLLING
from streamd.pipeline.enrolment import Enroller
from streamd.pipeline.look_alikes import group_alike, look_alikes
from streamd.plurals import plural
from streamd.service.ipc.control_client import ControlClient
from streamd.service.people.corrections import PhotoAction, assign_tracks, ever_named, track_summary
from streamd.service.people.track_crops import find_track_crop
from streamd.store.faces import MAYBE_THE_SAME, StoredFace
from streamd.store.gallery import Gallery
from streamd.store.gallery_tables import Role
from streamd.store.indexing import disputed_photos, faces_with_vectors, load_index
from streamd.store.snapshots import Snapshots

_NAMESAKE_MARGIN = 0.1
"""Raises the similarity that a new photo needs to a person's others, since asking costs less than a wrong name."""
_MOST_EMBEDDED_AGAIN = 200
"""Of the snapshots that an earlier recognizer embedded, only the newest are compared, since each takes a while."""


@dataclass(frozen=True)
class WrongMatch:
    name: str
    """The person who was wrongly matched."""
    face: StoredFace | None
    track: str | None
    photos: list[StoredFace]
    """The person's photos that caused the match."""


def describe_visits(count: int) -> str:
    return f"corrected {plural(count, 'visit')} in the history"


def unfit_to_enrol(sighting: StoredFace) -> str | None:
    """Return why a track's crop is too poor to enrol, or None. Enrolment asks for more than matching does."""
    reject_reason = reject_reason_of(sighting.crop(), ENROLLING)
    return reject_reason and f"the face is {reject_reason}"


class GalleryEditor:
    def __init__(self, embedder: Embedder, control: ControlClient) -> None:
        self.embedder = embedder
        self._control = control
        self.gallery = Gallery(pets=embedder.for_pets)
        self._vectors: dict[StoredFace, Array] = {}

    @cached_property
    def enroller(self) -> Enroller:
        return Enroller(self.embedder)

    def store(self, name: str, role: Role, faces: Sequence[StoredFace]) -> int:
        """Add faces to a person, and return how many were new."""
        vectors = self._embed(faces)
        self._vectors.clear()  # An import of many people would fill the memory.
        return self.gallery.add(name, faces, role, (self.embedder.key, vectors))

    def unlike(self, name: str, faces: Sequence[StoredFace]) -> list[bool]:
        """Return, for each face, whether it may show someone other than the person.

        Faces are accepted if they are like the person's photos, or like a face that is accepted. For a person with no
        photos, the face that is like most of the others is accepted first.
        """
        self.gallery.check_kind(name)
        if not faces:
            return []
        vectors = self._embed(faces)
        threshold = self.embedder.calibration.continuity
        is_enrolled = self.gallery.find(name) is not None
        if is_enrolled and len(known := faces_with_vectors(self.gallery, self.embedder, name, "photo")[1]):
            threshold += _NAMESAKE_MARGIN * (not self.embedder.for_pets)
            accepted = (vectors @ known.T).max(1) >= threshold
        else:
            accepted = np.arange(len(faces)) == (vectors @ vectors.T >= threshold).sum(1).argmax()
        while (grown := accepted | (vectors @ vectors[accepted].T >= threshold).any(1)).sum() > accepted.sum():
            accepted = grown
        return [not each for each in accepted]

    def check_alike(self, name: str, faces: Sequence[StoredFace]) -> None:
        """Raises `UnlikeError` if any of the faces is `unlike`."""
        if any(self.unlike(name, faces)):
            raise UnlikeError(f"this face is unlike the other photos of {name}, and may be someone else's")

    def claim_id(self, name: str, external_id: str, faces: Sequence[StoredFace], force: bool) -> tuple[str, str | None]:
        """Make sure that someone has this name and external id. Return their label, and a note if more changed.

        Raises `UnlikeError`, unless `force` is given, if the faces say that the id is someone else's.
        """
        gallery = self.gallery
        if holder := gallery.with_external_id(external_id):
            gallery.check_kind(holder.label)
            if holder.name == name:
                return holder.label, None
            if not force and all(self.unlike(holder.id, faces)):
                raise UnlikeError(f"the id {external_id} is that of {holder.name}, whose face is different")
            gallery.rename(holder.id, name)
            return str(gallery.label(holder.id)), f"renamed {holder.name} to {name}"
        note = None
        for namesake in gallery.namesakes(name):
            gallery.check_kind(namesake.label)
            if namesake.external_id is None and (not namesake.photos or self._shows(namesake.id, faces)):
                gallery.set_external_id(namesake.id, external_id)
                return str(gallery.label(namesake.id)), f"gave the id {external_id} to {name}, who was enrolled already"
            if namesake.external_id is None:
                note = f"another {name} is enrolled, without an id; if they are one person, use `streamd people merge`"
            elif not force and self._shows(namesake.id, faces):
                raise UnlikeError(f"{name} is enrolled with this face and the id {namesake.external_id}")
        return gallery.add_person(name, external_id), note

    def _shows(self, name: str, faces: Sequence[StoredFace]) -> bool:
        """Return whether any of the faces would be given this person's name."""
        known = faces_with_vectors(self.gallery, self.embedder, name, "photo")[1]
        return bool(
            len(known) and self.embedder.same_person(self._embed(faces), known, len(known), self._yaws(faces)).any()
        )

    def sightings(self, tracks: Sequence[str], groups: Sequence[int]) -> list[StoredFace]:
        """Return the best crop of each track, and the crops in each group of strangers."""
        faces = []
        grouped = self.unknown_groups() if groups else {}
        for track in tracks:
            if (summary := track_summary(track)) and summary.kind != "face":
                raise GalleryError(f"track {track} is an object's")
            if (face := find_track_crop(track, self._control)) is None:
                raise GalleryError(
                    f"no view of track {track} is kept; after an hour, a stranger needs `keep_unknown_hours`"
                )
            faces.append(face)
        for group in groups:
            if group not in grouped:
                raise GalleryError(f"there is no group {group}; `streamd people unknown` lists them")
            faces += grouped[group]
        return faces

    def name_visits(self, name: str, sightings: Sequence[StoredFace], is_assigned: bool = False) -> int:
        """Give these tracks to the person, and the other kept visits that show the same face. Count them.

        With `is_assigned`, the history of the tracks themselves has been corrected already.
        """
        if not sightings:
            return 0
        person = self.gallery.id_of(name)
        chosen = [sighting.origin for sighting in sightings]
        self.gallery.unmark_tracks(name, chosen)
        visits = self.stored_vectors(only_nameless=True)
        # Poor crops of different people look alike, so only good ones are compared.
        fit = [sighting for sighting in sightings if not unfit_to_enrol(sighting)]
        others = [track for track in self.same_person(person, fit, visits) if track not in chosen]
        count = assign_tracks(others if is_assigned else [*dict.fromkeys(chosen), *others], person)
        self.gallery.forget_unknown(chosen + others)
        return count

    def stored_vectors(self, only_nameless: bool) -> dict[str, Array]:
        """Return, by track, the embeddings of the strangers' crops and of the snapshots that have one."""
        key = self.embedder.key
        vectors = {}
        with suppress(GalleryError):  # /healthz reports damaged snapshots.
            snapshots = Snapshots().nameless() if only_nameless else Snapshots().embedded()
            vectors = {track: kept.vectors[key] for track, kept in snapshots.items() if key in kept.vectors}
            outdated = [track for track, kept in snapshots.items() if kept.vectors and track not in vectors]
            for track in outdated[-_MOST_EMBEDDED_AGAIN:]:
                if face := snapshots[track].load():
                    vectors[track] = self.embedder.embed([face.crop()])[0]
        strangers, rows = faces_with_vectors(self.gallery, self.embedder, None, "unknown")
        return vectors | {face.origin: row for face, row in zip(strangers, rows, strict=True)}

    def same_person(self, person: str, faces: Sequence[StoredFace], visits: dict[str, Array]) -> list[str]:
        """Return the tracks that surely show these faces, and are not closer to another's photo or to a mark."""
        if not faces or not visits:
            return []
        index = load_index(self.gallery, self.embedder)
        vectors = np.array(list(visits.values()))
        own = self._embed(faces)
        similarities = (vectors @ own.T).max(1)
        is_same = self.embedder.same_person(own, vectors, len(visits) * len(faces), self._yaws(faces)).any(0)
        photos = zip(index.people, np.split(index.vectors, index.starts[1:]), strict=False)
        rivals = [rows for other, rows in photos if other != person]
        for rows in [*rivals, *([index.impostors[person]] if person in index.impostors else [])]:
            is_same &= similarities > (vectors @ rows.T).max(1)
        return [track for track, same in zip(visits, np.atleast_1d(is_same), strict=True) if same]

    def wrong_match(self, name: str, track: str) -> WrongMatch:
        """Gather what is known of a track that is not this person. Its crop may be gone."""
        self.gallery.id_of(name)
        summary = track_summary(track)
        if summary and summary.kind == "face" and find_track_crop(track, self._control, hold=True) is None:
            face = None
        else:
            (face,) = self.sightings([track], ())
        photos = self.matching_photos(name, face, summary.photo if summary else None)
        return WrongMatch(name=name, face=face, track=track, photos=photos)

    def matching_photos(self, name: str, face: StoredFace | None, matched: int | None = None) -> list[StoredFace]:
        """Return the person's photo that `matched`, or else the nearest, then any others that show this face."""
        photos, vectors = faces_with_vectors(self.gallery, self.embedder, name, "photo")
        rows = [row for row, photo in enumerate(photos) if photo.id == matched]
        if face and photos:
            mark = self._embed([face])
            similarities = vectors @ mark[0]
            if not rows and similarities.max() >= MAYBE_THE_SAME:
                rows = [int(similarities.argmax())]
            rows += np.flatnonzero(disputed_photos(vectors, mark)).tolist()
        return [photos[row] for row in dict.fromkeys(rows)]

    def correct(
        self, match: WrongMatch, correct_name: str | None, action: PhotoAction, force: bool = False
    ) -> list[str]:
        """Record that a face is not `match.name`, and who it is if that is known. Return sentences on what was done."""
        name = match.name
        face = match.face
        person = self.gallery.id_of(name)
        if correct_name is None and action == "move":
            raise GalleryError("to move the photo, say who the face is")
        if correct_name is not None and self.gallery.find(correct_name) == person:
            raise GalleryError(f"the face cannot both be and not be {name}")
        is_fit = face is not None and not unfit_to_enrol(face)
        if correct_name is not None and not force:
            self.check_alike(
                correct_name, [*([face] if face and is_fit else []), *(match.photos if action == "move" else [])]
            )
        # The history comes first. Once the gallery changes, the daemon renames an open track by itself.
        summary = track_summary(match.track) if match.track else None
        was = summary.person if summary else person
        visits = 0
        if correct_name is not None:
            self.gallery.add(correct_name, [])
        if match.track and correct_name is not None:
            visits = assign_tracks([match.track], self.gallery.id_of(correct_name), was=was)
        elif match.track and (was == person or (was is None and summary and ever_named(summary, name))):
            visits = assign_tracks([match.track], None, was=person)
        if face and match.track:
            self.gallery.mark_track(name, face, was, (self.embedder.key, self._embed([face])[0]))
        elif face:
            self.store(name, "impostor", [face])
        done = [f"marked the face as not {name}" if face else "no picture of the track is kept, so no face was marked"]
        done += [self._apply_action(name, photo, correct_name, action) for photo in match.photos]
        if correct_name is not None and face and is_fit:
            self.store(correct_name, "photo", [face])
            done.append(f"added the face to {correct_name}")
        if correct_name is not None and face and match.track:
            visits += self.name_visits(correct_name, [face], is_assigned=True)
        return [*done, describe_visits(visits)] if visits else done

    def _apply_action(self, name: str, photo: StoredFace, correct_name: str | None, action: PhotoAction) -> str:
        if action == "delete":
            self.gallery.remove_photo(name, photo.id)
            return f"deleted photo {photo.id} of {name}"
        if action == "move" and correct_name is not None:
            self.gallery.move_photo(name, photo.id, correct_name)
            return f"moved photo {photo.id} from {name} to {correct_name}"
        return f"kept photo {photo.id} of {name}"

    def unknown_groups(self) -> dict[int, list[StoredFace]]:
        """Group the kept strangers by likeness. A group's number is the id of its oldest crop."""
        faces, vectors = faces_with_vectors(self.gallery, self.embedder, None, "unknown")
        groups = group_alike(vectors, self._yaws(faces), self.embedder) if faces else []
        return {faces[rows[0]].id: [faces[row] for row in rows] for rows in groups}

    def warnings(self, enrolled: Collection[str]) -> list[str]:
        """Say which of these people look like someone else, or have a face that cannot be named safely."""
        if not enrolled:
            return []
        index = load_index(self.gallery, self.embedder)
        names = {person.id: person.label for person in self.gallery.people()}
        new = {name if name in names else self.gallery.id_of(name) for name in enrolled}
        photos = zip(index.people, np.split(index.vectors, index.starts[1:]), strict=False)
        return [
            f"{names[person]} looks like {names[other]} (similarity {similarity:.2f}); "
            "a face that fits both will get no name"
            for person in sorted(new)
            for other, similarity in look_alikes(index, person, self.embedder).items()
            if other in names and (other not in new or person < other)
        ] + [
            f"{names[person]} cannot be told safely from other faces of the same kind, as is usual with infants; "
            "expect `unclear` rather than a name"
            for person, vectors in photos
            if person in new and self.embedder.is_too_common(vectors).mean() >= 0.5
        ]

    def _yaws(self, faces: Sequence[StoredFace]) -> list[float]:
        yaws: list[float] = [UNKNOWN_YAW] * len(faces)
        for row, face in enumerate(faces):
            with suppress(GalleryError):  # A stored vector may outlast its crop.
                yaws[row] = self.embedder.yaw(face.crop())
        return yaws

    def _embed(self, faces: Sequence[StoredFace]) -> Array:
        """Return the faces' vectors. They are cached, since a face may be checked, stored and compared."""
        if new := [face for face in faces if face not in self._vectors]:
            self._vectors.update(zip(new, self.embedder.embed([face.crop() for face in new]), strict=True))
        return np.array([self._vectors[face] for face in faces])
