"""The hub keeps in memory the best crop of each open track, and of a few that have ended."""

from collections import OrderedDict
from collections.abc import Collection
from dataclasses import dataclass

from streamd.arrays import Array
from streamd.pipeline.track_crop import TrackCrop
from streamd.store.faces import MAYBE_THE_SAME

_MOST_ENDED = 256
_KEEP_NAMED_SECONDS = 3600.0
_KEEP_HELD_SECONDS = 600.0
_KEEP_REMOVED_SECONDS = 60.0


@dataclass
class _Entry:
    crop: TrackCrop | None = None
    person: str | None = None
    """The track was last identified as this person, even if that name has been withdrawn."""
    is_object: bool = False
    until: float = 0
    may_be_removed: bool = False
    """It was in view when somebody was removed, and may show them."""


class CropCache:
    """A crop outlives its track if it was named, so that the match can be marked as wrong, or if it is held."""

    def __init__(self) -> None:
        self._open: dict[str, _Entry] = {}
        self._ended: OrderedDict[str, _Entry] = OrderedDict()
        self._removed_faces: list[Array] = []
        """These embeddings are of people who were removed while in view. Their next track is not stored either."""
        self._removed_until = 0.0

    def begin(self, track: str, is_object: bool = False) -> None:
        self._open.setdefault(track, _Entry(is_object=is_object))

    def is_object(self, track: str) -> bool:
        return self._open[track].is_object

    def keep(self, crop: TrackCrop) -> None:
        """Keep an open track's crop. A camera sends one only if it is better than the last."""
        self._open[crop.track].crop = crop

    def name(self, track: str, person: str) -> None:
        entry = self._open[track]
        entry.person = person
        entry.may_be_removed = False

    def correct(self, track: str, person: str | None) -> None:
        if entry := self._open.get(track) or self._ended.get(track):
            entry.person = person

    def person(self, track: str) -> str | None:
        return self._open[track].person

    def to_store(self, track: str, now: float) -> TrackCrop | None:
        """Return an open track's crop, unless it may show someone who has just been removed."""
        entry = self._open[track]
        return None if self._may_be_removed(entry, now) else entry.crop

    def end(self, track: str, now: float, hold: bool) -> None:
        entry = self._open.pop(track)
        entry.until = max(
            entry.until, now + (_KEEP_NAMED_SECONDS if entry.person else _KEEP_HELD_SECONDS if hold else 0)
        )
        if not self._may_be_removed(entry, now) and entry.crop and entry.until > now:
            self._ended[track] = entry
            if len(self._ended) > _MOST_ENDED:
                self._ended.popitem(last=False)

    def of(self, track: str, hold_from: float | None = None) -> TrackCrop | None:
        entry = self._open.get(track) or self._ended.get(track)
        if entry and hold_from is not None:
            entry.until = max(entry.until, hold_from + _KEEP_HELD_SECONDS)
        return entry.crop if entry else None

    def sweep(self, now: float) -> None:
        for track in [track for track, entry in self._ended.items() if entry.until < now]:
            del self._ended[track]
        if self._removed_faces:
            for entry in self._open.values():
                self._may_be_removed(entry, now)  # This renews the time for as long as they are in view.
        if now > self._removed_until:
            self._removed_faces = []

    def forget(self, removed: Collection[str], now: float) -> None:
        """Drop the crops of these people, and the nameless ones, since they may be of them too."""
        for track, entry in [*self._open.items(), *self._ended.items()]:
            if entry.person in removed and entry.crop and (embedding := entry.crop.embedding()):
                self._removed_faces.append(embedding[1])
                self._removed_until = now + _KEEP_REMOVED_SECONDS
            if entry.person is None or entry.person in removed:
                entry.may_be_removed = True
                self._ended.pop(track, None)

    def _may_be_removed(self, entry: _Entry, now: float) -> bool:
        embedding = entry.crop and (entry.may_be_removed or not entry.person) and entry.crop.embedding()
        if embedding and any(face @ embedding[1] >= MAYBE_THE_SAME for face in self._removed_faces):
            entry.may_be_removed = True
            self._removed_until = now + _KEEP_REMOVED_SECONDS
        return entry.may_be_removed
