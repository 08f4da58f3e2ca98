"""The hub's dealings with the data folder, journal aside, on a thread so that a slow disk holds up no frame."""

import logging
import queue
import time
from collections import deque
from collections.abc import Callable
from pathlib import Path
from threading import Thread

import msgspec

from streamd import events, keys
from streamd.config import Config
from streamd.endpoints import stays_on_host
from streamd.errors import StreamdError
from streamd.pipeline.roster import Roster, catalogued, enrolled
from streamd.service import wire
from streamd.service.clock import WallClock
from streamd.service.views import Views
from streamd.store.catalogue import Catalogue
from streamd.store.faces import StoredFace
from streamd.store.gallery import Gallery
from streamd.store.indexing import Extract
from streamd.store.snapshots import Snapshots

log = logging.getLogger(__name__)

_POLL, _SWEEP_EVERY = 0.4, 30.0


class Storekeeper:
    def __init__(self, config: Config, clock: WallClock) -> None:
        self.roster, self.views = Roster.read(config), Views()
        self.problem: str | None = None
        self.key_revoked = False
        self.stock: dict[wire.Skill, tuple[int, list[bytes]]] = {}
        """What remote workers need, with its version."""
        self.wanted_stock: dict[wire.Skill, str] = {}
        """For faces, with the embedder's key."""
        self._config, self._clock = config, clock
        self._gallery, self._catalogue, self._snapshots = Gallery(), Catalogue(), Snapshots()
        self._people = self.roster.version, self.roster.names
        self._objects = self.roster.catalogue_version, self.roster.objects
        self._keys: set[str] = set()
        self._stamps: dict[Path, deque[object]] = {}
        self._uses_keys = not all(
            map(stays_on_host, filter(None, (config.publish, config.replay, config.worker_listen)))
        )
        self._failed_at = 0.0
        self._chores: queue.Queue[Callable[[], None] | None] = queue.Queue(500)
        self.thread = Thread(target=self._work, daemon=True)
        self.thread.start()

    def follow(self, config: Config) -> None:
        self._config = config
        self.roster.follow(config)

    def changes(self, now: float) -> list[events.PersonRemoved | events.PersonRenamed]:
        """Bring `roster` up to date."""
        roster, before = self.roster, self.roster.names
        (roster.version, roster.names), (roster.catalogue_version, roster.objects) = self._people, self._objects
        self.views.sweep(now, roster.names, roster.names is not before and not before.keys() <= roster.names.keys())
        if roster.names is before:
            return []
        return [
            events.PersonRenamed(person, roster.names[person])
            if person in roster.names
            else events.PersonRemoved(person)
            for person, name in before.items()
            if roster.names.get(person) != name
        ]

    def observe(self, event: events.TrackStart | events.Identity | events.TrackEnd, now: float) -> None:
        track, view, keep_unknown = (
            event.track,
            self.views.of(event.track),
            (self._config.keep_unknown_hours or 0) * 3600,
        )
        if isinstance(event, events.TrackStart):
            self.views.begin(track)
        elif isinstance(event, events.TrackEnd):
            self.views.end(track, now, hold=bool(self._config.keep_snapshots_days))
            if view and self._config.keep_snapshots_days:
                self._later(lambda: self._snapshots.keep(StoredFace.of(view.crop, track), event.person, view.vector))
        elif event.person:
            self.views.name(track, event.person)
            if keep_unknown:
                self._later(lambda: self._gallery.forget_unknown([track]))
        elif event.status == "unknown" and keep_unknown and view and (vector := view.vector):
            self._later(lambda: self._gallery.keep_unknown(StoredFace.of(view.crop, track), keep_unknown, vector))

    def close(self) -> None:
        self._later(None)
        self.thread.join(1)

    def _later(self, chore: Callable[[], None] | None) -> None:
        if not self._chores.full():
            self._chores.put(chore)

    def _work(self) -> None:
        polled = swept = -float("inf")
        while True:
            try:
                chore = self._chores.get(timeout=_POLL)
                if chore is None:
                    return
                self._attempt(chore)
            except queue.Empty:
                pass
            now = time.monotonic()
            if now - polled >= _POLL:
                polled = now
                self._attempt(self._read_stores)
                if self._uses_keys:
                    self._attempt(self._watch_keys)
            if now - swept >= _SWEEP_EVERY:
                swept = now
                self._attempt(self._sweep)
            if now - self._failed_at > 2 * _SWEEP_EVERY:
                self.problem = None

    def _attempt(self, chore: Callable[[], None]) -> None:
        try:
            chore()
        except (StreamdError, OSError) as error:
            if self.problem != str(error):
                log.error("%s", error)
            self.problem, self._failed_at = str(error), time.monotonic()

    def _read_stores(self) -> None:
        if self._was_touched(self._gallery.path) and self._gallery.version() != self._people[0]:
            self._people = enrolled(self._gallery)
        if self._was_touched(self._catalogue.path) and self._catalogue.version() != self._objects[0]:
            self._objects = catalogued(self._catalogue)
        for skill, embedder in list(self.wanted_stock.items()):
            version = (self._people if skill == "faces" else self._objects)[0]
            if skill in self.stock and self.stock[skill][0] == version:
                continue
            if skill == "faces":
                self.stock[skill] = version, [msgspec.msgpack.encode(Extract.of(self._gallery, embedder))]
            else:
                self.stock[skill] = version, [model.to_bytes() for model in self._catalogue.models()]

    def _was_touched(self, path: Path) -> bool:
        """Far cheaper than opening it. True twice after a change, since two writes can share a timestamp."""
        stamps = self._stamps.setdefault(path, deque([None, None], 2))
        try:
            stamp: tuple[int, ...] = (found := path.stat()).st_ino, found.st_mtime_ns
        except FileNotFoundError:
            stamp = ()
        was_settled = stamps[0] == stamps[1] == stamp and self.problem is None
        stamps.append(stamp)
        return not was_settled

    def _watch_keys(self) -> None:
        before, self._keys = self._keys, {key for role in keys.ROLES for key in keys.allowed(role).values()}
        self.key_revoked |= not before <= self._keys

    def _sweep(self) -> None:
        self._gallery.forget_unknown()
        self._snapshots.sweep(
            self._clock.for_expiry() - (self._config.keep_snapshots_days or 0) * 86400, self._people[1]
        )
