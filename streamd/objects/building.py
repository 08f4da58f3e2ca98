"""`build_model` makes an object's model from its photos, or says why they are not good enough."""

from collections.abc import Sequence
from contextlib import suppress
from math import sqrt

import numpy as np
from msgspec.structs import replace

from streamd.arrays import Array, Image
from streamd.errors import UnfitPictureError
from streamd.objects import colour
from streamd.objects.backdrop import MOST_ASPECT_RATIO, mask_of, object_outline
from streamd.objects.expansion import Grid
from streamd.objects.keypoints import find_features
from streamd.objects.model import RECIPE, Detector, Kind, ObjectModel, View
from streamd.objects.pictures import corners_of, grey, pixels_in, shrunk, size_of, to_jpeg
from streamd.objects.simulation import STEEP, tilted_features

_VIEW_PIXELS = 640**2
_SEARCH_PIXELS = 380**2
_COPY_PIXELS = 300**2
_MOST_FEATURES = 900
_FEWEST_PLACES = 25
_FEWEST_CELLS = 12
_SHORTEST_SIDE = 32


def build_model(identity: str, pictures: Sequence[Image], kind: Kind, detector: Detector) -> ObjectModel:
    """Build a model from BGR photos. Raise `UnfitPictureError` or `ObjectEnrolmentError` if they will not do."""
    if kind == "3d":
        from streamd.objects.solid.modelling import solid_views  # Only 3D models need SciPy.

        views, points = solid_views(pictures, detector)
        return ObjectModel(id=identity, detector=detector, views=views, points=points, recipe=RECIPE)
    views = tuple(_planar_view(picture, number, detector) for number, picture in enumerate(pictures))
    return ObjectModel(id=identity, detector=detector, views=views, recipe=RECIPE)


def _planar_view(picture: Image, number: int, detector: Detector) -> View:
    height, width = picture.shape[:2]
    if min(width, height) < _SHORTEST_SIDE or max(width, height) > MOST_ASPECT_RATIO * min(width, height):
        raise UnfitPictureError(number, f"is too small or narrow ({width}×{height}); photograph a larger part, closer")
    # What is left of a faint object without its backdrop may be too little, where its edges would do.
    with suppress(UnfitPictureError):
        if (outline := object_outline(picture)) is not None:
            return _view_within(outline, picture, number, detector)
    return _view_within(corners_of(width, height), picture, number, detector)


def _view_within(outline: Array, picture: Image, number: int, detector: Detector) -> View:
    """Return the view of the part of a photo that lies within a convex outline."""
    height, width = picture.shape[:2]
    left, top = np.floor(outline.min(0)).astype(int)
    right, bottom = np.ceil(outline.max(0)).astype(int)
    picture = shrunk(picture[top:bottom, left:right], _VIEW_PIXELS)
    shrinkage = size_of(picture) / (right - left, bottom - top)
    outline = (outline - (left, top)) * shrinkage
    photo = np.array([(-left, -top), (width - left, height - top)]) * shrinkage

    luma = grey(picture)
    mask = mask_of(outline, size_of(picture))
    scale = min(sqrt(_SEARCH_PIXELS / pixels_in(luma)), 1)
    upright = find_features(luma, detector, scale, _MOST_FEATURES, mask)
    view = View(
        width=luma.shape[1],
        height=luma.shape[0],
        features=b"",
        jpeg=to_jpeg(shrunk(picture, _COPY_PIXELS), 90),
        outline=tuple((x, y) for x, y in outline.tolist()),
        photo=tuple(photo.ravel().tolist()),
    )
    places = len(np.unique(upright["xy"], axis=0))
    if places < _FEWEST_PLACES or Grid(view, 128, in_colour=False).cells < _FEWEST_CELLS:
        advice = "photograph a side with print or a pattern, in focus and filling the picture"
        raise UnfitPictureError(number, f"has too little texture ({places} keypoints); {advice}")
    features = np.concatenate([upright, tilted_features(luma, detector, STEEP, mask)])
    return replace(view, features=features.tobytes(), chromas=colour.stored_around(features, picture))
