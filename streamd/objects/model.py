"""An `ObjectModel` is an enrolled object as plain data, which can be stored or sent as it is."""

from typing import Literal, TypeAlias, get_args

import msgspec
import numpy as np
from msgspec import Struct
from msgspec.structs import replace

from streamd.arrays import Array
from streamd.errors import ModelError

Kind: TypeAlias = Literal["planar", "3d"]
Detector: TypeAlias = Literal["dog", "harris-laplace", "laplacian", "kadir-brady"]
DETECTORS: tuple[Detector, ...] = get_args(Detector)

RECIPE = 3
"""Raise this whenever models are built in another way, so that stored ones are built again."""
_USABLE_RECIPES = (1, RECIPE)
"""Models of these recipes have the same descriptors, so an older one can serve until it is built again."""
DIMENSIONS = 64
FEATURE = np.dtype([("xy", "<f4", 2), ("frame", "<f2", (2, 2)), ("descriptor", "i1", DIMENSIONS)])
"""`frame` maps the keypoint's own axes, in units of its scale σ, to pixels. Pixel (0, 0) spans (0, 0) to (1, 1)."""
POINT = np.dtype([("xyz", "<f4", 3), ("bgr", "u1", 3)])


class Entry(Struct, frozen=True):
    """Describes an object as the catalogue lists it."""

    id: str
    name: str
    kind: Kind
    photos: int
    detector: Detector


class View(Struct, frozen=True):
    """Holds what was taken from one photo of the object."""

    width: int
    height: int
    features: bytes
    """These are `FEATURE` records, in the pixels of `width` and `height`."""
    jpeg: bytes = b""
    """A planar model keeps a small copy of the photo, to compare a candidate with."""
    outline: tuple[tuple[float, float], ...] = ()
    """A planar view is cropped to the object, which has this convex outline. The rest is backdrop."""
    photo: tuple[float, ...] = ()
    """The uncropped photo has this left, top, right and bottom, in the view's pixels."""
    chromas: bytes = b""
    """A view in colour has two bytes for each feature, from `colour.around`."""
    places: bytes = b""
    """A 3D model has a `POINT` for each feature."""
    camera: tuple[float, ...] = ()
    """A 3D model has the camera's rotation, row by row, and then its scale."""

    def feature_array(self) -> Array:
        return np.frombuffer(self.features, FEATURE)


class ObjectModel(Struct, frozen=True):
    id: str
    detector: Detector
    views: tuple[View, ...]
    points: bytes = b""
    """A 3D model has its reconstructed `POINT`s."""
    recipe: int = 0

    @property
    def kind(self) -> Kind:
        return "3d" if self.points else "planar"

    def point_array(self) -> Array:
        return np.frombuffer(self.points, POINT)

    def to_bytes(self) -> bytes:
        return msgspec.msgpack.encode(self)

    @classmethod
    def from_bytes(cls, data: bytes) -> "ObjectModel":
        try:
            model = msgspec.msgpack.decode(data, type=cls)
        except msgspec.DecodeError as error:
            raise ModelError(f"an object's model is damaged: {error}") from None
        if model.recipe not in _USABLE_RECIPES:
            raise ModelError("an object's model was made by another version of streamd")
        if not model.views or any(len(view.features) % FEATURE.itemsize for view in model.views):
            raise ModelError("an object's model is damaged: its features are cut short")
        if any(len(view.chromas) not in (0, 2 * len(view.feature_array())) for view in model.views):
            raise ModelError("an object's model is damaged: its colours are cut short")
        if model.recipe == 1 and model.kind == "planar":
            return replace(model, views=tuple(map(_uncropped, model.views)))
        return model


def _uncropped(view: View) -> View:
    """Say that a view is its whole photo, which recipe 1 took for granted."""
    outline = (0, 0), (view.width, 0), (view.width, view.height), (0, view.height)
    return replace(view, outline=outline, photo=(0, 0, view.width, view.height))
