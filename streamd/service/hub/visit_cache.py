"""The hub keeps in memory the state and the best pictures of each open visit, and of those of the last hour."""

from collections import OrderedDict
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field

from msgspec.structs import replace

from streamd import events
from streamd.pipeline.context import ScenePicture
from streamd.pipeline.track_crop import TrackCrop
from streamd.store.journal_visits import tracks_that_left
from streamd.store.snapshots import Scene

KEEP_SECONDS = 3600.0
MOST_BYTES = 64_000_000
_MOST_TRACKS = 1000
_ENTRY_BYTES = 2000
_TRACK_BYTES = 300
"""These two stand for the records themselves, so that visits without pictures are bounded too."""


@dataclass(eq=False)
class CachedVisit:
    """A visit, or a track that has not joined one yet."""

    ids: list[str] = field(default_factory=list)
    """The visit's id, and those of the visits that were merged into it."""
    tracks: dict[str, str | None] = field(default_factory=dict)
    """Each track has the person it was last taken for, even if that name has been withdrawn."""
    event: events.VisitEvent | None = None
    scene: Scene | None = None
    face: TrackCrop | None = None
    unlike: frozenset[str] = frozenset()
    """Its face was compared with these people's photos, and is surely none of them."""
    may_be_removed: bool = False
    """It may be someone who has been removed, so no picture that shows it is kept."""
    touched: float = 0
    event_time: float = 0
    """In Unix seconds."""
    counted_bytes: int = 0

    @property
    def is_open(self) -> bool:
        return self.event is not None and not isinstance(self.event, events.VisitEnd)

    def offer(self, picture: Scene | TrackCrop | None) -> None:
        """Keep the picture if it is the best so far."""
        if isinstance(picture, Scene) and (self.scene is None or picture.rank > self.scene.rank):
            self.scene = picture
        elif isinstance(picture, TrackCrop) and (self.face is None or _rank(picture) >= _rank(self.face)):
            self.face = picture

    def may_be(self, people: frozenset[str]) -> bool:
        named = {*self.tracks.values(), self.event.person if self.event else None} - {None}
        return bool(named & people) if named else not people <= self.unlike

    def size(self) -> int:
        pictures = (len(self.scene.jpeg) if self.scene else 0) + (len(self.face.pixels) if self.face else 0)
        return _ENTRY_BYTES + _TRACK_BYTES * (len(self.tracks) + len(self.ids)) + pictures


def _rank(crop: TrackCrop) -> tuple[bool, float]:
    """Only a crop that passed the quality gate is embedded."""
    return bool(crop.vector), crop.quality


class VisitCache:
    """Beyond `most_bytes`, the oldest visits go first, and open ones lose their pictures last."""

    def __init__(self, most_bytes: int = MOST_BYTES) -> None:
        self.bytes = 0
        self._most_bytes = most_bytes
        self._open: dict[CachedVisit, None] = {}
        self._others: OrderedDict[CachedVisit, None] = OrderedDict()
        """These are in the order in which they expire."""
        self._by_track: dict[str, CachedVisit] = {}
        """A track that two visits list belongs to the one that took it last."""
        self._by_id: dict[str, CachedVisit] = {}

    def of(self, visit: str) -> CachedVisit | None:
        return self._by_id.get(visit)

    def visits(self) -> list[CachedVisit]:
        return [entry for entry in (*self._others, *self._open) if entry.event]

    def face_of_track(self, track: str) -> TrackCrop | None:
        entry = self._by_track.get(track)
        return entry.face if entry and entry.face and entry.face.track == track else None

    def may_be_removed(self, track: str) -> bool:
        return track in self._by_track and self._by_track[track].may_be_removed

    def keep_face(self, crop: TrackCrop, now: float) -> None:
        self._keep(crop, now)

    def keep_scene(self, picture: ScenePicture, now: float) -> None:
        in_view = {*picture.in_view, *picture.ranks}
        shown = [self._of_track(track, now) for track in in_view]
        if not any(entry.may_be_removed for entry in shown):
            for track, rank in picture.ranks.items():
                self._keep(Scene(jpeg=picture.jpeg, track=track, rank=rank, in_view=in_view), now)

    def name(self, track: str, person: str, now: float) -> None:
        entry = self._of_track(track, now)
        entry.tracks[track] = person
        entry.may_be_removed = False

    def rule_out(self, track: str, people: frozenset[str], now: float) -> None:
        self._of_track(track, now).unlike = people

    def correct(self, correction: events.TrackCorrected) -> None:
        """Follow a correction. An ended visit gets no further event, so its last one is corrected here."""
        if (entry := self._by_track.get(correction.track)) is None:
            return
        entry.tracks[correction.track] = correction.person
        if isinstance(entry.event, events.VisitEnd):
            was = entry.event.person
            if was != correction.person and (was is None or was not in entry.tracks.values()):
                entry.event = replace(entry.event, status=correction.status, person=correction.person, reason=None)

    def update(self, event: events.VisitEvent, now: float, wall_time: float) -> CachedVisit:
        """Take in a visit's event. Return that visit or, if it was merged, the one that it joined."""
        merged_into = event.merged_into if isinstance(event, events.VisitEnd) else None
        entry = self._of_visit(event.visit, now)
        listed_before = entry.event.tracks if entry.event else []
        for track in tracks_that_left(listed_before, event.tracks) & entry.tracks.keys():
            self._release(entry, track, now)
        for track in event.tracks:
            if track not in entry.tracks:
                self._join(entry, track)
        if merged_into:
            part = entry
            entry = self._of_visit(merged_into, now)
            self._absorb(entry, part)
        else:
            entry.event = event
            entry.event_time = wall_time
        if event.person:
            entry.tracks |= {track: entry.tracks[track] or event.person for track in event.tracks}
            entry.may_be_removed = False
        elif entry.may_be_removed and (entry.scene or entry.face):
            self._erase_pictures([entry])
        if (excess := len(entry.tracks) - _MOST_TRACKS) > 0:
            for track in [track for track in entry.tracks if track not in event.tracks][:excess]:
                del entry.tracks[track]
                self._unmap(entry, track)
        self._touch(entry, now)
        self._shrink()
        return entry

    def forget(self, removed: frozenset[str]) -> list[str]:
        """Drop every picture that may show these people. Return the tracks of open visits that may be theirs."""
        doubtful = [entry for entry in (*self._others, *self._open) if entry.may_be(removed)]
        self._erase_pictures(doubtful)
        return [track for entry in doubtful if entry.is_open for track in entry.tracks]

    def forget_tracks(self, tracks: Iterable[str], now: float) -> None:
        """Drop every picture that shows these tracks or their visits, and keep no new one."""
        entries = [self._of_track(track, now) for track in tracks]
        if not all(entry.may_be_removed for entry in entries):
            self._erase_pictures(entries)

    def sweep(self, now: float) -> None:
        while self._others and (oldest := next(iter(self._others))).touched + KEEP_SECONDS < now:
            self._drop(oldest)

    def _erase_pictures(self, doubtful: Collection[CachedVisit]) -> None:
        for entry in doubtful:
            entry.may_be_removed = True
            entry.face = None
            entry.scene = None
        entries = (*self._others, *self._open)
        # A track that is no longer held may be anyone's, so it is not among these.
        cleared = self._by_track.keys() - {track for entry in entries if entry.may_be_removed for track in entry.tracks}
        for entry in entries:
            if entry.scene and not cleared.issuperset(entry.scene.in_view):
                entry.scene = None
            self._count(entry)

    def _keep(self, picture: Scene | TrackCrop, now: float) -> None:
        entry = self._of_track(picture.track, now)
        if not entry.may_be_removed:
            entry.offer(picture)
        self._touch(entry, now)
        self._shrink()

    def _of_track(self, track: str, now: float) -> CachedVisit:
        if track not in self._by_track:
            self._by_track[track] = CachedVisit(tracks={track: None})
            self._touch(self._by_track[track], now)
        return self._by_track[track]

    def _of_visit(self, visit: str, now: float) -> CachedVisit:
        if visit not in self._by_id:
            self._by_id[visit] = CachedVisit(ids=[visit])
            self._touch(self._by_id[visit], now)
        return self._by_id[visit]

    def _join(self, entry: CachedVisit, track: str) -> None:
        before = self._by_track.get(track)
        if before and not before.ids:
            self._absorb(entry, before)
        else:
            entry.tracks[track] = None
            self._by_track[track] = entry

    def _release(self, entry: CachedVisit, track: str, now: float) -> None:
        """Take someone else's track out of a visit, with the pictures that were taken for it."""
        person = entry.tracks.pop(track)
        self._unmap(entry, track)
        owner = self._of_track(track, now)
        owner.tracks[track] = owner.tracks[track] or person
        if entry.scene and entry.scene.track == track:
            owner.offer(entry.scene)
            entry.scene = None
        if entry.face and entry.face.track == track:
            owner.offer(entry.face)
            entry.face = None
        self._count(owner)

    def _unmap(self, entry: CachedVisit, track: str) -> None:
        if self._by_track.get(track) is entry:
            del self._by_track[track]

    def _absorb(self, entry: CachedVisit, part: CachedVisit) -> None:
        if part is entry:
            return
        self._drop(part)
        entry.ids += part.ids
        entry.tracks |= {track: person or entry.tracks.get(track) for track, person in part.tracks.items()}
        entry.unlike = entry.unlike or part.unlike
        entry.may_be_removed |= part.may_be_removed
        entry.offer(part.scene)
        entry.offer(part.face)
        self._by_id.update(dict.fromkeys(part.ids, entry))
        self._by_track.update(dict.fromkeys(part.tracks, entry))

    def _touch(self, entry: CachedVisit, now: float) -> None:
        entry.touched = now
        self._open.pop(entry, None)
        self._others.pop(entry, None)
        (self._open if entry.is_open else self._others)[entry] = None
        self._count(entry)

    def _count(self, entry: CachedVisit) -> None:
        self.bytes += entry.size() - entry.counted_bytes
        entry.counted_bytes = entry.size()

    def _shrink(self) -> None:
        while self.bytes > self._most_bytes and self._others:
            self._drop(next(iter(self._others)))
        for entry in self._open:
            if self.bytes <= self._most_bytes:
                return
            entry.scene = None
            entry.face = None
            self._count(entry)

    def _drop(self, entry: CachedVisit) -> None:
        self._open.pop(entry, None)
        self._others.pop(entry, None)
        self.bytes -= entry.counted_bytes
        for visit in entry.ids:
            del self._by_id[visit]
        for track in entry.tracks:
            self._unmap(entry, track)
