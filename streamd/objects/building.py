"""`build_model` makes an object's model from its photos, or says why they are not good enough."""

from collections.abc import Sequence
from math import sqrt

import numpy as np

from streamd.arrays import Image
from streamd.errors import UnfitPictureError
from streamd.objects.expansion import Grid
from streamd.objects.keypoints import find_features
from streamd.objects.model import RECIPE, Detector, Kind, ObjectModel, View
from streamd.objects.pictures import grey, pixels_in, shrunk, to_jpeg
from streamd.objects.simulation import STEEP, tilted_features

_VIEW_PIXELS = 640**2
_SEARCH_PIXELS = 380**2
_COPY_PIXELS = 300**2
_MOST_FEATURES = 900
_FEWEST_PLACES = 25
_FEWEST_CELLS = 12
_SHORTEST_SIDE = 32
_MOST_ASPECT_RATIO = 12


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
    if min(width, height) < _SHORTEST_SIDE or max(width, height) > _MOST_ASPECT_RATIO * min(width, height):
        raise UnfitPictureError(number, f"is too small or narrow ({width}×{height}); photograph a larger part, closer")
    picture = shrunk(picture, _VIEW_PIXELS)
    luma = grey(picture)
    scale = min(sqrt(_SEARCH_PIXELS / pixels_in(luma)), 1)
    upright = find_features(luma, detector, scale, _MOST_FEATURES)
    height, width = luma.shape
    small_jpeg = to_jpeg(shrunk(picture, _COPY_PIXELS), 90)
    places = len(np.unique(upright["xy"], axis=0))
    if (
        places < _FEWEST_PLACES
        or Grid(View(width=width, height=height, features=b"", jpeg=small_jpeg), 128).cells < _FEWEST_CELLS
    ):
        advice = "photograph a side with print or a pattern, in focus and filling the picture"
        raise UnfitPictureError(number, f"has too little texture ({places} keypoints); {advice}")
    features = np.concatenate([upright, tilted_features(luma, detector, STEEP)])
    return View(width=width, height=height, features=features.tobytes(), jpeg=small_jpeg)
