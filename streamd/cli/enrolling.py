"""The dialogue of `streamd people add`, `import` and `wrong`: progress, questions, skipped photos and warnings."""

import sys
from collections.abc import Iterable, Sequence
from functools import partial
from itertools import compress
from pathlib import Path

import click
import cv2
from tqdm import tqdm

from streamd.capture.folders import entries_in, files_in
from streamd.cli.confirming import confirmed
from streamd.cli.options import say
from streamd.datasets.staff_list import StaffList
from streamd.errors import EnrolmentError, GalleryError, SourceError, UnlikeError
from streamd.events import is_pet
from streamd.faces.embedder import Embedder
from streamd.faces.face import Face
from streamd.faces.recognizers import chosen_recognizer
from streamd.pipeline.enrolment import describe_faces
from streamd.plurals import plural
from streamd.service.ipc.control_client import ControlClient
from streamd.service.people.corrections import PhotoAction
from streamd.service.people.gallery_editor import GalleryEditor, WrongMatch, describe_visits, unfit_to_enrol
from streamd.store.faces import StoredFace
from streamd.store.gallery import Gallery
from streamd.store.names import check_external_id, check_name


class EnrolmentSession:
    def __init__(self, face: int | None, may_ask: bool, force: bool = False) -> None:
        cv2.setNumThreads(1)
        self._face = face
        self._may_ask = may_ask and sys.stdin.isatty()
        self._editor = GalleryEditor(Embedder(chosen_recognizer(None)), ControlClient())
        self._enrolled: set[str] = set()
        self._added = 0
        self._already_there = 0
        self._skipped: list[str] = []
        self._given_paths: set[str] = set()
        self._force = force
        self._has_failed = False
        self._visits = 0

    def enrol(
        self, name: str, external_id: str | None, paths: Sequence[Path], tracks: Sequence[str], groups: Sequence[int]
    ) -> None:
        name = check_name(name)
        if external_id is None:
            Gallery().find(name)  # This refuses a name that several people have, before any photo is read.
        else:
            external_id = check_external_id(external_id)
        sightings = self._editor.sightings(tracks, groups)
        faces = self._read_paths(paths)
        for sighting in sightings:
            if reject_reason := unfit_to_enrol(sighting):
                self._skip(f"track {sighting.origin}", reject_reason)
            else:
                faces.append(sighting)
        if external_id and faces:
            name = confirmed(partial(self._claim_id, name, external_id, faces), self._force)
        stored = self._store(name, faces)
        if any(sighting in stored for sighting in sightings):
            refused = [face for face in faces if face not in stored]
            self._visits += self._editor.name_visits(name, [face for face in sightings if face not in refused])

    def correct(
        self,
        name: str,
        paths: Sequence[Path],
        tracks: Sequence[str],
        correct_name: str | None,
        action: PhotoAction | None,
    ) -> int:
        """Say that these faces are not `name`, and return the exit status. With no `action`, ask for one."""
        Gallery().id_of(name)
        faces = self._read_paths(paths)
        for track in tracks:
            self._correct(self._editor.wrong_match(name, track), correct_name, action)
        for face in faces:
            photos = self._editor.matching_photos(name, face)
            self._correct(WrongMatch(name=name, face=face, track=None, photos=photos), correct_name, action)
        if not (faces or tracks or self._skipped):
            say("streamd: found no files")
        return int(self._has_failed or not (faces or tracks))

    def _correct(self, match: WrongMatch, correct_name: str | None, action: PhotoAction | None) -> None:
        for photo in match.photos:
            say(f"it matched photo {photo.id} of {match.name}, from {photo.origin}")
        if match.photos and action is None:
            say("`streamd people list NAME --save DIR` writes the photos out, to look at")
            if self._may_ask:
                choices: list[PhotoAction] = ["keep", "move", "delete"] if correct_name else ["keep", "delete"]
                question = f"If that photo is not {match.name} either, it should go. What now"
                action = click.prompt(question, "keep", type=click.Choice(choices), err=True)
            else:
                say("if that is someone else too, the name can come back: use `people remove --photo` or `people move`")
        for line in confirmed(partial(self._editor.correct, match, correct_name, action or "keep"), self._force):
            click.echo(line)

    def import_folder(self, folder: Path) -> None:
        """Enrol each DIR/NAME.jpg and DIR/NAME/*."""
        entries = entries_in(folder)
        lists = [entry for entry in entries if entry.suffix.lower() == ".csv"]
        if lists and not all(entry.is_dir() or entry in lists for entry in entries):
            # The photos beside a list are usually called 1042.jpg or IMG_7.jpg, and those are not names.
            raise SourceError(f"{folder} holds the list {lists[0].name}; import that, or move it away")
        files = {entry: list(files_in([entry])) for entry in entries}
        with tqdm(total=sum(map(len, files.values())), unit=" files", leave=False, disable=None) as progress:
            for entry, inside in files.items():
                name = entry.name if entry.is_dir() else entry.stem
                if not entry.is_dir():
                    self._given_paths.add(str(entry))
                if self._is_usable(name, str(entry)):
                    self._store(check_name(name), self._read(inside))
                progress.update(len(inside))

    def import_list(self, staff: StaffList) -> None:
        if staff.unused_columns and not staff.has_ids:
            say(f"no column of ids was found; if it is one of {', '.join(staff.unused_columns)}, give --id-column")
        for person in tqdm(staff.people, unit=" people", leave=False, disable=None):
            where = f"{person.name} on line {person.line}"
            if not self._is_usable(person.name, where, has_id=bool(person.external_id)):
                continue
            skipped = len(self._skipped)
            self._given_paths.update(map(str, person.photos))
            try:
                faces = self._read(files_in(person.photos))
                if faces and person.external_id:
                    self._store(self._claim_id(person.name, person.external_id, faces, self._force), faces)
                elif faces:
                    self._store(person.name, faces)
                elif len(self._skipped) == skipped:
                    self._skip(where, "no photo", fails=True)
            except UnlikeError as error:
                self._skip(where, f"{error}; check the id, or import it with --force", fails=True)
            except SourceError as error:
                self._skip(where, error, fails=True)

    def _is_usable(self, name: str, where: str, has_id: bool = False) -> bool:
        """Return whether this is a name and no pet's. Without an id, it must also be at most one person's."""
        try:
            check_name(name)
        except GalleryError as error:
            self._skip(where, error, fails=True)
            return False
        namesakes = Gallery().namesakes(name)
        if any(is_pet(namesake.id) for namesake in namesakes):
            self._skip(where, f"{name} is the name of a pet", fails=True)
            return False
        if len(namesakes) > 1 and not has_id:
            self._skip(where, f"it could be {' or '.join(person.label for person in namesakes)}", fails=True)
            return False
        return True

    def _claim_id(self, name: str, external_id: str, faces: list[StoredFace], force: bool) -> str:
        label, note = self._editor.claim_id(name, external_id, faces, force)
        if note:
            say(note)
        return label

    def finish(self) -> int:
        """Print a summary and return the exit status.

        It is 1 if no face was usable, or if anything but a folder's photo without a face was skipped.
        """
        for warning in self._editor.warnings(self._enrolled):
            say(f"warning: {warning}")
        if self._added + self._already_there:
            notes = [
                f"{count} {what}"
                for count, what in ((self._already_there, "already there"), (len(self._skipped), "skipped"))
                if count
            ]
            click.echo(f"added {plural(self._added, 'face')}" + "".join(f", {note}" for note in notes))
            if self._visits:
                click.echo(describe_visits(self._visits))
        elif not self._skipped:
            say("streamd: found no files")
        return int(self._has_failed or not self._added + self._already_there)

    def _read_paths(self, paths: Sequence[Path]) -> list[StoredFace]:
        files = list(files_in(paths))
        self._given_paths.update(map(str, paths))
        return self._read(tqdm(files, unit=" files", leave=False, disable=None if len(files) > 1 else True))

    def _read(self, files: Iterable[Path]) -> list[StoredFace]:
        faces = []
        for file in files:
            try:
                for portrait in self._editor.enroller.portraits(
                    file, self._face, self._ask_which_face if self._may_ask else None
                ):
                    faces.append(StoredFace.of(portrait.crop, file.name))
                    if portrait.remark:
                        say(f"{file}: {portrait.remark}")
            except (EnrolmentError, SourceError) as error:
                self._skip(str(file), error, fails=isinstance(error, SourceError) or str(file) in self._given_paths)
        return faces

    def _ask_which_face(self, file: Path, faces: list[Face]) -> int:
        question = f"{file} has {len(faces)} faces ({describe_faces(faces)}). Which one"
        return int(click.prompt(question, type=click.IntRange(1, len(faces)), err=True))

    def _skip(self, what: str, reason: Exception | str, fails: bool = False) -> None:
        say(f"skipped {what}: {reason}")
        self._skipped.append(what)
        self._has_failed |= fails

    def _store(self, name: str, faces: list[StoredFace]) -> list[StoredFace]:
        """Return the faces that the person now has."""
        unlike = [] if self._force else list(compress(faces, self._editor.unlike(name, faces)))
        if unlike and not self._confirm(name, unlike):
            for face in unlike:
                reason = f"unlike the other photos of {name}; choose another name, or add it with --force"
                self._skip(face.origin, reason, fails=True)
            faces = [face for face in faces if face not in unlike]
        if faces:
            added = self._editor.store(name, "photo", faces)
            self._added += added
            self._already_there += len(faces) - added
            self._enrolled.add(Gallery().id_of(name))  # A later namesake would make the name ambiguous.
        return faces

    def _confirm(self, name: str, unlike: list[StoredFace]) -> bool:
        origins = ", ".join(dict.fromkeys(face.origin for face in unlike))
        question = f"The face in {origins} is unlike the other photos of {name}. Is it the same person?"
        return self._may_ask and click.confirm(question, err=True)
