"""The conversation of enrolment: progress, questions, reasons for what was left out, and warnings."""

import sys
from collections.abc import Iterable, Sequence
from functools import cached_property
from pathlib import Path

import click
import cv2
from tqdm import tqdm

from streamd.capture.photos import files_in, is_hidden
from streamd.cli.options import say
from streamd.config import DEFAULT_STRANGER_RATE
from streamd.errors import EnrolmentError, GalleryError, SourceError
from streamd.faces.embedder import Embedder, objection_to
from streamd.faces.face import Face
from streamd.faces.quality import ENROLLING
from streamd.faces.recognizers import chosen_recognizer
from streamd.pipeline.enrolment import Enroller, describe_faces, group_alike, look_alikes
from streamd.service.control import named_sighting
from streamd.store.gallery import Gallery, Role, StoredFace, check_name
from streamd.store.indexing import load_index


class Session:
    def __init__(self, face: int | None, may_ask: bool) -> None:
        cv2.setNumThreads(1)
        self._face, self._may_ask = face, may_ask and sys.stdin.isatty()
        self._gallery = Gallery()
        self._embedder = Embedder(chosen_recognizer(None))
        self._enrolled: set[str] = set()
        self._added = self._known = 0
        self._skipped: list[str] = []
        self._named_files: set[str] = set()

    @cached_property
    def _enroller(self) -> Enroller:
        return Enroller(self._embedder)

    def enrol(
        self, name: str, role: Role, paths: Sequence[Path], tracks: Sequence[str] = (), groups: Sequence[int] = ()
    ) -> None:
        check_name(name)
        sightings = self._sightings(tracks, groups)
        files = list(files_in(paths))
        self._named_files.update(map(str, paths))
        faces = self._read(tqdm(files, unit=" files", leave=False, disable=None if len(files) > 1 else True))
        for sighting in sightings:
            # A sighting has passed only the gate for matching.
            if role == "photo" and (objection := objection_to(sighting.crop(), ENROLLING)):
                self._skip(f"track {sighting.origin}", f"the face is {objection}")
            else:
                faces.append(sighting)
        if self._store(name, role, faces) and role == "photo":
            self._gallery.forget_unknown(sighting.origin for sighting in sightings)

    def import_folder(self, folder: Path) -> None:
        entries = [entry for entry in sorted(folder.iterdir()) if not is_hidden(entry.name)]
        files = {entry: list(files_in([entry])) for entry in entries}
        with tqdm(total=sum(map(len, files.values())), unit=" files", leave=False, disable=None) as progress:
            for entry, inside in files.items():
                try:
                    if not entry.is_dir():
                        raise GalleryError("not in a folder named for a person")
                    check_name(entry.name)
                except GalleryError as error:
                    self._skip(str(entry), error)
                else:
                    self._store(entry.name, "photo", self._read(inside))
                progress.update(len(inside))

    def unknown_groups(self) -> dict[int, list[StoredFace]]:
        """Each is numbered for its oldest sighting."""
        self._gallery.forget_unknown()
        faces = self._gallery.faces(None, "unknown")
        if not faces:
            return {}
        vectors = self._embedder.embed([face.crop() for face in faces])
        least = self._embedder.calibration.thresholds(DEFAULT_STRANGER_RATE, len(faces), True).name
        return {faces[rows[0]].id: [faces[row] for row in rows] for rows in group_alike(vectors, least)}

    def finish(self) -> int:
        """The exit status: 1 if no face was usable, or if a file that was given by name was skipped."""
        if self._enrolled:
            self._warn_of_look_alikes()
        if self._added + self._known:
            notes = [
                f"{count} {what}"
                for count, what in ((self._known, "already there"), (len(self._skipped), "skipped"))
                if count
            ]
            click.echo(f"added {self._added} face{'s' * (self._added != 1)}" + "".join(f", {note}" for note in notes))
        elif not self._skipped:
            say("streamd: found no files")
        return int(not self._added + self._known or not self._named_files.isdisjoint(self._skipped))

    def _sightings(self, tracks: Sequence[str], groups: Sequence[int]) -> list[StoredFace]:
        kept = {face.origin: face for face in self._gallery.faces(None, "unknown")} if tracks else {}
        grouped = self.unknown_groups() if groups else {}
        faces = []
        for track in tracks:
            crop = None if track in kept else named_sighting(track)
            if crop is None and track not in kept:
                raise GalleryError(f"no view of track {track} is kept; unknown faces need `keep_unknown_hours`")
            faces.append(StoredFace.of(crop, track) if crop else kept[track])
        for group in groups:
            if group not in grouped:
                raise GalleryError(f"there is no group {group}; `streamd people unknown` lists them")
            faces += grouped[group]
        return faces

    def _read(self, files: Iterable[Path]) -> list[StoredFace]:
        faces = []
        for file in files:
            try:
                for portrait in self._enroller.portraits(file, self._face, self._ask if self._may_ask else None):
                    faces.append(StoredFace.of(portrait.crop, file.name))
                    if portrait.remark:
                        say(f"{file}: {portrait.remark}")
            except (EnrolmentError, SourceError) as error:
                self._skip(str(file), error)
        return faces

    def _ask(self, file: Path, faces: list[Face]) -> int:
        question = f"{file} has {len(faces)} faces ({describe_faces(faces)}). Which one"
        return int(click.prompt(question, type=click.IntRange(1, len(faces)), err=True))

    def _skip(self, what: str, reason: Exception | str) -> None:
        say(f"skipped {what}: {reason}")
        self._skipped.append(what)

    def _store(self, name: str, role: Role, faces: list[StoredFace]) -> bool:
        if faces:
            vectors = self._embedder.embed([face.crop() for face in faces])
            added = self._gallery.add(name, faces, role, (self._embedder.key, vectors))
            self._added, self._known = self._added + added, self._known + len(faces) - added
            if role == "photo":
                self._enrolled.add(check_name(name))
        return bool(faces)

    def _warn_of_look_alikes(self) -> None:
        index = load_index(self._gallery, self._embedder)
        least = self._embedder.calibration.thresholds(DEFAULT_STRANGER_RATE, len(index.photos), True).name
        names = {person.id: person.name for person in self._gallery.people()}
        new = {person for person, name in names.items() if check_name(name) in self._enrolled}
        for person in sorted(new):
            for other, similarity in look_alikes(index, person, least).items():
                if other in names and (other not in new or person < other):
                    pair = f"{names[person]} looks like {names[other]} (similarity {similarity:.2f})"
                    say(f"warning: {pair}; a face that fits both will get no name")
