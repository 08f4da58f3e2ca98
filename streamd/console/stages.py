"""Lists the funnel's stages, in the order in which a frame meets them."""

from msgspec import Struct

from streamd.pipeline.stats import FrameStats

OUTCOMES = ("analysed", "still", "skipped", "dropped", "corrupt")
_AFTER_CASCADE = {
    "grouping": ("windows", "A better window nearby stands for them"),
    "verifier": ("candidates", "A tiny network took them for no face"),
    "refiner": ("candidates", "A larger network took them for no face"),
    "region": ("faces", "They ran out of the region that was scanned"),
    "mask": ("faces, bodies and objects", "They lay under a mask"),
    "bodies": ("frames", "Bodies: something had moved, but it was no person"),
    "scenery": ("bodies", "Bodies: they had been there all along, like a coat or a poster"),
    "quality": ("views", "Too small, blurred, dark or turned away to recognise"),
    "identity": ("views", "They matched nobody clearly"),
    "keypoints": ("regions", "Objects: they had no keypoints"),
    "ratio": ("keypoints", "Objects: as like one object as another"),
    "clusters": ("matches", "Objects: they agreed with too few others on a pose"),
    "geometry": ("poses", "Objects: they could have come about by chance"),
    "colour": ("poses", "Objects: the colours were another's"),
}
REJECTING = ("substream", *_AFTER_CASCADE)
COSTED = (
    "substream", "decode", "follow", "motion", "cascade", "verifier", "refiner", "quality", "identity", "bodies",
    "pets", "pictures", *REJECTING[-5:],
)  # fmt: skip


class Stage(Struct):
    name: str
    unit: str
    why: str
    rejected: int
    cpu_seconds: float | None


class FunnelReport(Struct):
    """Counts since the daemon started."""

    frames: int
    stages: list[Stage]
    cascade: list[int]
    """This counts the windows that each boosted stage rejected."""
    reasons: dict[str, int]
    """This counts the reasons why views of tracked faces led to no name."""


def funnel_report(readings: FrameStats) -> FunnelReport:
    frames = readings.frames
    funnel = readings.funnel
    rows = [
        ("substream", "frames", "They gave no reason to decode the main stream", funnel.candidates.get("substream", 0)),
        ("decode", "frames", "They were damaged", frames.get("corrupt", 0)),
        ("rate", "frames", "They were above max_fps, or came between two searches", frames.get("skipped", 0)),
        ("follow", "frames", "Tracked faces are followed between searches", 0),
        ("motion", "frames", "Nothing had moved", frames.get("still", 0)),
        ("workers", "frames", "No worker was free before the next frame came", frames.get("dropped", 0)),
        ("cascade", "windows", "Quick tests took them for no face", sum(funnel.rejections)),
        *((name, unit, why, funnel.candidates.get(name, 0)) for name, (unit, why) in _AFTER_CASCADE.items()),
    ]
    stages = [
        Stage(name=name, unit=unit, why=why, rejected=rejected, cpu_seconds=funnel.seconds.get(name))
        for name, unit, why, rejected in rows
    ]
    return FunnelReport(
        frames=frames.get("decoded", 0), stages=stages, cascade=funnel.rejections, reasons=funnel.reasons
    )
