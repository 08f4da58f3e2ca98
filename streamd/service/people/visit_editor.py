"""Names and corrects visits, undoes that, dismisses false ones, and finds those that show a given face.

A visit is named by correcting each of its tracks, so that subscribers and an open visit learn of it in the usual way.
"""

from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass

import numpy as np

from streamd.arrays import Array
from streamd.errors import GalleryError, NotRunning
from streamd.faces.crops import FaceCrop
from streamd.plurals import plural
from streamd.service.ipc.control_client import ControlClient
from streamd.service.people.corrections import assign_tracks
from streamd.service.people.gallery_editor import GalleryEditor, unfit_to_enrol
from streamd.service.people.track_crops import find_visit_face
from streamd.store.faces import StoredFace
from streamd.store.gallery import Gallery
from streamd.store.journal import JournalWriter
from streamd.store.journal_visits import Naming
from streamd.store.names import check_name
from streamd.store.visit_reader import VisitHistory, VisitRecord, VisitSummary


@dataclass(frozen=True)
class Match:
    visit: VisitSummary
    similarity: float
    is_sure: bool
    """Whether the faces are alike enough for a name."""


class VisitEditor:
    def __init__(self, editor: GalleryEditor, control: ControlClient) -> None:
        self._editor = editor
        self._embedder = editor.embedder
        self._control = control
        self._gallery = editor.gallery
        self._history = VisitHistory()

    def name(self, visit: str, name: str | None, enrol: bool = True, force: bool = False) -> list[str]:
        """Say who a visit is or, with no name, that it is not the person it has. Return sentences on what was done.

        This replaces any earlier correction of the visit. The person may be new.
        """
        record = _record(visit)
        visit = record.summary.visit
        if name is None and record.summary.person is None:
            raise GalleryError("this visit has no name to take away")
        is_animal = record.summary.kind == "animal"
        if is_animal != self._gallery.pets:
            raise GalleryError(f"this visit is {'an animal' if is_animal else 'a person'}'s")
        face = find_visit_face(visit, self._control)
        unfit = "no picture of a face is kept" if face is None else None if is_animal else unfit_to_enrol(face)
        photo = face if enrol and not unfit else None
        if name is not None:
            name = check_name(name)
            self._gallery.check_kind(name)
            is_same = self._gallery.find(name) == record.summary.person
            if photo and not force:
                self._editor.check_alike(name, [photo])
            if is_same and record.summary.person and record.naming.photo:
                return []  # The request came twice.
        if record.summary.corrected:
            undo_naming(visit)
            record = _record(visit)
        was = record.summary.person
        if name is not None:
            self._gallery.add(name, [])
        person = None if name is None else self._gallery.id_of(name)
        _assign(record, person)
        notes = []
        if face and was and was != person and record.summary.name:
            self._gallery.mark_track(was, face, was, (self._embedder.key, self._embedder.embed([face.crop()])[0]))
            notes.append(f"marked the {'picture' if is_animal else 'face'} as not {record.summary.name}")
        if name is None or person is None:
            return notes
        self._gallery.unmark_tracks(person, record.tracks)
        if photo:
            return notes + self._enrol(visit, name, person, photo)
        return [*notes, f"no photo was added: {unfit}"] if enrol else notes

    def search(self, crop: FaceCrop, most: int) -> tuple[list[Match], int]:
        """Return the kept visits that may show this face, likeliest first, and the number of faces compared."""
        faces = self._kept_faces()
        if not faces:
            return [], 0
        wanted, yaws = self._embedder.embed_with_yaws([crop])
        vectors = np.array(list(faces.values()))
        similarities = vectors @ wanted[0]
        rows = np.flatnonzero(similarities >= self._embedder.calibration.continuity)
        rows = rows[np.argsort(-similarities[rows])]
        tracks = list(faces)
        visit_of = self._history.visits_of([tracks[row] for row in rows])
        best: dict[str, int] = {}
        for row in rows.tolist():
            if tracks[row] in visit_of and len(best) < most:
                best.setdefault(visit_of[tracks[row]], row)
        matches = [
            Match(
                visit=visit,
                similarity=round(float(similarities[best[visit.visit]]), 3),
                is_sure=bool(self._embedder.same_person(wanted, vectors[[best[visit.visit]]], len(faces), yaws)[0, 0]),
            )
            for visit in self._history.among(best)
        ]
        return sorted(matches, key=lambda match: -match.similarity), len(faces)

    def _enrol(self, visit: str, name: str, person: str, face: StoredFace) -> list[str]:
        """Add the face to the person, and give them the other kept visits of a stranger with that face."""
        is_new = self._editor.store(person, "photo", [face])
        photo = self._gallery.faces(person)[-1].id if is_new else None
        alike = self._editor.same_person(person, [face], {} if self._gallery.pets else self._kept_faces())
        visits = self._history.among(set(self._history.visits_of(alike).values()))
        others = [other.visit for other in visits if other.person is None and not other.corrected]
        with _journal() as journal:
            journal.set_naming(visit, Naming(photo=photo, others=others))
        for other in others:
            _assign(_record(other), person)
        notes = [f"added the {'picture' if self._gallery.pets else 'face'} to {name}"] if is_new else []
        if others:
            notes.append(f"also named {plural(len(others), 'other visit')} with this face")
        return notes + self._editor.warnings([person])

    def _kept_faces(self) -> dict[str, Array]:
        """Return the embedding of every kept crop that has one, by track."""
        faces = self._editor.stored_vectors(only_nameless=False)
        with suppress(NotRunning):
            faces |= self._control.visit_vectors(self._embedder.key)
        return faces


def undo_naming(visit: str) -> None:
    """Give a visit back its verdict, and take back the photo, mark and other names that came of correcting it."""
    gallery = Gallery()
    record = _record(visit)
    person = record.summary.person
    for other in filter(None, map(VisitHistory().record, record.naming.others)):
        if other.summary.person == person and other.naming == Naming():
            undo_naming(other.summary.visit)
    if person and (person, record.naming.photo) in gallery.state().photos:
        gallery.remove_photo(person, record.naming.photo or 0)
    if record.original_person:
        gallery.unmark_tracks(record.original_person, record.tracks)
    if record.original_person != person:
        _assign(record, record.original_person)
    with _journal() as journal:
        journal.set_uncorrected(record.summary.visit)


def set_dismissed(visit: str, is_dismissed: bool) -> None:
    with _journal() as journal:
        journal.set_dismissed(visit, is_dismissed)


def _assign(record: VisitRecord, person: str | None) -> None:
    """Correct all the tracks at once. One by one, they would disagree for a moment, and split an open visit."""
    assign_tracks(record.tracks, person, was=record.summary.person, camera=record.summary.cameras[0])


def _record(visit: str) -> VisitRecord:
    if (record := VisitHistory().record(visit)) is None:
        raise GalleryError(f"there is no visit {visit} in the journal")
    return record


@contextmanager
def _journal() -> Iterator[JournalWriter]:
    with closing(JournalWriter()) as writer:
        yield writer
