"""From a photo or a video to the crops that stand for a person. The gate is stricter than for matching."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

import cv2
import numpy as np

from streamd.arrays import Array, Image
from streamd.capture.frame import Frame, photo_frame
from streamd.capture.photos import read_photo
from streamd.capture.video import VideoReader
from streamd.config.schema import Camera
from streamd.errors import EnrolmentError
from streamd.faces.crops import FaceCrop, crop_face
from streamd.faces.detectors.registry import NOWHERE, Detector, load_detector
from streamd.faces.embedder import Embedder
from streamd.faces.face import Face
from streamd.faces.matching import Index
from streamd.faces.quality import ENROLLING, appearance_of, view_quality
from streamd.geometry import centre_of, shown_share, size_of

VIEWS_PER_VIDEO = 6
_CANDIDATES_PER_VIDEO = 60
_PLAINLY_LARGER = 1.7
_LOOK_ALIKE_PHOTOS = 30

Asker = Callable[[Path, list[Face]], int]
"""Given a photo's faces from left to right, the number of the wanted one, counted from 1."""


@dataclass(frozen=True)
class Portrait:
    crop: FaceCrop
    quality: float
    remark: str | None = None


def describe_faces(faces: list[Face]) -> str:
    places = ((size_of(face.box), *centre_of(face.box)) for face in faces)
    return "; ".join(f"{n}: {size:.0f} px at x={x:.0f}, y={y:.0f}" for n, (size, x, y) in enumerate(places, 1))


def plain_subject(faces: list[Face], width: int, height: int, sure: float) -> Face | None:
    """Return the one face beside which all others are small or, if it holds the centre, cut by the edge.

    Size alone does not decide: a print on a shirt can be larger than its wearer's face, but is less surely a face.
    """
    whole = [face for face in faces if shown_share(face.box, width, height) > 0.8]
    largest = max(whole or faces, key=lambda face: size_of(face.box))
    x, y, w, h = largest.box
    central = abs(x + w / 2 - width / 2) < w / 4 and abs(y + h / 2 - height / 2) < h / 4
    rivals = [face for face in (whole if central else faces) if face is not largest]
    is_plainly_larger = all(_PLAINLY_LARGER * size_of(face.box) <= size_of(largest.box) for face in rivals)
    is_as_sure = largest.score >= sure or all(face.score <= largest.score for face in rivals)
    return largest if is_plainly_larger and is_as_sure else None


def portrait_faces(detector: Detector, gray: Image) -> list[Face]:
    """From left to right. Tiny faces and tight crops are searched for only if nothing else is there."""
    confidence, side = detector.confidence, min(gray.shape)
    faces = detector.find(gray, max(24, side / 40), confidence.start, NOWHERE)[0]
    if not faces:
        border = side // 3
        padded = cv2.copyMakeBorder(gray, border, border, border, border, cv2.BORDER_REPLICATE)
        sides = np.outer([0.5, 0.7, 1], gray.shape[::-1])
        filling = np.hstack([(padded.shape[::-1] - sides) / 2, sides])
        large = detector.find(padded, max(24, side / 3), confidence.keep, filling)[0]
        faces = [face.moved(-border, -border) for face in large[:1] if size_of(face.box) > side / 3]
    faces = faces or detector.find(gray, max(16, side / 150), confidence.start, NOWHERE)[0]
    return sorted(faces, key=lambda face: centre_of(face.box))


class Enroller:
    def __init__(self, embedder: Embedder) -> None:
        self._embedder = embedder
        self._detector = load_detector("builtin")

    def portraits(self, path: Path, number: int | None = None, ask: Asker | None = None) -> list[Portrait]:
        """One from a photo, a few from a video. Raises `StreamdError` with the reason if there is none."""
        photo = read_photo(path)
        return (
            self._from_video(path)
            if photo is None
            else [self.portrait(photo_frame(photo), number, ask and partial(ask, path))]
        )

    def portrait(
        self, frame: Frame, number: int | None = None, ask: Callable[[list[Face]], int] | None = None
    ) -> Portrait:
        faces, remark = portrait_faces(self._detector, frame.luma), None
        _, _, width, height = frame.whole
        if not faces:
            raise EnrolmentError("no face found")
        if number and number > len(faces):
            raise EnrolmentError(f"there is no face {number} ({describe_faces(faces)})")
        face = faces[number - 1] if number else plain_subject(faces, width, height, self._detector.confidence.sure)
        if face is None and ask:
            face = faces[ask(faces) - 1]
        elif face is None:
            raise EnrolmentError(
                f"{len(faces)} faces ({describe_faces(faces)}); say which with `people add --face NUMBER`"
            )
        elif len(faces) > 1 and not number:
            remark = f"took face {faces.index(face) + 1} as plainly the subject ({describe_faces(faces)})"
        look = appearance_of(frame.luma, face)
        if reject_reason := ENROLLING.reject_reason(face, look, width, height):
            needs = f" ({size_of(face.box):.0f} px; enrolling needs {ENROLLING.size:.0f})"
            raise EnrolmentError(f"the face is {reject_reason}{needs if reject_reason == 'too small' else ''}")
        return Portrait(crop_face(frame.colour, width, height, face), view_quality(face, look), remark)

    def _from_video(self, path: Path) -> list[Portrait]:
        best: dict[int, Portrait] = {}
        refusals: Counter[str] = Counter()
        span = 0.5
        for frame in VideoReader(Camera(str(path)), 6).frames():
            try:
                portrait = replace(self.portrait(frame), remark=None)
            except EnrolmentError as error:
                refusals[str(error).partition(" (")[0]] += 1
                continue
            moment = int(frame.time / span)
            best[moment] = max(best.get(moment, portrait), portrait, key=lambda p: p.quality)
            if len(best) > _CANDIDATES_PER_VIDEO:
                span, best = (
                    2 * span,
                    {at // 2: p for at, p in sorted(best.items(), key=lambda item: item[1].quality)},
                )
        if not best:
            reasons = [reason for reason, _ in refusals.most_common() if reason != "no face found"]
            raise EnrolmentError(f"no frame is fit to enrol: {next(iter(reasons), 'no face found')}")
        return self._varied(list(best.values()))

    def _varied(self, portraits: list[Portrait]) -> list[Portrait]:
        """Good views of one person that differ from each other."""
        vectors = self._embedder.embed([portrait.crop for portrait in portraits])
        alike = vectors @ vectors.T
        typical = int(alike.sum(1).argmax())
        if np.mean(alike[typical] < self._embedder.calibration.continuity) > 0.15:
            raise EnrolmentError("the video shows more than one person")
        certain = self._embedder.same_person(vectors[typical : typical + 1], vectors, photos=1)[0]
        qualities = np.array([portrait.quality for portrait in portraits]) * certain
        pool, chosen = np.flatnonzero(qualities >= 0.6 * qualities.max()), [int(qualities.argmax())]
        while len(chosen) < VIEWS_PER_VIDEO:
            nearest = alike[pool][:, chosen].max(1)
            if nearest.min() > 0.97:
                break
            chosen.append(int(pool[nearest.argmin()]))
        return [portraits[index] for index in chosen]


def look_alikes(index: Index, person: str, embedder: Embedder) -> dict[str, float]:
    """Return the other people whose nearest photo would be named as `person`, each with its similarity."""
    if person not in index.people:
        return {}
    place = index.people.index(person)
    own: Array = np.split(index.vectors, index.starts[place : place + 2])[1]
    similarities = (index.vectors @ own.T).max(1)
    rows = np.argsort(-similarities)[: len(own) + _LOOK_ALIKE_PHOTOS]
    rows = rows[embedder.same_person(index.vectors[rows], own, len(index.photos)).any(1)][::-1]
    owners = np.searchsorted(index.starts, rows, "right") - 1
    return {index.people[i]: float(similarities[row]) for i, row in zip(owners, rows, strict=True) if i != place}


def group_alike(vectors: Array, embedder: Embedder) -> list[list[int]]:
    """Return groups of rows in which every two show one person. A row's group depends only on earlier rows."""
    alike = embedder.same_person(vectors, vectors, len(vectors))
    groups: list[list[int]] = []
    for row in range(len(vectors)):
        home = next((group for group in groups if alike[row, group[0]] and alike[row, group].all()), None)
        if home is None:
            groups.append([row])
        else:
            home.append(row)
    return groups
