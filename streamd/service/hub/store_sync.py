"""A thread keeps the hub and the data folder in step, so that a slow disk holds up no frame."""

import time
from functools import partial
from math import inf
from threading import Event, Thread
from typing import TypeAlias

import msgspec
from msgspec.structs import replace

from streamd import events, keys
from streamd.config.endpoints import stays_on_host
from streamd.config.schema import Config
from streamd.pipeline.context import ScenePicture
from streamd.pipeline.roster import Roster
from streamd.pipeline.track_crop import TrackCrop
from streamd.service.hub.crop_cache import CropCache
from streamd.service.hub.store_reader import Problems, StoreReader
from streamd.service.hub.store_writer import PendingFace, PendingVisit, StoreWriter
from streamd.service.hub.visit_cache import VisitCache
from streamd.service.publishing.clock import WallClock
from streamd.store.catalogue import Catalogue
from streamd.store.faces import MAYBE_THE_SAME
from streamd.store.gallery import Gallery, GalleryState
from streamd.store.indexing import GalleryExtract
from streamd.store.retention import Retention
from streamd.store.snapshots import Snapshots, VisitSnapshot

_POLL_SECONDS = 0.4
_SWEEP_SECONDS = 30.0
_JOURNALLED_WITHIN = 3.0
"""An event is in the journal after this many seconds, unless the journal reports a problem."""
_CLOSE_TIMEOUT = 1.0


CameraEvents: TypeAlias = list[tuple[events.Event, str | None]]
"""Each event comes with its camera."""


def _people_with_photos(state: GalleryState) -> frozenset[str]:
    """Return their ids, and the ids of those who were merged into them."""
    people = {person for person, _ in state.photos}
    return frozenset(people | {former for former, successor in state.former.items() if successor in people})


class StoreSync:
    def __init__(self, config: Config, clock: WallClock) -> None:
        self.roster = Roster()
        self.crops = CropCache()
        self.visits = VisitCache()
        self.problems = Problems()
        self.key_revoked = False
        self.copies: dict[str, tuple[int, list[bytes]]] = {}
        """For each kind, remote workers are sent this version and content of the gallery or catalogue."""
        self.wanted_copies: dict[str, str] = {}
        """This maps each kind that has remote workers to the key of their embedder."""
        self._clock = clock
        self._reader = StoreReader(self.problems)
        self._writer = StoreWriter(self.problems)
        self._announced: dict[str, float] = {}
        """This says when each of the gallery's announcements was published, or infinity once it is being deleted."""
        self._keys: set[str] = set()
        self._uses_keys = not all(
            map(stays_on_host, filter(None, (config.publish, config.replay, config.worker_listen)))
        )
        self.configure(config)
        self._reader.poll()
        self._state = self._reader.people[1]
        self._compared = _people_with_photos(self._state)
        """The people with whom faces are compared now."""
        self.removed = self._state.removed
        """The ids of the people who have been removed."""
        self._update_roster()
        self._closing = Event()
        self.thread = Thread(target=self._work, daemon=True)
        self.thread.start()

    def configure(self, config: Config) -> None:
        self._config = config
        self.retention = Retention.of(config)
        self._swept = -inf

    def news(self, now: float) -> CameraEvents:
        """Bring `roster`, `crops` and `visits` up to date, and return what subscribers must be told."""
        before = self._state
        state = self._update_roster()
        self.crops.sweep(now)
        self.visits.sweep(now)
        if state is before and state.announcements.keys() <= self._announced.keys():
            return []
        self.removed = state.removed
        if removed := self.removed - before.removed:
            self.crops.forget(removed, now)
            self._writer.forget_scenes(self.visits.forget(removed))
        renamed: CameraEvents = [
            (events.PersonRenamed(person=person, name=name), None)
            for person, name in state.names.items()
            if before.names.get(person, name) != name
        ]
        return renamed + self._announcements(state, now)

    def _update_roster(self) -> GalleryState:
        """Replace `roster` if anything in it has changed."""
        version, state = self._reader.people
        catalogue_version, objects = self._reader.objects
        old = self.roster
        is_same = (old.version, old.catalogue_version) == (version, catalogue_version) and old.names is state.names
        if not is_same or old.stranger_rate != self._config.stranger_rate:
            self.roster = Roster(
                version=version,
                names=state.names,
                external_ids=state.external_ids,
                catalogue_version=catalogue_version,
                objects=objects,
                stranger_rate=self._config.stranger_rate,
                deleted_photos=(old.deleted_photos | self._state.photos) - state.photos,
                marked_tracks=state.marked_tracks,
            )
        if state is not self._state and (compared := _people_with_photos(state)) != self._compared:
            self._compared = compared  # Visits refer to this set, so an equal one would only take memory.
        self._state = state
        return state

    def confirm_announcements(self, now: float) -> None:
        """Call it while the journal works. Until then they stay in the gallery, for the next start to publish."""
        due = [key for key, published in self._announced.items() if now - published >= _JOURNALLED_WITHIN]
        self._announced.update(dict.fromkeys(due, inf))
        self._writer.drop_announcements(due)

    def observe(self, output: object, now: float) -> None:
        """Take in a camera's picture, or an event of a track or a visit. Anything else is ignored."""
        match output:
            case TrackCrop():
                self.crops.keep(output)
                if self.crops.to_store(output.track, now) is None:
                    self.visits.forget_tracks([output.track], now)
                elif not self.crops.is_object(output.track):
                    self.visits.keep_face(output, now)
            case ScenePicture():
                self.visits.keep_scene(output, now)
            case events.TrackStart():
                self.crops.begin(output.track, is_object=output.kind == "object")
            case events.Identity():
                self._observe_identity(output, now)
            case events.AnimalStart():
                self.crops.begin(output.track, is_object=False)
            case events.TrackEnd() | events.AnimalEnd():
                if isinstance(output, events.AnimalEnd) and output.person:
                    self.crops.name(output.track, output.person)
                stores_snapshots = bool(self._config.keep_snapshots_days)
                if stores_snapshots:
                    self._keep(output.track, now, seconds=None)
                self.crops.end(output.track, now, hold=stores_snapshots)
            case events.VisitEvent():
                self._observe_visit(output, now)

    def close(self, is_journalled: bool) -> None:
        """`is_journalled` says that all that was published has reached the journal."""
        if is_journalled:
            self._writer.drop_announcements(list(self._announced))
        self._closing.set()
        self.thread.join(_CLOSE_TIMEOUT)

    def recent_visits(self) -> list[tuple[events.VisitEvent, float]]:
        """Return the newest event of each visit that is in memory, with its time. People have their present names."""
        recent = []
        for entry in self.visits.visits():
            assert entry.event
            event = entry.event
            if event.person in self.removed:
                event = replace(event, status="unclear", name=None, person=None, external_id=None)
            elif event.person:
                person = self._state.current_id(event.person)
                external_id = self._state.external_ids.get(person)
                event = replace(event, name=self._state.names.get(person), person=person, external_id=external_id)
            else:
                event = replace(event, name=None, external_id=None)
            recent.append((event, entry.event_time))
        return recent

    def _observe_identity(self, event: events.Identity, now: float) -> None:
        track = event.track
        hours = self._config.keep_unknown_hours
        if event.person:
            self.crops.name(track, event.person)
            self.visits.name(track, event.person, now)
            if event.person in self.removed:
                self.visits.forget_tracks([track], now)
            if hours:
                self._writer.forget_sighting(track)
        elif event.status == "unknown":
            if event.similarity is not None and event.similarity < MAYBE_THE_SAME:
                self.visits.rule_out(track, self._compared, now)
            if hours:
                self._keep(track, now, seconds=3600 * hours)

    def _observe_visit(self, event: events.VisitEvent, now: float) -> None:
        entry = self.visits.update(event, now, time.time())
        if event.person in self.removed:
            self.visits.forget_tracks(event.tracks, now)
        if self._config.keep_snapshots_days:
            snapshot = VisitSnapshot(
                visit=entry.ids[0],
                tracks={track: person and self._state.current_id(person) for track, person in entry.tracks.items()},
                merged=entry.ids[1:],
                face_track=entry.face.track if entry.face else None,
                scene=entry.scene,
                added=time.time(),
            )
            self._writer.keep_visit(PendingVisit(snapshot=snapshot, removed=self.removed))

    def _announcements(self, state: GalleryState, now: float) -> CameraEvents:
        announced: CameraEvents = []
        for key, (event, camera) in state.announcements.items():
            if key in self._announced:
                continue
            if isinstance(event, events.TrackCorrected):
                self.crops.correct(event.track, event.person)
                self.visits.correct(event)
                if event.person:
                    self._writer.forget_sighting(event.track)
            if event.person and not isinstance(event, events.PersonRemoved):
                event = replace(event, name=state.names.get(state.current_id(event.person)))
            announced.append((event, camera))
        self._announced = {key: self._announced.get(key, now) for key in state.announcements}
        return announced

    def _keep(self, track: str, now: float, seconds: float | None) -> None:
        if (crop := self.crops.to_store(track, now)) and not self.visits.may_be_removed(track):
            person = self.crops.person(track)
            face = PendingFace(
                track=track,
                crop=crop,
                person=person and self._state.current_id(person),
                removed=self.removed,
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
            if now - polled >= _POLL_SECONDS:
                polled = now
                self._poll()
            if now - self._swept >= _SWEEP_SECONDS:
                self._swept = now
                self._sweep()
            if not has_more:
                self._closing.wait(_POLL_SECONDS)

    def _poll(self) -> None:
        self._reader.poll()
        for kind, embedder in list(self.wanted_copies.items()):
            self.problems.attempt(f"{kind} for remote workers", partial(self._pack_copy, kind, embedder))
        if self._uses_keys:
            self.problems.attempt("keys", self._watch_keys)

    def _pack_copy(self, kind: str, embedder: str) -> None:
        version = (self._reader.people if kind == "faces" else self._reader.objects)[0]
        if kind in self.copies and self.copies[kind][0] == version:
            return
        # If the file is damaged, workers that have nothing yet get an empty one, and can at least detect.
        self.copies.setdefault(
            kind,
            (
                -2,
                [msgspec.msgpack.encode(GalleryExtract(version=0, rows=[], unembedded=[]))] if kind == "faces" else [],
            ),
        )
        if kind == "faces":
            self.copies[kind] = version, [msgspec.msgpack.encode(GalleryExtract.of(Gallery(), embedder))]
        else:
            self.copies[kind] = version, [model.to_bytes() for model in Catalogue().models()]

    def _watch_keys(self) -> None:
        before = self._keys
        self._keys = {key for role in keys.ROLES for key in keys.allowed(role).values()}
        self.key_revoked |= not before <= self._keys

    def _sweep(self) -> None:
        now = self._clock.for_expiry()
        retention = self.retention
        removed = self._reader.people[1].removed
        self.problems.attempt("expiry of sightings", partial(Gallery().expire_unknown, now, retention.unknown_seconds))
        self.problems.attempt(
            "expiry of snapshots", partial(Snapshots().sweep, now - retention.snapshot_seconds, removed)
        )
