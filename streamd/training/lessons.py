"""What the `builtin` recognizer learns from: aligned faces, real and blended, with SFace's response.

A few thousand people are too few to learn identity from, so most lessons are blends of two faces:
people who do not exist, but whom the teacher can describe all the same.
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
"""Inner layers of the teacher that the student also imitates: side, and principal components kept."""


@dataclass
class Lessons:
    faces: Array
    """(N, 112, 112, 3) BGR; the first `real` are not blends."""
    embeddings: Array
    hints: list[Array]
    real: int


def aligned_faces(corpus: list[Picture]) -> tuple[Array, Array]:
    """The faces that show enough to tell people apart, and the yaw of each."""
    faces, yaws = [], []
    for index, picture in enumerate(corpus):
        if picture.source == "pointing04" and index % 4:
            continue  # only eleven people
        for face in picture.faces:
            if np.isfinite(face.landmarks).all() and size_of(face.box) >= 38 and abs(face.pose[:2]).max() < 65:
                faces.append(align(picture.read(gray=False), face.landmarks))
                yaws.append(face.pose[0])
    return np.array(faces), np.array(yaws)


def prepare_lessons(corpus: list[Picture], teacher_file: Path, count: int, folder: Path, seed: int) -> Lessons:
    """`count` lessons, kept in `folder`. An interrupted run goes on where it stopped."""
    real, yaws = aligned_faces(corpus)
    count = max(count, len(real))

    def table(name: str, shape: tuple[int, ...], dtype: type) -> Array:
        path = folder / f"{name}-{count}-{seed}.npy"
        return np.lib.format.open_memmap(path, "r+" if path.exists() else "w+", dtype, (count, *shape))

    hints = [table(name, (kept, side, side), np.float16) for name, (side, kept) in HINTS.items()]
    faces, embeddings = table("faces", (SIDE, SIDE, 3), np.uint8), table("embeddings", (128,), np.float32)
    missing = np.flatnonzero(~embeddings.any(1))
    if len(missing):
        teacher = Network(teacher_file, _expose_hints)

        def ask(face: Image) -> list[Array]:
            return [out[0] for out in teacher(face[..., ::-1].transpose(2, 0, 1)[None].astype(np.float32))]

        answers = [ask(face) for face in real[:: max(1, len(real) // 300)]]
        bases = [
            _principal_axes(np.array([answer[layer] for answer in answers]), kept)
            for layer, (_, kept) in enumerate(HINTS.values(), 1)
        ]
        for index in tqdm(missing, "asking the teacher", mininterval=2):
            rng = np.random.default_rng([seed, int(index)])
            faces[index] = real[index] if index < len(real) else _invent(real, yaws, rng)
            embedding, *layers = ask(faces[index])
            for hint, layer, (mean, axes) in zip(hints, layers, bases, strict=True):
                hint[index] = np.tensordot(axes, layer - mean, 1)
            embeddings[index] = embedding / np.linalg.norm(embedding)
    return Lessons(faces, embeddings, hints, len(real))


def _expose_hints(model: onnx.ModelProto) -> None:
    constant_float_weights(model)
    model.graph.output.extend(onnx.ValueInfoProto(name=name) for name in HINTS)


def _principal_axes(maps: Array, kept: int) -> tuple[Array, Array]:
    """The mean of (N, C, H, W) maps, and the (kept, C) axes that give them an average variance of one."""
    mean = maps.mean(0)
    rows = (maps - mean).transpose(0, 2, 3, 1).reshape(-1, maps.shape[1])
    variances, axes = np.linalg.eigh(rows.T @ rows / len(rows))
    return mean, (axes[:, -kept:] / np.sqrt(variances[-kept:].mean())).T


def _invent(real: Array, yaws: Array, rng: np.random.Generator) -> Image:
    """Parts of two faces that look the same way, then a change of proportions."""
    first = rng.integers(len(real))
    others = rng.integers(len(real), size=12)
    second = others[np.abs(yaws[others] - yaws[first]).argmin()]
    a, b = real[first].astype(np.float32), real[second].astype(np.float32)
    (mean_a, spread_a), (mean_b, spread_b) = (cv2.meanStdDev(face[36:100, 28:84]) for face in (a, b))
    b = ((b - mean_b.T) * (spread_a.T + 5) / (spread_b.T + 5) + mean_a.T).astype(np.float32)
    bands = rng.uniform(-0.6, 1.6, (rng.integers(3, 7), 2))
    share = cv2.resize(np.clip(bands[:, [0, 1, 1, 0]], 0, 1).astype(np.float32), (SIDE, SIDE))[..., None]
    blend = np.clip(a + (b - a) * share, 0, 255).astype(np.uint8)

    half = rng.normal(0, 1.6, (6, 3, 2))
    bend = np.hstack([half, half[:, ::-1] * (-1, 1)]).astype(np.float32)
    grid = np.dstack(np.meshgrid(np.arange(SIDE), np.arange(SIDE))).astype(np.float32)
    grid += cv2.resize(bend, (SIDE, SIDE), interpolation=cv2.INTER_CUBIC)
    face = cv2.remap(blend, grid[..., 0], grid[..., 1], cv2.INTER_CUBIC, borderMode=cv2.BORDER_REPLICATE)
    return face[:, ::-1] if rng.random() < 0.5 else face
