"""The hub's dealings with the gallery, on a thread so that a slow disk holds up no frame."""

import logging
import queue
import time
from collections import OrderedDict
from collections.abc import Callable
from dataclasses import dataclass
from threading import Thread

from streamd import events
from streamd.arrays import Array
from streamd.errors import GalleryError
from streamd.faces.crops import FaceCrop
from streamd.pipeline.camera_state import Roster
from streamd.store.gallery import Gallery, StoredFace

log = logging.getLogger(__name__)

_POLL = 0.4
_MOST_NAMED, _NAMED_FOR = 256, 3600.0


@dataclass(frozen=True)
class BestView:
    merit: float
    crop: FaceCrop
    vector: tuple[str, Array]


class GalleryKeeper:
    """Follows who is enrolled, and holds the best view of recent tracks.

    Views of named tracks stay in memory for a while, so that a match can be marked as wrong. Those of
    unknown tracks go to the gallery if `keep_unknown` seconds is above zero, and else end with the track.
    """

    def __init__(self, gallery: Gallery, keep_unknown: float) -> None:
        self._gallery, self._keep_unknown = gallery, keep_unknown
        self._latest = Roster.read(gallery)
        self.roster = Roster(self._latest.version, self._latest.names, keep_unknown > 0)
        self._open: dict[str, BestView] = {}
        self._named: OrderedDict[str, tuple[float, str, FaceCrop]] = OrderedDict()
        self._chores: queue.Queue[Callable[[], None] | None] = queue.Queue(200)
        self._thread = Thread(target=self._work, daemon=True)
        self._thread.start()

    def changes(self, now: float) -> list[events.PersonRemoved | events.PersonRenamed]:
        """Bring `roster` up to date."""
        while self._named and next(iter(self._named.values()))[0] < now - _NAMED_FOR:
            self._named.popitem(last=False)
        latest, before = self._latest, self.roster.names
        if latest.names is before:
            return []
        self.roster.version, self.roster.names = latest.version, latest.names
        self._named = OrderedDict((track, seen) for track, seen in self._named.items() if seen[1] in latest.names)
        return [
            events.PersonRenamed(person, latest.names[person])
            if person in latest.names
            else events.PersonRemoved(person)
            for person, name in before.items()
            if latest.names.get(person) != name
        ]

    def offer(self, track: str, view: BestView) -> None:
        if track not in self._open or view.merit > self._open[track].merit:
            self._open[track] = view

    def observe(self, event: events.Event, now: float) -> None:
        if isinstance(event, events.TrackEnd):
            self._open.pop(event.track, None)
        elif isinstance(event, events.Identity) and (view := self._open.get(event.track)):
            track = event.track
            if event.person:
                self._named[track] = now, event.person, view.crop
                if len(self._named) > _MOST_NAMED:
                    self._named.popitem(last=False)
                if self._keep_unknown:
                    self._later(lambda: self._gallery.forget_unknown([track]))
            elif event.status == "unknown" and self._keep_unknown:
                self._later(
                    lambda: self._gallery.keep_unknown(StoredFace.of(view.crop, track), self._keep_unknown, view.vector)
                )

    def named_view(self, track: str) -> FaceCrop | None:
        return self._named[track][2] if track in self._named else None

    def close(self) -> None:
        self._later(None)
        self._thread.join(1)

    def _later(self, chore: Callable[[], None] | None) -> None:
        if not self._chores.full():
            self._chores.put(chore)

    def _work(self) -> None:
        complaint, swept = "", -float("inf")
        while True:
            try:
                try:
                    chore = self._chores.get(timeout=_POLL)
                    if chore is None:
                        return
                    chore()
                except queue.Empty:
                    pass
                if self._gallery.version() != self._latest.version:
                    self._latest = Roster.read(self._gallery)
                if time.monotonic() - swept > 30:
                    swept = time.monotonic()
                    self._gallery.forget_unknown()
            except GalleryError as error:
                if complaint != (complaint := str(error)):
                    log.error("%s", error)
