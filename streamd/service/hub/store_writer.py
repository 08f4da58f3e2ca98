"""The hub's loop queues pictures to store or delete here, and its store thread writes them."""

from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from threading import Lock

from streamd.config.paths import data_dir
from streamd.errors import GalleryError
from streamd.pipeline.track_crop import TrackCrop
from streamd.service.hub.store_reader import Problems
from streamd.store.database import erasure_lock
from streamd.store.faces import StoredFace
from streamd.store.gallery import Gallery
from streamd.store.snapshots import Snapshots, VisitSnapshot

MOST_WAITING = 500


@dataclass(frozen=True)
class PendingFace:
    track: str
    crop: TrackCrop
    person: str | None
    """The track was last identified as this person."""
    removed: frozenset[str]
    """The hub knew that these people were removed when it chose to keep this face."""
    seconds: float | None = None
    """A stranger's sighting is kept for this long. None makes it a snapshot."""


@dataclass(frozen=True)
class PendingVisit:
    snapshot: VisitSnapshot
    removed: frozenset[str]
    """The hub knew that these people were removed, so the scene shows none of them."""


class StoreWriter:
    """When the disk is too slow, new pictures are dropped. Deletions never are: they go first, and are tried again."""

    def __init__(self, problems: Problems) -> None:
        self._problems = problems
        self._gallery = Gallery()
        self._snapshots = Snapshots()
        self._lock = Lock()
        self._faces: list[PendingFace] = []
        self._visits: dict[str, PendingVisit] = {}
        self._doubtful_tracks: set[str] = set()
        self._named_tracks: set[str] = set()
        self._announced: set[str] = set()
        self._has_dropped = False

    def keep(self, face: PendingFace) -> None:
        with self._lock:
            if len(self._faces) < MOST_WAITING:
                self._faces.append(face)
            else:
                self._has_dropped = True

    def keep_visit(self, visit: PendingVisit) -> None:
        """Queue a visit in place of any earlier state of it that still waits."""
        snapshot = visit.snapshot
        with self._lock:
            for part in snapshot.merged:
                self._visits.pop(part, None)
            if len(self._visits) < MOST_WAITING or snapshot.visit in self._visits:
                self._visits[snapshot.visit] = visit
            else:
                self._has_dropped = True

    def forget_scenes(self, tracks: list[str]) -> None:
        """These tracks may be of someone who has been removed."""
        with self._lock:
            self._doubtful_tracks.update(tracks)

    def forget_sighting(self, track: str) -> None:
        """The track has been named, so it is no stranger's."""
        with self._lock:
            self._faces = [face for face in self._faces if face.track != track or face.seconds is None]
            self._named_tracks.add(track)

    def drop_announcements(self, ids: list[str]) -> None:
        with self._lock:
            self._announced.update(ids)

    def write_some(self) -> bool:
        """Do all deletions and store one face and one visit. Return whether there may be more to store."""
        for task, waiting, delete in (
            ("sightings of named tracks", self._named_tracks, self._gallery.forget_unknown),
            ("scenes of removed people", self._doubtful_tracks, self._snapshots.delete_scenes),
            ("announcements", self._announced, self._gallery.drop_announcements),
        ):
            with self._lock:
                batch = set(waiting)
            if batch and self._problems.attempt(task, partial(delete, batch)):
                with self._lock:
                    waiting -= batch
        with self._lock:
            face = self._faces.pop(0) if self._faces else None
            visit = self._visits.pop(next(iter(self._visits))) if self._visits else None
            self._has_dropped &= bool(face or visit)
        self._problems.set(
            "backlog", "the disk is too slow, so some pictures are not kept" if self._has_dropped else None
        )
        if face:
            self._problems.attempt("snapshot" if face.seconds is None else "sighting", partial(self._store, face))
        if visit:
            self._problems.attempt("scene", partial(self._store_visit, visit))
        return bool(face or visit)

    def _store(self, face: PendingFace) -> None:
        stored = StoredFace.of(face.crop.crop(), face.track)
        vector = face.crop.embedding()
        with erasure_lock(data_dir()):
            removed = self._removed(face.removed)
            if face.person in removed or (face.person is None and removed - face.removed):
                return  # It may show someone who has been removed since.
            if face.seconds is None:
                self._snapshots.keep(stored, face.person, vector)
            elif vector:
                self._gallery.keep_unknown(stored, face.seconds, vector, resembles=face.person)

    def _store_visit(self, visit: PendingVisit) -> None:
        with erasure_lock(data_dir()):
            may_show_removed = self._removed(visit.removed) - visit.removed
            self._snapshots.keep_visit(replace(visit.snapshot, scene=None) if may_show_removed else visit.snapshot)

    def _removed(self, known: frozenset[str]) -> frozenset[str]:
        with suppress(GalleryError):  # Nobody can be removed from a damaged gallery.
            return self._gallery.removed()
        return known
