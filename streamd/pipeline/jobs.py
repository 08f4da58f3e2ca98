"""Jobs and their results. A job's pixels travel beside it, one picture for each region or view."""

from typing import TypeAlias

from msgspec import Struct, field

from streamd.counts import Funnel
from streamd.events import Attributes, FrameInfo
from streamd.faces.calibration import Thresholds
from streamd.faces.face import Face
from streamd.faces.matching import Match
from streamd.faces.quality import Appearance
from streamd.geometry import Box, Region
from streamd.objects.found import FoundObject
from streamd.tracking.tracker import Sighting


class Expected(Struct, frozen=True):
    key: int
    box: Box
    due: bool
    """Whether to look there even if nothing has moved."""


class ScanRequest(Struct, frozen=True, tag=True):
    everything: bool
    tracks: list[Expected]


class ScanJob(Struct, frozen=True, tag=True):
    frame: FrameInfo
    time: float
    min_face: int
    regions: list[Region]
    tracks: list[Expected]
    """Those that lie in the regions."""


class ScanResult(Struct, frozen=True, tag=True):
    sightings: list[Sighting]
    funnel: Funnel


class WantedView(Struct, frozen=True):
    key: int
    face: Face
    look: Appearance
    quality: float
    usable: bool


class EmbedRequest(Struct, frozen=True, tag=True):
    """For faces of a frame that was just scanned."""

    frame: int
    views: list[WantedView]
    gallery_version: int
    stranger_rate: float
    single_view: bool


class EmbedJob(Struct, frozen=True, tag=True):
    boxes: list[Box]
    """Each face within its crop."""
    gallery_version: int
    stranger_rate: float
    single_view: bool


class EmbedResult(Struct, frozen=True, tag=True):
    matches: list[Match]
    embeddings: list[bytes]
    """Each as `Embeddings.to_bytes` packs it."""
    thresholds: Thresholds
    gallery_version: int
    attributes: list[Attributes] = []
    funnel: Funnel = field(default_factory=Funnel)


class FollowRequest(Struct, frozen=True, tag=True):
    """Faces of a frame that was just scanned, by their tracks' keys. `urgent` brings the next scan forward."""

    frame: int
    boxes: dict[int, Box]
    urgent: bool


class PortraitRequest(Struct, frozen=True, tag=True):
    """Crops to show, of tracks in a frame that was just scanned. No worker sees them."""

    frame: int
    tracks: list[str]
    qualities: list[float]
    boxes: list[Box]


class Portraits(Struct, frozen=True, tag=True):
    tracks: list[str]
    qualities: list[float]
    boxes: list[Box]
    """Each within its crop."""


class SearchRequest(Struct, frozen=True, tag=True):
    everything: bool
    tracks: list[Expected]
    catalogue_version: int


class SearchJob(Struct, frozen=True, tag=True):
    """For objects, in colour."""

    frame: FrameInfo
    time: float
    regions: list[Region]
    tracks: list[Expected]
    catalogue_version: int


class SearchResult(Struct, frozen=True, tag=True):
    found: list[FoundObject]
    funnel: Funnel
    catalogue_version: int


Request: TypeAlias = ScanRequest | EmbedRequest | SearchRequest
Work: TypeAlias = ScanJob | EmbedJob | SearchJob
Result: TypeAlias = ScanResult | EmbedResult | SearchResult
