"""This module cuts labelled face patches, and draws from them the random windows that the detector trains on."""

import math
from dataclasses import dataclass, fields, replace
from functools import cached_property
from itertools import compress

import cv2
import numpy as np

from streamd.arrays import Array, Image
from streamd.faces.alignment import TEMPLATE, similarity, warp
from streamd.faces.landmarks import MIRRORED_LANDMARKS, shipped_refiner
from streamd.faces.verifiers.convnet import WINDOW_PER_FACE, Outputs
from streamd.geometry import centre_of, size_of
from streamd.training import synthetic
from streamd.training.corpus import Picture
from streamd.training.degrade import degrade
from streamd.training.parallel import in_parallel

_SIDE = 104
FACE = 40
_TEMPLATE_CENTRE = (56.5, 67)
_TEMPLATE_FACE = 90
_SOURCE_WEIGHTS = {
    "wider": 2.6,
    "lfw": 0.35,
    "genki": 0.6,
    "fairface_more": 0.33,
    "cfp": 1.6,
    "rof/masked": 2.5,
    "rof/sunglasses": 0.8,
    "masks": 0.8,
}
"""These weights say how often a face of each set is drawn. Faces of other sets have 1."""
_MOST_ROLL = 52
_PROFILE_YAW = 45
_PICTURES_PER_TASK = 2000
_CHANGES = (
    (synthetic.partly_hidden, 1.2),
    (synthetic.in_hard_light, 1),
    (synthetic.in_motion, 0.5),
    (synthetic.in_low_resolution, 1.5),
    (synthetic.softened, 3.5),
)
"""Each change is made to this many times `Jitter.extremes` of the windows."""


@dataclass(frozen=True)
class Jitter:
    """`shift` (in windows), `scale` (its logarithm) and `roll` (in degrees) are standard deviations."""

    shift: float
    scale: float
    roll: float = 15
    hardship: float = 0.6
    """This share of the windows is degraded."""
    extremes: float = 0
    """This share of the windows is rolled far. Faces that overflow and `_CHANGES` come in proportion to it."""


@dataclass(frozen=True)
class FacePatches:
    """Each face is centred in its patch at one size. Lengths are in face sizes from the centre."""

    images: Array
    shapes: Array
    """This is (N, 2): the box's width and height."""
    landmarks: Array
    poses: Array
    trust: Array
    """This is (N, 2): the weight of the landmark and pose labels. Model-labelled ones count for less."""
    weights: Array

    @classmethod
    def cut(cls, corpus: list[Picture], rng: np.random.Generator) -> "FacePatches":
        empty = [picture for picture in corpus if not len(picture.occupied)]
        scenery = [empty[index].read() for index in rng.permutation(len(empty))[:1500]]
        pictures = [picture for picture in corpus if picture.faces]
        tasks = math.ceil(len(pictures) / _PICTURES_PER_TASK)
        rngs = rng.spawn(tasks)
        return cls.joined(in_parallel(lambda n: cls._cut(pictures[n::tasks], scenery, rngs[n]), tasks, "faces"))

    @classmethod
    def _cut(cls, pictures: list[Picture], scenery: list[Image], rng: np.random.Generator) -> "FacePatches":
        rows = []
        for picture in pictures:
            image = picture.read()
            for face in picture.faces:
                size = size_of(face.box)
                centre = np.array(centre_of(face.box))
                matrix = np.column_stack([np.eye(2) * FACE / size, _SIDE / 2 - centre * FACE / size])
                patch = warp(image, matrix, _SIDE)
                if scenery and rng.random() < 0.7:  # Streaks from a tight crop's edge would give the face away.
                    patch = _with_background(patch, image, matrix, scenery[rng.integers(len(scenery))], rng)
                turned = 1.8 if abs(face.pose[0]) > 35 and picture.source != "pointing04" else 1
                rows.append(
                    (
                        patch,
                        np.array(face.box[2:]) / size,
                        (face.landmarks - centre) / size,
                        face.pose,
                        (1 if face.authors_landmarks else 0.1 * turned, 1 if face.authors_pose else 0.15),
                        _SOURCE_WEIGHTS.get(picture.source, 1) * turned * min(size / 32, 1) ** 3,
                    )
                )
        return cls(*map(np.array, zip(*rows, strict=True)))

    def upright(self) -> Array:
        """Return the images, turned and scaled so that the refiner's eyes and mouth corners lie where usual."""
        images = np.empty_like(self.images)
        points = [0, 1, 3, 4]
        usual = (TEMPLATE[points] - _TEMPLATE_CENTRE) * FACE / _TEMPLATE_FACE + _SIDE / 2
        for image, patch, sides in zip(images, self.images, self.shapes * FACE, strict=True):
            landmarks, _ = shipped_refiner().landmarks_and_yaw(patch, np.append((_SIDE - sides) / 2, sides))
            image[:] = warp(patch, similarity(landmarks[points], usual), _SIDE)
        return images

    def hard_copies(self, count: int, share: float, rng: np.random.Generator) -> "FacePatches":
        """Return `count` copies that are seen from above or wear something. They total `share` of the weight."""
        usable = self.weights * (np.abs(self.poses[:, 2]) < 15) * (self.poses[:, 1] > -35)
        chosen = rng.choice(len(usable), count, p=usable / usable.sum())
        tasks = math.ceil(count / _PICTURES_PER_TASK)
        rngs = rng.spawn(tasks)

        def some_copies(task: int) -> FacePatches:
            copies = self.subset(chosen[task::tasks])
            for index in range(len(copies.images)):
                copies._make_hard(index, rngs[task])
            return copies

        copies = self.joined(in_parallel(some_copies, tasks, "hard faces"))
        return replace(copies, weights=np.full(count, self.weights.sum() * share / count))

    @classmethod
    def joined(cls, parts: list["FacePatches"]) -> "FacePatches":
        return cls(*map(np.concatenate, zip(*(part.columns() for part in parts), strict=True)))

    def _make_hard(self, index: int, rng: np.random.Generator) -> None:
        image = self.images[index]
        landmarks = self.landmarks[index]
        shape = self.shapes[index]
        worn = rng.choice(["mask", "sunglasses", "cap", "nothing"], p=[0.22, 0.08, 0.17, 0.53])
        if worn == "mask":
            image[:] = synthetic.with_mask(image, FACE, landmarks, shape, rng)
        elif worn == "sunglasses":
            image[:] = synthetic.with_sunglasses(image, FACE, landmarks, rng)
        elif worn == "cap":
            image[:] = synthetic.with_cap(image, FACE, landmarks, shape, rng)
        if worn == "nothing" or rng.random() < 0.25:
            degrees = rng.uniform(15, 48)
            image[:], landmarks[:] = synthetic.from_above(image, FACE, landmarks, self.poses[index, 0], degrees)
            shape[1] *= np.sqrt(np.cos(np.radians(degrees)))
            self.poses[index, 1] -= 0.7 * degrees  # The warp shows less of a turn than a real camera would.
            self.trust[index, 1] *= 0.3

    @cached_property
    def _cumulative_weights(self) -> Array:
        return np.cumsum(self.weights)

    def columns(self) -> list[Array]:
        return [getattr(self, field.name) for field in fields(self)]

    def subset(self, chosen: Array) -> "FacePatches":
        return FacePatches(*(column[chosen] for column in self.columns()))

    def draw(self, count: int, side: int, jitter: Jitter, rng: np.random.Generator) -> tuple[Array, Array, Array]:
        """Return (count, side, side) windows, the outputs wanted for them (NaN if unknown), and `trust`."""
        chosen = np.searchsorted(self._cumulative_weights, rng.random(count) * self._cumulative_weights[-1])
        own_roll = np.nan_to_num(self.poses[chosen, 2])
        roll = np.clip(rng.normal(0, jitter.roll, count), -40 - own_roll, 40 - own_roll)
        roll *= rng.random(count) < 0.75
        far = rng.random(count) < jitter.extremes
        roll[far] = (rng.choice([-1, 1], count) * rng.uniform(20, _MOST_ROLL, count) - own_roll)[far]
        # A profile that looks down, or is seen from above, is rolled towards its nose.
        yaws = self.poses[chosen, 0]
        bowed = (np.abs(yaws) > _PROFILE_YAW) & (rng.random(count) < 2.5 * jitter.extremes)
        roll[bowed] = (-np.sign(yaws) * rng.uniform(10, 45, count) - own_roll)[bowed]
        maps, mirrored = random_maps(count, jitter, roll, rng)
        windows = render(self.images[chosen], FACE * WINDOW_PER_FACE, maps, side, jitter.hardship, rng, jitter.extremes)

        linear = maps[:, :, :2] / WINDOW_PER_FACE
        wanted = np.zeros((count, Outputs.COUNT), np.float32)
        wanted[:, Outputs.CENTRE] = maps[:, :, 2]
        wanted[:, Outputs.LOG_SIDES] = np.log(self.shapes[chosen] * np.linalg.norm(linear, axis=1))
        landmarks = self.landmarks[chosen] @ linear.transpose(0, 2, 1) + maps[:, None, :, 2]
        landmarks[mirrored] = landmarks[mirrored][:, MIRRORED_LANDMARKS]
        wanted[:, Outputs.LANDMARKS] = landmarks.reshape(count, -1)
        poses = self.poses[chosen] + np.outer(roll, (0, 0, 1))
        poses[mirrored] *= (-1, 1, -1)
        wanted[:, Outputs.POSE] = poses / Outputs.DEGREES
        return windows, wanted, self.trust[chosen]


def _with_background(patch: Image, image: Image, matrix: Array, scenery: Image, rng: np.random.Generator) -> Image:
    """Fill the patch that `matrix` cut from `image` with scenery or a plain grey wherever the image did not reach."""
    inside = cv2.warpAffine(np.full_like(image, 255), matrix, patch.shape, flags=cv2.INTER_NEAREST)
    if rng.random() < 0.2:
        return synthetic.blended(patch, np.full_like(patch, rng.integers(256)), inside)
    side = min(*scenery.shape, rng.integers(_SIDE // 2, 2 * _SIDE))
    top, left = rng.integers(np.subtract(scenery.shape, side) + 1)
    part = scenery[top : top + side, left : left + side]
    soft = np.maximum(inside, cv2.blur(cv2.dilate(inside, np.ones((7, 7), np.uint8)), (7, 7)))
    return synthetic.blended(patch, cv2.resize(part, patch.shape, interpolation=cv2.INTER_LINEAR), soft)


def random_maps(count: int, jitter: Jitter, roll: Array, rng: np.random.Generator) -> tuple[Array, Array]:
    """Return (count, 2, 3) maps from the ideal window to a misplaced one, and which of them mirror.

    Both windows have a side of 1 and are centred on 0.
    """

    def noise(*shape: int) -> Array:
        return np.clip(rng.standard_normal((count, *shape)), -2.2, 2.2)

    cos = np.cos(np.radians(roll))
    sin = np.sin(np.radians(roll))
    linear = np.array([[cos, -sin], [sin, cos]]).transpose(2, 0, 1)
    linear = linear * np.exp(jitter.scale * noise(1, 1) + 0.04 * noise(1, 2))
    mirrored = rng.random(count) < 0.5
    linear[mirrored, 0] *= -1
    return np.concatenate([linear, jitter.shift * noise(2, 1)], 2), mirrored


def render(
    patches: Array,
    window: float,
    maps: Array,
    side: int,
    hardship: float,
    rng: np.random.Generator,
    extremes: float = 0,
) -> Array:
    """Return side×side windows, some degraded, of patches whose ideal window is centred and `window` pixels wide."""
    linear = maps[:, :, :2] * side / window
    shift = side * (0.5 + maps[:, :, 2]) - linear.sum(2) * patches.shape[1] / 2
    matrices = np.concatenate([linear, shift[..., None]], 2)
    views = np.empty((len(patches), side, side), np.uint8)
    for view, patch, matrix in zip(views, patches, matrices, strict=True):
        view[:] = warp(patch, matrix, side)
    return changed(views, hardship, rng, extremes)


def changed(views: Array, hardship: float, rng: np.random.Generator, extremes: float) -> Array:
    """Degrade some of the (N, side, side) views in place, and return them. `Jitter` explains the two shares."""
    changes = [change for change, _ in _CHANGES] + [_occlude_and_degrade, synthetic.overflowing]
    shares = [extremes * times for _, times in _CHANGES] + [hardship, 0.7 * extremes]
    for view, chosen in zip(views, (rng.random((len(views), len(shares))) < shares).tolist(), strict=True):
        for change in compress(changes, chosen):
            view[:] = change(view, rng)
    return views


def _occlude_and_degrade(view: Image, rng: np.random.Generator) -> Image:
    side = len(view)
    draw = rng.random(2)
    if draw[0] < 0.1:  # Put something in front of the face.
        x, y, w, h = (rng.uniform((0, 0, 0.15, 0.15), (0.85, 0.85, 0.45, 0.45)) * side).astype(int)
        view[y : y + h, x : x + w] = view[::-1].T[y : y + h, x : x + w] // 3 + rng.integers(170)
    degraded = degrade(view, rng, blur=side / 32, noise=6)
    if cv2.meanStdDev(degraded[side // 4 : -side // 4, side // 4 : -side // 4])[1] > 5:  # Some contrast is left.
        view = degraded
    if draw[1] < 0.12:  # Let the frame's edge cut the face.
        turned = np.rot90(view, int(rng.integers(4)))
        depth = int(side * rng.uniform(0.1, 0.36))
        turned[:depth] = turned[depth]
    return view
