"""Answers "Why was a face missed?" with the size of a camera's faces, the likeliest cause, and what cures it."""

from itertools import accumulate
from typing import Literal, TypeAlias

from msgspec import Struct

from streamd.config.schema import DEFAULT_MIN_FACE, SMALLEST_MIN_FACE, Camera
from streamd.events import MARKED_WRONG, Detections, FrameInfo, Identity
from streamd.faces import matching
from streamd.faces.quality import MATCHING
from streamd.geometry import as_box, size_of
from streamd.pipeline.areas import Areas
from streamd.pipeline.stats import FrameStats

Fix: TypeAlias = Literal["source", "min_face", "max_fps", "masks", "people"]

_MORE_PHOTOS = "if they are enrolled, add a photo of them from this camera"
_ADVICE: dict[str, tuple[str, Fix | None]] = {
    "cut by the edge": ("the picture's edge cuts them: aim the camera so that heads pass through its middle", None),
    "turned away": ("they are turned away: mount the camera nearer to eye level, facing those who come", None),
    "too dark": ("they are too dark: add light, or turn on the camera's backlight compensation", None),
    "blurred": ("they are blurred: use the main stream, clean the lens, or set a faster shutter", "source"),
    matching.NOBODY_ENROLLED: ("nobody is enrolled: add a person", "people"),
    matching.BELOW_THRESHOLD: (f"they match nobody: {_MORE_PHOTOS}", "people"),
    matching.NEAR_MISS: (f"they only nearly match someone: {_MORE_PHOTOS}", "people"),
    matching.TOO_COMMON: (f"they are too like many other faces: {_MORE_PHOTOS}", "people"),
    matching.LOOK_ALIKE: ("they fit two people: merge anyone who is enrolled twice, or add photos", "people"),
    MARKED_WRONG: ("they are like a face that was marked as wrong: look at that person's marks", "people"),
}


class Diagnosis(Struct):
    answer: str
    face_size: int | None = None
    """In pixels."""
    fix: Fix | None = None
    """The setting or page that helps."""
    min_face: int | None = None
    """The value to set, if the fix is `min_face`."""


def diagnose_counts(camera: Camera, stats: FrameStats, has_people: bool) -> Diagnosis:
    """Judge by the median size of the faces that were tracked, and by the commonest reason for giving no name."""
    if stats.frames.get("dropped", 0) > max(stats.frames.get("analysed", 0), 100):
        return Diagnosis(answer="This host cannot keep up, so most frames are dropped: lower the rate.", fix="max_fps")
    if not stats.face_sizes:
        return Diagnosis(answer=f"No face has been found yet. Faces under {_min_face(camera)} px are not looked for.")
    sizes = sorted(stats.face_sizes)
    totals = list(accumulate(stats.face_sizes[size] for size in sizes))
    median = next(size for size, total in zip(sizes, totals, strict=True) if 2 * total >= totals[-1])
    reasons = {reason: count for reason, count in stats.funnel.reasons.items() if reason in _ADVICE}
    if has_people:
        reasons.pop(matching.NOBODY_ENROLLED, None)
    return _diagnose(median, max(reasons, key=reasons.__getitem__, default=None))


def diagnose_picture(
    camera: Camera, frame: FrameInfo, found: Detections, identities: list[Identity]
) -> Diagnosis | None:
    """Judge by the largest face in a picture of `frame`, which was scanned for any size and without masks."""
    if not found.faces:
        return None
    face = max(found.faces, key=lambda face: size_of(as_box(face.box)))
    box = as_box(face.box)
    size = int(size_of(box) * frame.width / found.frame.width)
    if Areas(masks=camera.masks).hides(box, found.frame):
        return Diagnosis(answer=f"Faces here are {size} px, but under a mask: move it.", face_size=size, fix="masks")
    if MATCHING.size <= size < _min_face(camera):
        return Diagnosis(
            answer=f"Faces here are {size} px; this camera looks only for those of {_min_face(camera)} px or more.",
            face_size=size,
            fix="min_face",
            min_face=max(SMALLEST_MIN_FACE, int(0.8 * size)),
        )
    return _diagnose(size, next((identity.reason for identity in identities if identity.track == face.track), None))


def _diagnose(size: int, reason: str | None) -> Diagnosis:
    if size < MATCHING.size:
        advice = f"naming needs {MATCHING.size:.0f}: use the camera's main stream, or move the camera closer"
        return Diagnosis(answer=f"Faces here are {size} px; {advice}.", face_size=size, fix="source")
    enough = f"Faces here are {size} px, which is enough (naming needs {MATCHING.size:.0f})."
    if reason is None:
        return Diagnosis(answer=f"{enough} Nothing else is in the way.", face_size=size)
    advice, fix = _ADVICE.get(reason, (f"the reason is this: {reason}", None))
    return Diagnosis(answer=f"{enough} When they get no name, {advice}.", face_size=size, fix=fix)


def _min_face(camera: Camera) -> int:
    return camera.min_face or DEFAULT_MIN_FACE
