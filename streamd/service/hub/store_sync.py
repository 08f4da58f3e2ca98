"""The hub's dealings with the data folder, journal aside, on a thread so that a slow disk holds up no frame."""

import time
from dataclasses import dataclass, field
from functools import partial
from math import inf
from threading import Event, Thread

import msgspec
from msgspec.structs import replace

from streamd import events, keys
from streamd.config.endpoints import stays_on_host
from streamd.config.schema import Config
from streamd.pipeline.roster import Roster
from streamd.service.hub.crop_cache import CropCache
from streamd.service.hub.store_reader import Problems, StoreReader
from streamd.service.hub.store_writer import PendingFace, StoreWriter
from streamd.service.ipc import wire
from streamd.service.publishing.clock import WallClock
from streamd.store.catalogue import Catalogue
from streamd.store.gallery import Gallery, GalleryState
from streamd.store.indexing import Extract
from streamd.store.retention import Retention
from streamd.store.snapshots import Snapshots

_POLL, _SWEEP_EVERY = 0.4, 30.0
_JOURNALLED_WITHIN = 3.0
"""Seconds after which an event is in the journal, unless the recorder reports a problem."""
_CLOSING_PATIENCE = 1.0


@dataclass(frozen=True)
class GalleryChanges:
    """What the cameras' open tracks must take account of, and what subscribers must be told."""

    absent_people: set[str] = field(default_factory=set)
    deleted_photos: set[int] = field(default_factory=set)
    marked_tracks: frozenset[tuple[str, str]] = frozenset()
    """Tracks, each with a person whom it is not."""
    unmarked_tracks: frozenset[tuple[str, str]] = frozenset()
    news: list[tuple[events.Event, str | None]] = field(default_factory=list)
    """Events, each with its camera."""


class StoreSync:
    def __init__(self, config: Config, clock: WallClock) -> None:
        self.roster = Roster()
        self.views = CropCache()
        self.problems = Problems()
        self.key_revoked = False
        self.stock: dict[wire.Skill, tuple[int, list[bytes]]] = {}
        """What remote workers need, with its version."""
        self.wanted_stock: dict[wire.Skill, str] = {}
        """For faces, with the embedder's key."""
        self._clock = clock
        self._reader = StoreReader(self.problems)
        self._writer = StoreWriter(self.problems)
        self._announced: dict[str, float] = {}
        """When each of the gallery's announcements was published. Infinity once it is being deleted."""
        self._keys: set[str] = set()
        self._uses_keys = not all(
            map(stays_on_host, filter(None, (config.publish, config.replay, config.worker_listen)))
        )
        self.follow(config)
        self._reader.poll()
        self.roster.version, self._state = self._reader.people
        self.roster.names = self._state.names
        self.roster.catalogue_version, self.roster.objects = self._reader.objects
        self._closing = Event()
        self.thread = Thread(target=self._work, daemon=True)
        self.thread.start()

    def follow(self, config: Config) -> None:
        self._config = config
        self.retention = Retention.of(config)
        self.roster.follow(config)
        self._swept = -inf

    def changes(self, now: float) -> GalleryChanges | None:
        """Bring `roster` and `views` up to date. None means that the gallery has no news."""
        roster, before = self.roster, self._state
        roster.catalogue_version, roster.objects = self._reader.objects
        roster.version, state = self._reader.people
        self.views.sweep(now)
        if state is before and state.announcements.keys() <= self._announced.keys():
            return None
        self._state = state
        roster.names = state.names
        roster.deleted_photos = (roster.deleted_photos | before.photos) - state.photos
        if removed := state.removed - before.removed:
            self.views.forget(removed, now)
        renamed: list[tuple[events.Event, str | None]] = [
            (events.PersonRenamed(person=person, name=name), None)
            for person, name in state.names.items()
            if before.names.get(person, name) != name
        ]
        return GalleryChanges(
            absent_people=before.names.keys() - state.names.keys(),
            deleted_photos={photo for _, photo in before.photos - state.photos},
            marked_tracks=state.marked_tracks - before.marked_tracks,
            unmarked_tracks=before.marked_tracks - state.marked_tracks,
            news=renamed + self._announcements(state, now),
        )

    def confirm_announcements(self, now: float) -> None:
        """Call it while the journal works. Until then they stay in the gallery, for the next start to publish."""
        due = [key for key, published in self._announced.items() if now - published >= _JOURNALLED_WITHIN]
        self._announced.update(dict.fromkeys(due, inf))
        self._writer.drop_announcements(due)

    def observe(self, event: events.TrackStart | events.Identity | events.TrackEnd, now: float) -> None:
        track, config = event.track, self._config
        if isinstance(event, events.TrackStart):
            self.views.begin(track)
        elif isinstance(event, events.TrackEnd):
            if config.keep_snapshots_days:
                self._keep(track, now, seconds=None)
            self.views.end(track, now, hold=bool(config.keep_snapshots_days))
        elif event.person:
            self.views.name(track, event.person)
            if config.keep_unknown_hours:
                self._writer.forget_sighting(track)
        elif event.status == "unknown" and config.keep_unknown_hours:
            self._keep(track, now, seconds=3600 * config.keep_unknown_hours)

    def close(self, is_journalled: bool) -> None:
        """`is_journalled` says that all that was published has reached the journal."""
        if is_journalled:
            self._writer.drop_announcements(list(self._announced))
        self._closing.set()
        self.thread.join(_CLOSING_PATIENCE)

    def _announcements(self, state: GalleryState, now: float) -> list[tuple[events.Event, str | None]]:
        news: list[tuple[events.Event, str | None]] = []
        for key, (event, camera) in state.announcements.items():
            if key in self._announced:
                continue
            if isinstance(event, events.TrackCorrected):
                self.views.correct(event.track, event.person)
                if event.person:
                    self._writer.forget_sighting(event.track)
            if event.person and not isinstance(event, events.PersonRemoved):
                event = replace(event, name=state.names.get(state.current_id(event.person)))
            news.append((event, camera))
        self._announced = {key: self._announced.get(key, now) for key in state.announcements}
        return news

    def _keep(self, track: str, now: float, seconds: float | None) -> None:
        if view := self.views.to_store(track, now):
            person = self.views.person(track)
            face = PendingFace(
                track=track,
                view=view,
                person=person and self._state.current_id(person),
                removed=self._state.removed,
                seconds=seconds,
            )
            self._writer.keep(face)

    def _work(self) -> None:
        polled = -inf
        while True:
            is_closing = self._closing.is_set()
            has_more = self._writer.write_some()
            if is_closing and not has_more:
                return
            now = time.monotonic()
            if now - polled >= _POLL:
                polled = now
                self._poll()
            if now - self._swept >= _SWEEP_EVERY:
                self._swept = now
                self._sweep()
            if not has_more:
                self._closing.wait(_POLL)

    def _poll(self) -> None:
        self._reader.poll()
        for skill, embedder in list(self.wanted_stock.items()):
            self.problems.attempt(f"{skill} for remote workers", partial(self._pack_stock, skill, embedder))
        if self._uses_keys:
            self.problems.attempt("keys", self._watch_keys)

    def _pack_stock(self, skill: wire.Skill, embedder: str) -> None:
        version = (self._reader.people if skill == "faces" else self._reader.objects)[0]
        if skill in self.stock and self.stock[skill][0] == version:
            return
        # If the file is damaged, workers that have nothing yet get an empty one, and can at least detect.
        self.stock.setdefault(skill, (-2, [msgspec.msgpack.encode(Extract(0, [], []))] if skill == "faces" else []))
        if skill == "faces":
            self.stock[skill] = version, [msgspec.msgpack.encode(Extract.of(Gallery(), embedder))]
        else:
            self.stock[skill] = version, [model.to_bytes() for model in Catalogue().models()]

    def _watch_keys(self) -> None:
        before, self._keys = self._keys, {key for role in keys.ROLES for key in keys.allowed(role).values()}
        self.key_revoked |= not before <= self._keys

    def _sweep(self) -> None:
        now, retention, removed = self._clock.for_expiry(), self.retention, self._reader.people[1].removed
        self.problems.attempt("expiry of sightings", partial(Gallery().expire_unknown, now, retention.unknown_seconds))
        self.problems.attempt(
            "expiry of snapshots", partial(Snapshots().sweep, now - retention.snapshot_seconds, removed)
        )
