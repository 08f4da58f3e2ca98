"""Corrects whom a track showed, in the journal, in the snapshots and for subscribers."""

from collections.abc import Iterable
from contextlib import closing, suppress
from typing import Literal, TypeAlias

from streamd.errors import GalleryError, JournalError
from streamd.events import TrackCorrected
from streamd.store.gallery import Gallery
from streamd.store.journal import JournalWriter, journal_path
from streamd.store.journal_reader import Filter, History, TrackSummary
from streamd.store.snapshots import Snapshots

PhotoAction: TypeAlias = Literal["keep", "move", "delete"]
"""What to do with the enrolled photos that caused a wrong match."""


def track_summary(track: str, history: History | None = None) -> TrackSummary | None:
    """Return None if the journal lacks the track or is damaged, so that a correction can still go on."""
    with suppress(JournalError):
        return (history or History()).track(track)
    return None


def ever_named(summary: TrackSummary, name: str) -> bool:
    """Return whether the track had this name at any time, even if it has been withdrawn."""
    identities = History().search(Filter(name=name, camera=summary.camera, since=summary.started), ["identity"])
    return any(event["track"] == summary.track for event in identities)


def assign_tracks(tracks: Iterable[str], person: str | None, was: str | None = None, camera: str | None = None) -> int:
    """Give tracks to a person, or to nobody, and count those that changed.

    `was` and `camera` are assumed for a track that has none in the journal, such as a body's.
    """
    corrections = []
    history = History()
    for track in tracks:
        summary = track_summary(track, history)
        before = summary.person if summary and summary.person else was
        if before != person:
            status: Literal["known", "unknown"] = "known" if person else "unknown"
            event = TrackCorrected(track=track, status=status, name=None, person=person, was=before)
            corrections.append((event, summary.camera if summary else camera))
    if not corrections:
        return 0
    Gallery().announce(corrections)
    if journal_path().exists():
        # If this fails, the daemon applies the corrections when it journals their announcements.
        with suppress(JournalError), closing(JournalWriter()) as writer:
            writer.correct([event for event, _ in corrections], Gallery().state().former)
    with suppress(GalleryError):  # /healthz reports damaged snapshots.
        Snapshots().assign([event.track for event, _ in corrections], person)
    return len(corrections)


def undo_mark(name: str, mark: int) -> None:
    """Delete a mark, and give its track back to the person who had it before."""
    undone = Gallery().unmark(name, mark)
    if undone.track:
        assign_tracks([undone.track], undone.was)
