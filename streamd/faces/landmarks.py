"""The refiner network gives a face's score, box, landmarks and pose. Any detector can use it."""

import cmath
import math
from functools import cache
from pathlib import Path

import numpy as np
from msgspec.structs import replace

from streamd.arrays import Array, Image
from streamd.cascade.resampling import cut_windows
from streamd.faces.alignment import warp
from streamd.faces.face import Face, as_points
from streamd.faces.verifiers.convnet import WINDOW_PER_FACE, ConvNet, Verdicts, windows_around
from streamd.geometry import as_box
from streamd.models.folder import SHIPPED

REFINER_FILE = "refiner.onnx"
LANDMARK_COLUMNS = [f"{p}_{axis}" for p in ("eye_l", "eye_r", "nose", "mouth_l", "mouth_r") for axis in "xy"]
MIRRORED_LANDMARKS = [1, 0, 2, 4, 3]
_FURTHER_ZOOMS = 1.07, 0.93


class Refiner:
    def __init__(self, path: Path) -> None:
        self._network = ConvNet(path)

    def judge(self, gray: Image, windows: Array) -> Verdicts:
        return self._network.judge(cut_windows(gray, windows, self._network.side), windows)

    def further_logits(self, gray: Image, boxes: Array, rolls: Array) -> Array:
        """Return (N, 2) more logits for faces turned upright: from a wider window and from a tighter, mirrored one."""
        side = self._network.side
        crops = []
        for (x, y, width, height), roll in zip(boxes.tolist(), rolls.tolist(), strict=True):
            centre = complex(x + width / 2, y + height / 2)
            for zoom in _FURTHER_ZOOMS:
                turn = cmath.rect(side / (math.sqrt(width * height) * WINDOW_PER_FACE * zoom), -math.radians(roll))
                shift = complex(side, side) / 2 - turn * centre
                matrix = np.array([[turn.real, -turn.imag, shift.real], [turn.imag, turn.real, shift.imag]])
                crop = warp(gray, matrix, side)
                crops.append(crop[:, ::-1] if zoom < 1 else crop)
        return self._network.logits(np.array(crops)).reshape(len(boxes), -1)

    def landmarks_and_yaw(self, gray: Image, box: Array) -> tuple[Array, float]:
        """Return (5, 2) landmarks and the yaw. For steadiness they are averaged over two windows, also mirrored."""
        windows = windows_around(box[None]).repeat(2, 0)
        windows += windows[:, 2:3] * [[-0.05], [0.05]] * (-0.5, -0.5, 1, 1)
        crops = cut_windows(gray, windows, self._network.side)
        verdicts = self._network.judge(np.vstack([crops, crops[:, :, ::-1]]), np.vstack([windows] * 2))
        points = verdicts.landmarks
        points[2:] = points[2:, MIRRORED_LANDMARKS] * (-1, 1) + (2 * box[0] + box[2], 0)
        return points.mean(0), float(verdicts.poses[:, 0] @ (1, 1, -1, -1)) / 4


@cache
def shipped_refiner() -> Refiner:
    return Refiner(SHIPPED / REFINER_FILE)


def as_faces(verdicts: Verdicts, chosen: Array) -> list[Face]:
    scores = 1 / (1 + np.exp(-verdicts.logits[chosen].astype(float).clip(-30, 30)))
    columns = verdicts.boxes[chosen], scores, verdicts.landmarks[chosen], verdicts.poses[chosen]
    return [
        Face(box=as_box(box), score=score, landmarks=as_points(points), pose=(yaw, pitch, roll))
        for box, score, points, (yaw, pitch, roll) in zip(*(column.tolist() for column in columns), strict=True)
    ]


def described(gray: Image, faces: list[Face], least_score: float = 0.5) -> list[Face]:
    """Add landmarks and pose to the boxes that the refiner takes for human faces; only those can be named."""
    windows = windows_around(np.array([face.box for face in faces]).reshape(-1, 4))
    refined = as_faces(shipped_refiner().judge(gray, windows), np.arange(len(faces)))
    return [
        replace(face, landmarks=face.landmarks or refined_face.landmarks, pose=refined_face.pose)
        if face.landmarks or refined_face.score >= least_score
        else face
        for face, refined_face in zip(faces, refined, strict=True)
    ]
