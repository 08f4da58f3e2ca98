"""The API's routes for the tracks in the journal and their pictures."""

from contextlib import suppress
from typing import Annotated

from msgspec import Meta, Struct

from streamd.console.routing import HttpError, Jpeg, route
from streamd.errors import GalleryError
from streamd.service.ipc.control_client import ControlClient
from streamd.service.people.track_crops import find_track_crop
from streamd.store.journal_reader import Filter, History, TrackSummary
from streamd.store.snapshots import Snapshots


class TrackQuery(Filter, frozen=True):
    limit: Annotated[int, Meta(ge=1, le=1000)] = 50
    before: Annotated[str | None, Meta(description="The last track of the page before.")] = None


class TrackPage(Struct):
    tracks: list[TrackSummary]
    pictured: list[str]
    """The tracks that have a snapshot."""
    snapshots: bool
    journal: bool


class Holding(Struct, forbid_unknown_fields=True):
    hold: Annotated[bool, Meta(description="Keep it for ten minutes, to enrol it after the person has left.")] = False


class Tracks:
    def __init__(self, control: ControlClient) -> None:
        self._control = control
        self._history = History()

    @route("GET", "/tracks")
    def list_tracks(self, query: TrackQuery) -> TrackPage:
        """Tracks from the journal, newest first. Times are Unix seconds."""
        tracks = self._history.tracks(query, query.limit, query.before)
        config = self._control.plan().config
        pictured = set()
        with suppress(GalleryError):  # /healthz reports damaged snapshots.
            pictured = Snapshots().among([track.track for track in tracks])
        if config.keep_snapshots_days:
            pictured |= {track.track for track in tracks if track.duration is None}
        return TrackPage(
            tracks=tracks,
            pictured=sorted(pictured),
            snapshots=bool(config.keep_snapshots_days),
            journal=config.has_journal,
        )

    @route("GET", "/tracks/{track}/picture")
    def track_picture(self, track: str, query: Holding) -> Jpeg:
        """A track's best view, while it is open or wherever one was kept."""
        if (face := find_track_crop(track, self._control, query.hold)) is None:
            raise HttpError(404, "no picture of this track is kept")
        return Jpeg(face.jpeg)
