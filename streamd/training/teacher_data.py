"""Prepares the examples for distilling the `builtin` recognizer: real and blended faces, and SFace's outputs."""

import logging
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np
from tqdm import tqdm

from streamd.arrays import Array, Image
from streamd.errors import TrainingError
from streamd.faces.alignment import SIDE
from streamd.faces.cohort import unit
from streamd.faces.recognizers import fingerprint
from streamd.faces.recognizers.sface import SFace
from streamd.faces.recognizers.sface_kernels import DIMENSIONS
from streamd.training.face_blending import Blender
from streamd.training.face_collection import aligned_faces, held_out_photos, training_photos

log = logging.getLogger(__name__)

HALF = SIDE // 2
_BLENDS = 160_000
_SAME_PERSON = 0.42
"""A face with this cosine to a held-out face is dropped, since the sets show some of the same people."""
_ROWS_AT_ONCE = 4096


@dataclass(frozen=True, kw_only=True)
class Hint:
    """An inner layer of the teacher that the student imitates."""

    block: int
    side: int
    cells: slice
    """The rows and the columns that lie in the part of the face that the student sees."""
    components: int

    def seen(self, layer: Array) -> Array:
        """Return the (rows, columns, channels) that are imitated, of the teacher's (pixels, channels)."""
        return layer.reshape(self.side, self.side, -1)[self.cells, self.cells]


HINTS = (
    Hint(block=8, side=14, cells=slice(2, 13), components=48),
    Hint(block=13, side=7, cells=slice(1, 7), components=128),
)


@dataclass(frozen=True, kw_only=True)
class TeacherData:
    faces: Array
    """This is (N, 56, 56, 3) BGR: aligned faces at half size."""
    embeddings: Array
    hints: list[Array]
    """Each of `HINTS` has one (N, rows, columns, components) array."""
    real: Array
    """The rows of the real faces that may be trained on."""
    blends: Array
    """The rows of the blended faces."""


def prepare_teacher_data(data: Path, teacher_file: Path, effort: float, folder: Path, seed: int) -> TeacherData:
    """Make the examples from the sets in `data` and store them in `folder`. An interrupted run resumes."""
    real = aligned_faces(training_photos(data), folder / "real.bin")
    held_out = aligned_faces(held_out_photos(data), folder / "held_out.bin")
    count = len(real) + max(round(_BLENDS * effort), 1)
    teacher = SFace(teacher_file, fingerprint(teacher_file))
    blocks = [hint.block for hint in HINTS]
    samples = [teacher.layers(face, blocks) for face in real[:: max(1, len(real) // 500)]]
    bases = [
        _principal_axes(np.array([hint.seen(layers[number]) for layers in samples]), hint.components)
        for number, hint in enumerate(HINTS)
    ]

    def open_array(name: str, shape: tuple[int, ...], dtype: type) -> Array:
        path = folder / f"{name}-{count}-{seed}.npy"
        return np.asarray(np.lib.format.open_memmap(path, "r+" if path.exists() else "w+", dtype, (count, *shape)))

    faces = open_array("faces", (HALF, HALF, 3), np.uint8)
    embeddings = open_array("embeddings", (DIMENSIONS,), np.float32)
    hints = [
        open_array(f"block{hint.block}", (*mean.shape[:2], hint.components), np.float16)
        for hint, (mean, _) in zip(HINTS, bases, strict=True)
    ]

    def label(rows: Array, face_at: Callable[[int], Image]) -> None:
        for row in tqdm(rows[~embeddings[rows].any(1)].tolist(), "running the teacher", mininterval=2):
            face = face_at(row)
            *layers, embedding = teacher.layers(face, blocks)
            faces[row] = cv2.resize(face, (HALF, HALF), interpolation=cv2.INTER_AREA)
            for stored, hint, layer, (mean, axes) in zip(hints, HINTS, layers, bases, strict=True):
                pixels = (hint.seen(layer) - mean).reshape(-1, len(axes))
                stored[row] = (pixels @ axes).reshape(stored.shape[1:])
            embeddings[row] = unit(embedding)

    label(np.arange(len(real)), real.__getitem__)
    kept = rows_of_others(embeddings[: len(real)], unit(teacher.embed(held_out)))
    log.info("%d of %d real faces show nobody who is held out", len(kept), len(real))
    if not len(kept):
        raise TrainingError(f"every face in {data} is of someone in LFW folds 6 to 8")
    blender = Blender(real, kept)
    blends = np.arange(len(real), count)
    label(blends, lambda row: blender.invent(np.random.default_rng([seed, row])))
    return TeacherData(faces=faces, embeddings=embeddings, hints=hints, real=kept, blends=blends)


def rows_of_others(vectors: Array, held_out: Array) -> Array:
    """Return the rows of the unit `vectors` whose person is not among those that are held out."""
    parts = np.split(vectors, range(_ROWS_AT_ONCE, len(vectors), _ROWS_AT_ONCE))
    return np.flatnonzero(np.concatenate([(part @ held_out.T).max(1) for part in parts]) < _SAME_PERSON)


def _principal_axes(maps: Array, components: int) -> tuple[Array, Array]:
    """Return the mean of (N, H, W, C) maps, and (C, components) axes that give an average variance of one.

    The axes are half whitened, so that light and pose do not outweigh the rest.
    """
    mean = maps.mean(0)
    rows = (maps - mean).reshape(-1, maps.shape[3])
    variances, axes = np.linalg.eigh(rows.T @ rows / len(rows))
    spreads = np.sqrt(variances[-components:])
    return mean, axes[:, -components:] / np.sqrt(spreads * spreads.mean())
