"""The work that a camera's loop hands out, and the results that it takes back."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeAlias

from msgspec import Struct, field

from streamd.arrays import Image
from streamd.bodies.body import Body, is_plausible
from streamd.capture.frame import Frame
from streamd.counts import Funnel
from streamd.events import Attributes, FrameInfo
from streamd.faces.calibration import Thresholds
from streamd.faces.face import Confidence
from streamd.faces.matching import Match
from streamd.geometry import Box, Region
from streamd.objects.found import FoundObject
from streamd.tracking.tracker import Sighting


class Expected(Struct, frozen=True):
    """The place at which a track should be."""

    key: int
    box: Box
    is_due: bool
    """Whether to look there even if nothing has moved."""


class ScanWork(Struct, frozen=True, tag=True, kw_only=True):
    """Find faces. The job's pixels are the luma of each region."""

    frame: FrameInfo
    min_face: int
    regions: list[Region]
    tracks: list[Expected]


class ScanResult(Struct, frozen=True, tag=True, kw_only=True):
    sightings: list[Sighting]
    confidence: Confidence
    """What the scores of the detector that was used mean."""
    funnel: Funnel = field(default_factory=Funnel)


class EmbedWork(Struct, frozen=True, tag=True, kw_only=True):
    """Embed faces and match them. The job's pixels are a colour crop around each."""

    boxes: list[Box]
    """Each face within its crop."""
    gallery_version: int
    stranger_rate: float
    single_view: bool


class EmbedResult(Struct, frozen=True, tag=True, kw_only=True):
    matches: list[Match]
    embeddings: list[bytes]
    """Each as `Embeddings.to_bytes` packs it."""
    embedder: str
    thresholds: Thresholds
    gallery_version: int
    attributes: list[Attributes] = []
    funnel: Funnel = field(default_factory=Funnel)


class SearchWork(Struct, frozen=True, tag=True, kw_only=True):
    """Find catalogued objects. The job's pixels are the colour of each region."""

    regions: list[Region]
    tracks: list[Expected]
    catalogue_version: int


class SearchResult(Struct, frozen=True, tag=True, kw_only=True):
    found: list[FoundObject]
    catalogue_version: int
    funnel: Funnel = field(default_factory=Funnel)


class BodyWork(Struct, frozen=True, tag=True, kw_only=True):
    """Find bodies. The job's pixels are the region in colour, at the detector's size."""

    region: Region


class BodyResult(Struct, frozen=True, tag=True, kw_only=True):
    bodies: list[Body]
    funnel: Funnel = field(default_factory=Funnel)


Work: TypeAlias = ScanWork | EmbedWork | SearchWork | BodyWork
Result: TypeAlias = ScanResult | EmbedResult | SearchResult | BodyResult


@dataclass(eq=False, kw_only=True)
class Job:
    work: Work
    pixels: list[Image]
    frame: Frame
    is_done: bool = False
    result: Result | None = None
    """It stays None if the job was lost."""


@dataclass(frozen=True)
class Plan:
    """A job that is wanted now. It is cut only once it can be run, so that it is cut from the newest frame."""

    work_type: type[Work]
    cut: Callable[[], Job]


def answers(result: Result, work: Work) -> bool:
    """Return whether the result has the type and length that the work asks for."""
    if isinstance(work, EmbedWork):
        return (
            isinstance(result, EmbedResult)
            and len(result.matches) == len(result.embeddings) == len(work.boxes)
            and all(packed and len(packed) % 8 == 0 for packed in result.embeddings)
        )
    if isinstance(work, BodyWork):
        return isinstance(result, BodyResult) and all(map(is_plausible, result.bodies))
    return isinstance(result, ScanResult if isinstance(work, ScanWork) else SearchResult)
