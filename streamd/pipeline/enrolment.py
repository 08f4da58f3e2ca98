"""Enrolment picks the crops that stand for a person from a photo or a video.

Its quality gate is stricter than the one for matching.
"""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

import cv2
import numpy as np

from streamd.arrays import Image
from streamd.capture.frame import Frame, photo_frame
from streamd.capture.photos import read_photo
from streamd.capture.video import VideoReader
from streamd.config.schema import Camera
from streamd.errors import EnrolmentError
from streamd.faces.crops import FaceCrop, crop_face
from streamd.faces.detectors.registry import NOWHERE, Detector, load_detector
from streamd.faces.embedder import Embedder
from streamd.faces.face import Face
from streamd.faces.quality import ENROLLING, Gate, appearance_of, view_quality
from streamd.geometry import centre_of, share_in_frame, size_of

CROPS_PER_VIDEO = 6
_CANDIDATES_PER_VIDEO = 60
_SUBJECT_SIZE_RATIO = 1.7
"""A photo's subject is at least this many times as large as every other face."""

FaceChooser = Callable[[Path, list[Face]], int]
"""It is given a photo's faces from left to right, and returns the number of the wanted one, counted from 1."""


@dataclass(frozen=True)
class EnrolmentCrop:
    """Holds a crop that is fit to enrol."""

    crop: FaceCrop
    quality: float
    remark: str | None = None
    """This tells the user which face was taken, if the photo has several."""


def describe_faces(faces: list[Face]) -> str:
    places = ((size_of(face.box), *centre_of(face.box)) for face in faces)
    return "; ".join(f"{n}: {size:.0f} px at x={x:.0f}, y={y:.0f}" for n, (size, x, y) in enumerate(places, 1))


def clear_subject(faces: list[Face], width: int, height: int, sure: float) -> Face | None:
    """Return the face that is clearly the photo's subject, or None.

    All other faces must be small beside it. If it is in the centre, faces that the edge cuts do not count. Size
    alone does not decide: a print on a shirt can be larger than its wearer's face, but has a lower score.
    """
    whole = [face for face in faces if share_in_frame(face.box, width, height) > 0.8]
    largest = max(whole or faces, key=lambda face: size_of(face.box))
    x, y = centre_of(largest.box)
    is_central = abs(x - width / 2) < largest.box[2] / 4 and abs(y - height / 2) < largest.box[3] / 4
    others = [face for face in (whole if is_central else faces) if face is not largest]
    is_much_larger = all(_SUBJECT_SIZE_RATIO * size_of(face.box) <= size_of(largest.box) for face in others)
    is_as_sure = largest.score >= sure or all(face.score <= largest.score for face in faces)
    return largest if is_much_larger and is_as_sure else None


def faces_in_photo(detector: Detector, gray: Image) -> list[Face]:
    """Return a photo's faces from left to right. Tight crops and tiny faces are tried only if nothing else is found."""
    confidence = detector.confidence
    side = min(gray.shape)
    faces = detector.find(gray, max(24, side / 40), confidence.start, NOWHERE)[0]
    if not faces:
        border = side // 3
        padded = cv2.copyMakeBorder(gray, border, border, border, border, cv2.BORDER_REPLICATE)
        sides = np.outer([0.5, 0.7, 1], gray.shape[::-1])
        central_boxes = np.hstack([(padded.shape[::-1] - sides) / 2, sides])
        large = detector.find(padded, max(24, side / 3), confidence.keep, central_boxes)[0]
        faces = [face.moved(-border, -border) for face in large[:1] if size_of(face.box) > side / 3]
    faces = faces or detector.find(gray, max(16, side / 150), confidence.start, NOWHERE)[0]
    return sorted(faces, key=lambda face: centre_of(face.box))


class Enroller:
    """`face_option` is what the user must give to choose among several faces."""

    def __init__(self, embedder: Embedder, gate: Gate = ENROLLING, face_option: str = "people add --face") -> None:
        self._gate = gate
        self._face_option = face_option
        self._embedder = embedder
        self._detector = load_detector("builtin")

    def portraits(self, path: Path, number: int | None = None, ask: FaceChooser | None = None) -> list[EnrolmentCrop]:
        """Return one crop from a photo, or a few from a video.

        Raise `StreamdError` with the reason if there is none.
        """
        photo = read_photo(path)
        if photo is None:
            return self._from_video(path)
        return [self.portrait(photo_frame(photo), number, ask and partial(ask, path))]

    def portrait(
        self, frame: Frame, number: int | None = None, ask: Callable[[list[Face]], int] | None = None
    ) -> EnrolmentCrop:
        """Return the crop of face `number`, else of the clear subject, else of the face that `ask` chooses."""
        faces = faces_in_photo(self._detector, frame.luma)
        remark = None
        _, _, width, height = frame.whole
        if not faces:
            raise EnrolmentError("no face found")
        if number and number > len(faces):
            raise EnrolmentError(f"there is no face {number} ({describe_faces(faces)})")
        face = faces[number - 1] if number else clear_subject(faces, width, height, self._detector.confidence.sure)
        if face is None and ask:
            face = faces[ask(faces) - 1]
        elif face is None:
            raise EnrolmentError(
                f"{len(faces)} faces ({describe_faces(faces)}); say which with `{self._face_option} NUMBER`"
            )
        elif len(faces) > 1 and not number:
            remark = f"took face {faces.index(face) + 1} as plainly the subject ({describe_faces(faces)})"
        appearance = appearance_of(frame.luma, face)
        if reject_reason := self._gate.reject_reason(face, appearance, width, height):
            needs = f" ({size_of(face.box):.0f} px; it needs {self._gate.size:.0f})"
            raise EnrolmentError(f"the face is {reject_reason}{needs if reject_reason == 'too small' else ''}")
        return EnrolmentCrop(crop=crop_face(frame, face), quality=view_quality(face, appearance), remark=remark)

    def _from_video(self, path: Path) -> list[EnrolmentCrop]:
        """Keep the best crop of each interval of the video, and pick varied ones among those."""
        best: dict[int, EnrolmentCrop] = {}
        reject_reasons: Counter[str] = Counter()
        interval_seconds = 0.5
        for frame in VideoReader(Camera(str(path)), 6).frames():
            try:
                portrait = replace(self.portrait(frame), remark=None)
            except EnrolmentError as error:
                reject_reasons[str(error).partition(" (")[0]] += 1
                continue
            interval = int(frame.time / interval_seconds)
            best[interval] = max(best.get(interval, portrait), portrait, key=lambda each: each.quality)
            if len(best) > _CANDIDATES_PER_VIDEO:
                # Double the intervals. Of two that become one, the better crop comes later and so stays.
                interval_seconds *= 2
                worst_first = sorted(best.items(), key=lambda item: item[1].quality)
                best = {earlier // 2: kept for earlier, kept in worst_first}
        if not best:
            reasons = [reason for reason, _ in reject_reasons.most_common() if reason != "no face found"]
            raise EnrolmentError(f"no frame is fit to enrol: {next(iter(reasons), 'no face found')}")
        return self._varied(list(best.values()))

    def _varied(self, portraits: list[EnrolmentCrop]) -> list[EnrolmentCrop]:
        """Return good crops of one person that differ from each other."""
        vectors, yaws = self._embedder.embed_with_yaws([portrait.crop for portrait in portraits])
        similarities = vectors @ vectors.T
        typical = int(similarities.sum(1).argmax())
        if np.mean(similarities[typical] < self._embedder.calibration.continuity) > 0.15:
            raise EnrolmentError("the video shows more than one person")
        is_same_person = self._embedder.same_person(vectors, vectors, 1, yaws, yaws)[typical]
        qualities = np.array([portrait.quality for portrait in portraits]) * is_same_person
        good = np.flatnonzero(qualities >= 0.6 * qualities.max())
        chosen = [int(qualities.argmax())]
        while len(chosen) < CROPS_PER_VIDEO:
            nearest = similarities[good][:, chosen].max(1)
            if nearest.min() > 0.97:
                break
            chosen.append(int(good[nearest.argmin()]))
        return [portraits[index] for index in chosen]
