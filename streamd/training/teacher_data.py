"""Prepares the data for distilling the `builtin` recognizer: aligned faces, and SFace's outputs for each.

A few thousand people are too few to learn identity from, so most examples are blends of two faces.
Those people do not exist, but the teacher gives them an embedding all the same.
"""

from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np
import onnx
from tqdm import tqdm

from streamd.arrays import Array, Image
from streamd.faces.alignment import SIDE, align
from streamd.geometry import size_of
from streamd.models.network import Network
from streamd.models.rewrites import constant_float_weights
from streamd.training.corpus import Picture

HINTS = {"conv_9_relu": (14, 32), "conv_14_relu": (7, 96)}
"""The student also imitates these inner layers of the teacher. Each has its side and how many components are kept."""


@dataclass
class TeacherData:
    faces: Array
    """This is (N, 112, 112, 3) BGR."""
    embeddings: Array
    hints: list[Array]
    """Each layer in `HINTS` has one (N, components, side, side) array."""
    real: int
    """The first `real` faces are real, and the rest are blends."""


def aligned_faces(corpus: list[Picture]) -> tuple[Array, Array]:
    """Return the faces that are large and frontal enough to tell people apart, and the yaw of each."""
    faces = []
    yaws = []
    for index, picture in enumerate(corpus):
        if picture.source == "pointing04" and index % 4:
            continue  # This set has only eleven people.
        for face in picture.faces:
            if np.isfinite(face.landmarks).all() and size_of(face.box) >= 38 and abs(face.pose[:2]).max() < 65:
                faces.append(align(picture.read(gray=False), face.landmarks))
                yaws.append(face.pose[0])
    return np.array(faces), np.array(yaws)


def prepare_teacher_data(corpus: list[Picture], teacher_file: Path, count: int, folder: Path, seed: int) -> TeacherData:
    """Make `count` examples and store them in `folder`. An interrupted run resumes where it stopped."""
    real, yaws = aligned_faces(corpus)
    count = max(count, len(real))

    def open_array(name: str, shape: tuple[int, ...], dtype: type) -> Array:
        path = folder / f"{name}-{count}-{seed}.npy"
        return np.lib.format.open_memmap(path, "r+" if path.exists() else "w+", dtype, (count, *shape))

    hints = [open_array(name, (kept, side, side), np.float16) for name, (side, kept) in HINTS.items()]
    faces = open_array("faces", (SIDE, SIDE, 3), np.uint8)
    embeddings = open_array("embeddings", (128,), np.float32)
    missing = np.flatnonzero(~embeddings.any(1))
    if len(missing):
        teacher = Network(teacher_file, _expose_hints)

        def run_teacher(face: Image) -> list[Array]:
            rgb_batch = face[..., ::-1].transpose(2, 0, 1)[None].astype(np.float32)
            return [output[0] for output in teacher(rgb_batch)]

        samples = [run_teacher(face) for face in real[:: max(1, len(real) // 300)]]
        bases = [
            _principal_axes(np.array([outputs[layer] for outputs in samples]), kept)
            for layer, (_, kept) in enumerate(HINTS.values(), 1)
        ]
        for index in tqdm(missing, "running the teacher", mininterval=2):
            rng = np.random.default_rng([seed, int(index)])
            faces[index] = real[index] if index < len(real) else _blend_two_faces(real, yaws, rng)
            embedding, *layers = run_teacher(faces[index])
            for hint, layer, (mean, axes) in zip(hints, layers, bases, strict=True):
                hint[index] = np.tensordot(axes, layer - mean, 1)
            embeddings[index] = embedding / np.linalg.norm(embedding)
    return TeacherData(faces=faces, embeddings=embeddings, hints=hints, real=len(real))


def _expose_hints(model: onnx.ModelProto) -> None:
    constant_float_weights(model)
    model.graph.output.extend(onnx.ValueInfoProto(name=name) for name in HINTS)


def _principal_axes(maps: Array, kept: int) -> tuple[Array, Array]:
    """Return the mean of (N, C, H, W) maps, and the (kept, C) axes that give them an average variance of one."""
    mean = maps.mean(0)
    rows = (maps - mean).transpose(0, 2, 3, 1).reshape(-1, maps.shape[1])
    variances, axes = np.linalg.eigh(rows.T @ rows / len(rows))
    return mean, (axes[:, -kept:] / np.sqrt(variances[-kept:].mean())).T


def _blend_two_faces(real: Array, yaws: Array, rng: np.random.Generator) -> Image:
    """Blend parts of two faces with similar yaws, then warp the result to change its proportions."""
    first_index = rng.integers(len(real))
    others = rng.integers(len(real), size=12)
    second_index = others[np.abs(yaws[others] - yaws[first_index]).argmin()]
    first = real[first_index].astype(np.float32)
    second = real[second_index].astype(np.float32)

    # Give the second face the first one's brightness and contrast, as measured in the middle of each.
    first_mean, first_spread = cv2.meanStdDev(first[36:100, 28:84])
    second_mean, second_spread = cv2.meanStdDev(second[36:100, 28:84])
    second = ((second - second_mean.T) * (first_spread.T + 5) / (second_spread.T + 5) + first_mean.T).astype(np.float32)

    # The mask and the warp are both symmetric, as faces are.
    bands = rng.uniform(-0.6, 1.6, (rng.integers(3, 7), 2))
    mask = cv2.resize(np.clip(bands[:, [0, 1, 1, 0]], 0, 1).astype(np.float32), (SIDE, SIDE))[..., None]
    blend = np.clip(first + (second - first) * mask, 0, 255).astype(np.uint8)
    half = rng.normal(0, 1.6, (6, 3, 2))
    displacement = np.hstack([half, half[:, ::-1] * (-1, 1)]).astype(np.float32)
    grid = np.dstack(np.meshgrid(np.arange(SIDE), np.arange(SIDE))).astype(np.float32)
    grid += cv2.resize(displacement, (SIDE, SIDE), interpolation=cv2.INTER_CUBIC)
    face = cv2.remap(blend, grid[..., 0], grid[..., 1], cv2.INTER_CUBIC, borderMode=cv2.BORDER_REPLICATE)
    return face[:, ::-1] if rng.random() < 0.5 else face
