"""Picks the crop that stands for a pet from a photo."""

from functools import lru_cache
from pathlib import Path

from streamd.bodies import MODEL
from streamd.bodies.body import START_SCORE, SURE_SCORE, Body
from streamd.bodies.detector import BodyDetector
from streamd.capture.frame import Frame
from streamd.errors import EnrolmentError
from streamd.geometry import size_of
from streamd.models.folder import installed
from streamd.pipeline.animal_crops import SMALLEST_ANIMAL, crop_animal
from streamd.pipeline.body_tracks import body_job
from streamd.pipeline.enrolment import EnrolmentCrop


def pet_portrait(frame: Frame) -> EnrolmentCrop:
    """Return the most prominent cat or dog. A photo in which nobody is found is taken to be all animal."""
    bodies = _bodies_in(frame)
    animals = [body for body in bodies if body.is_animal]
    if not animals and any(body.score >= SURE_SCORE for body in bodies):
        raise EnrolmentError("it shows a person, and no cat or dog was found; crop it to the animal")
    box = max(animals, key=lambda body: body.score * size_of(body.box)).box if animals else frame.whole
    if size_of(box) < SMALLEST_ANIMAL:
        raise EnrolmentError(f"the animal is too small ({size_of(box):.0f} px; it needs {SMALLEST_ANIMAL})")
    count = sum(animal.score >= START_SCORE for animal in animals)
    remark = f"took the most prominent of {count} animals, at x={box[0] + box[2] / 2:.0f}" if count > 1 else None
    return EnrolmentCrop(crop=crop_animal(frame, box), quality=1, remark=remark)


def _bodies_in(frame: Frame) -> list[Body]:
    path = installed(MODEL)
    return _detector(path).find(body_job(frame, [frame.whole]).pixels[0], frame.whole) if path else []


@lru_cache(1)
def _detector(path: Path) -> BodyDetector:
    return BodyDetector(path)
