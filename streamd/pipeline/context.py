"""The state of one camera that its loop shares with the tracks of every kind."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import TypeAlias

import numpy as np
from msgspec import Struct

from streamd.capture.motion import MotionGate
from streamd.config.schema import DEFAULT_MIN_FACE
from streamd.events import AnimalEnd, AnimalStart, BodyEnd, BodyStart, Detections, Identity, TrackEnd, TrackStart
from streamd.pipeline.areas import Areas
from streamd.pipeline.pacing import Pacer
from streamd.pipeline.roster import Roster
from streamd.pipeline.stats import FrameStats
from streamd.pipeline.track_crop import TrackCrop
from streamd.tracking.body_tracker import BodyTrack
from streamd.tracking.scenery import Scenery, Thumbnail
from streamd.tracking.tracker import Track
from streamd.visits.track_details import TrackDetails


class ScenePicture(Struct, frozen=True, kw_only=True, tag=True):
    """A picture of the whole frame. Like a crop, it is never published."""

    jpeg: bytes
    ranks: dict[str, float]
    """It is the best picture so far of these faces' or bodies' tracks. The figure says how well it shows each."""
    in_view: list[str]
    """All the tracks of people that the picture shows."""


Output: TypeAlias = (
    TrackStart
    | Identity
    | TrackEnd
    | BodyStart
    | BodyEnd
    | AnimalStart
    | AnimalEnd
    | Detections
    | TrackCrop
    | ScenePicture
    | TrackDetails
)


@dataclass(kw_only=True)
class Context:
    track_ids: Iterator[str]
    roster: Roster = field(default_factory=Roster)
    single_view: bool = False
    """Whether the only frame is a photo, so that each face is judged from one view."""
    keeps_crops: bool = False
    scans_in_flight: int = 1
    min_face: int = DEFAULT_MIN_FACE
    finds_objects: bool = True
    finds_bodies: bool = False
    areas: Areas = field(default_factory=Areas)
    gate: MotionGate = field(default_factory=lambda: MotionGate(DEFAULT_MIN_FACE))
    thumbnail: Thumbnail = field(default_factory=lambda: Thumbnail(time=0, cells=np.empty((0, 0)), size=(1, 1)))
    """The newest frame that the gate has looked at."""
    scenery: Scenery = field(default_factory=Scenery)
    bodies: list[BodyTrack] = field(default_factory=list)
    faceless: list[BodyTrack] = field(default_factory=list)
    """Those of the bodies whose face is not in view."""
    animals: list[BodyTrack] = field(default_factory=list)
    faces: list[Track] = field(default_factory=list)
    """The confirmed tracks of faces."""
    pacer: Pacer = field(default_factory=Pacer)
    stats: FrameStats = field(default_factory=FrameStats)
    outputs: list[Output] = field(default_factory=list)
    """What has happened since the executor last took it, in order."""
