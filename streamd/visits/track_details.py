"""What a camera knows of a person's or an animal's track beyond its events."""

from collections.abc import Sequence
from statistics import median

from msgspec import Struct
from msgspec.structs import replace

from streamd.events import Status
from streamd.geometry import Box
from streamd.tracking.votes import View

COMPARED_VIEWS = 3


class BestViews(Struct, frozen=True, kw_only=True):
    """The embeddings of a track's best views, with the scores at which two tracks show one person."""

    embeddings: list[bytes]
    surely_same: float
    likely_same: float
    maybe_same: float
    turned_extra: float = 0
    """What `surely_same` and `likely_same` need on top if the other track is turned at least as far as this one."""

    @classmethod
    def of(cls, best_first: Sequence[View]) -> "BestViews | None":
        if not best_first:
            return None
        views = best_first[:COMPARED_VIEWS]
        thresholds = views[0].thresholds
        yaw = median(abs(view.yaw) for view in views)
        return cls(
            embeddings=[view.embedding.to_bytes() for view in views],
            surely_same=max(thresholds.name, thresholds.same_track),
            likely_same=thresholds.same_track,
            maybe_same=thresholds.surely_other_track,
            turned_extra=float(thresholds.turned_extra(yaw, yaw)),
        )


class TrackDetails(Struct, frozen=True, kw_only=True, tag=True):
    """A camera sends these when they change, and with the track's end. They are never published or stored."""

    track: str
    box: Box
    zones: list[str]
    is_approaching: bool
    can_visit: bool = True
    """False for a face that has never moved and is no body's head, and for an animal while no pet is enrolled."""
    is_part: bool = False
    """Whether it may be a part of someone else: a print on their clothes, or an ear or an arm that was found apart."""
    body: str | None = None
    """The track of the body whose head this face is."""
    views: BestViews | None = None
    is_doubted: bool = False
    """Whether this body may have been confused with another since a face last showed who it is."""
    colours: bytes = b""
    """The colours of this body, or of this face's."""
    verdict: tuple[Status, str | None, str | None] | None = None
    """An animal's status, pet and reason. A face's come in `identity` events."""

    def differs_from(self, sent: "TrackDetails | None") -> bool:
        """The box and colours change with every look, and are not worth a message by themselves."""
        return sent is None or replace(sent, box=self.box, colours=self.colours) != self
