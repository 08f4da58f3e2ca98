"""`ObjectRecognizer` searches a picture for the catalogue's objects, after Lowe (2004)."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import accumulate
from math import sqrt

import numpy as np

from streamd.arrays import Array, Image
from streamd.counts import Funnel, Stopwatch
from streamd.objects import colour
from streamd.objects.candidate import Candidate, Scene, area_of, within
from streamd.objects.clusters import Clusters
from streamd.objects.found import FoundObject, ObjectPose
from streamd.objects.keypoints import find_features
from streamd.objects.matching import Matcher, Matches
from streamd.objects.model import ObjectModel
from streamd.objects.pictures import Pyramid, colours_at, grey, pixels_in, shrunk, size_of
from streamd.objects.planar import photo_corners, verify_planar
from streamd.objects.rivals import best_for_each_place
from streamd.objects.second_look import places_to_revisit
from streamd.objects.solid.verification import SolidVerifier

STAGES = ("keypoints", "ratio", "clusters", "geometry", "colour")
_MOST_CANDIDATES = 128
_LARGEST_SCENE = 1920 * 1080
_PLANAR_SEARCH = 90_000, 100
_SOLID_SEARCH = 150_000, 75
"""Each pair is the fewest pixels to search, and the pixels for each keypoint that is kept.

A picture is searched at half size, unless that leaves too few pixels. A 3D model needs more keypoints, because they
are all its evidence.
"""
_SECOND_LOOK_FEATURES = 1000
_MOST_FAILURES = 6
"""After this many clusters in a row have failed, the weaker rest are skipped. A busy picture is allowed more."""
_MOST_HUE_MISMATCH = 0.4


@dataclass(frozen=True)
class Methods:
    """Turns the optional steps on and off."""

    expansion: bool = True
    """Use Ferrari's match expansion. For 3D models, let matches to other views support a pose."""
    groups: bool = True
    """Use Hsiao's groups of similar descriptors."""
    colour: bool = True
    second_look: bool = True
    """Search again with denser keypoints where matches agree but prove nothing."""
    twins: bool = True
    """Decide between flat look-alikes on the parts where they differ."""
    agreement: bool = True
    """Refuse a flat object if too much of what is in sight differs from its photo."""


class ObjectRecognizer:
    def __init__(self, models: Sequence[ObjectModel], methods: Methods | None = None) -> None:
        self._models = list(models)
        self._methods = methods or Methods()
        self._views = [view for model in models for view in model.views]
        self._sizes = np.array([(view.width, view.height) for view in self._views])
        self._detectors = sorted({model.detector for model in models})
        firsts = accumulate((len(model.views) for model in models), initial=0)
        self._solids = {
            number: SolidVerifier(model, first)
            for number, (model, first) in enumerate(zip(models, firsts, strict=False))
            if model.kind == "3d"
        }
        if models:
            self._matcher = Matcher(models)
        # Once it has freed a block this large, glibc keeps twice as much for reuse. Otherwise it hands SIFT's
        # pyramid back after every picture, and faulting the pages in again costs as much as filling them.
        np.empty(31 << 20, np.uint8)

    def find(self, bgr: Image, without: str | None = None) -> tuple[list[FoundObject], Funnel]:
        """Return the objects, most inliers first, in the picture's pixels. `without` is the id of one to ignore.

        The funnel counts pictures without `keypoints`, keypoints that fail the `ratio` test, matches in no
        `clusters`, clusters that fail in `geometry`, and candidates of the wrong `colour`.
        """
        funnel = Funnel(candidates=dict.fromkeys(STAGES, 0), seconds=dict.fromkeys(STAGES, 0.0))
        if not self._models or not bgr.size:
            return [], funnel
        watch = Stopwatch()
        picture = shrunk(bgr, _LARGEST_SCENE)
        luma = grey(picture)
        fewest_pixels, pixels_each = _SOLID_SEARCH if self._solids else _PLANAR_SEARCH
        scale = min(max(sqrt(fewest_pixels / pixels_in(luma)), 0.5), 1)
        most = max(round(pixels_in(luma) * scale**2 / pixels_each), 500)
        in_colour = self._methods.colour and picture.ndim == 3 and not colour.is_grey(picture[::8, ::8])
        pyramid = Pyramid(picture if in_colour else luma)
        scene = Scene(pyramid=pyramid, in_colour=in_colour, search_pixel=1 / scale, catalogue_views=len(self._views))
        ignored = next((number for number, model in enumerate(self._models) if model.id == without), -1)

        features = self._features(luma, scale, most)
        if len(features) < 3:
            watch.lap(funnel, "keypoints")
            funnel.reject("keypoints", 1)
            return [], funnel
        candidates, unproven = self._search(features, scene, ignored, funnel, watch)
        proven = [candidate for candidate in candidates if candidate.is_proven]
        for region in places_to_revisit(unproven, proven, self._sizes, scene) if self._methods.second_look else ():
            (left, top), (right, bottom) = region.first, region.last
            features = self._features(luma[top:bottom, left:right], region.scale, _SECOND_LOOK_FEATURES)
            features["xy"] += region.first
            for candidate in proven:
                features = features[~within(candidate.corners, features["xy"])]
            closer = replace(scene, search_pixel=1 / min(region.scale, 1))
            candidates += self._search(features, closer, ignored, funnel, watch)[0]

        # A scene that is nearly all grey can still show an object's colours.
        shown = picture if self._methods.colour else luma
        if shown.ndim == 3:
            candidates = _filter_by_colour(candidates, picture, funnel)
        winners = best_for_each_place(
            candidates,
            self._matcher.owners,
            Pyramid(shown),
            twins=self._methods.twins,
            agreement=self._methods.agreement,
        )
        funnel.reject("geometry", len(candidates) - len(winners))
        watch.lap(funnel, "colour")
        return [self._report(winner, size_of(bgr) / size_of(picture)) for winner in winners], funnel

    def _features(self, luma: Image, scale: float, most: int) -> Array:
        return np.concatenate([find_features(luma, detector, scale, most) for detector in self._detectors])

    def _search(
        self, features: Array, scene: Scene, ignored: int, funnel: Funnel, watch: Stopwatch
    ) -> tuple[list[Candidate], list[Matches]]:
        """Return the candidates that the features give, and the clusters that proved nothing."""
        watch.lap(funnel, "keypoints")
        if not len(features):
            return [], []
        chromas = colour.around(features, scene.pyramid) if scene.in_colour else None
        matches = self._matcher.match(features, chromas, self._methods.groups, ignored)
        funnel.reject("ratio", len(features) - len(np.unique(matches.keypoint)))
        watch.lap(funnel, "ratio")

        clusters = Clusters(matches, self._sizes, 3)
        funnel.reject("clusters", len(matches) - clusters.clustered)
        watch.lap(funnel, "clusters")

        verified = self._verified(clusters, matches, scene, funnel)
        watch.lap(funnel, "geometry")
        return verified

    def _verified(
        self, clusters: Clusters, matches: Matches, scene: Scene, funnel: Funnel
    ) -> tuple[list[Candidate], list[Matches]]:
        owners = self._matcher.owners[matches.view]
        free = np.ones(len(matches), bool)
        candidates: list[Candidate] = []
        unproven = []
        failures = 0
        most_failures = _MOST_FAILURES + len(matches) // 200
        while failures < most_failures and len(candidates) < _MOST_CANDIDATES:
            members = clusters.pop()
            if members is None:
                break
            view = matches.view[members[0]]
            own = owners == owners[members[0]]
            solid = self._solids.get(owners[members[0]])
            expand = self._methods.expansion
            (offered,) = np.nonzero(free & (own if solid and expand else matches.view == view))
            if solid:
                candidate = solid.verify(matches[members], matches[offered], scene)
            else:
                candidate = verify_planar(self._views[view], matches[members], matches[offered], scene, expand)
            if candidate is None or not candidate.is_proven:
                unproven.append(matches[members])
            if candidate is None:
                failures += 1
                funnel.reject("geometry", 1)
                continue
            if candidate.is_proven:
                failures = 0
            candidates.append(candidate)
            # Other objects keep their matches here: a look-alike may fit better yet.
            explained = offered[candidate.explained]
            free[explained] = False
            clusters.withdraw(explained)
        return candidates, unproven

    def _report(self, candidate: Candidate, enlargement: Array) -> FoundObject:
        corners = photo_corners(candidate.placement) if candidate.placement else candidate.corners
        top_left, top_right, bottom_right, bottom_left = ((x, y) for x, y in (corners * enlargement).tolist())
        if pose := candidate.pose:
            x, y = (enlargement * pose.translation).tolist()
            pose = ObjectPose(rotation=pose.rotation, scale=pose.scale * float(enlargement.mean()), translation=(x, y))
        return FoundObject(
            object=self._models[self._matcher.owners[candidate.inliers.view[0]]].id,
            corners=(top_left, top_right, bottom_right, bottom_left),
            inliers=candidate.inliers.count_places(),
            pose=pose,
        )


def _filter_by_colour(candidates: list[Candidate], picture: Image, funnel: Funnel) -> list[Candidate]:
    """Drop candidates of the wrong hue.

    Lower the others' quality by their difference, to decide between look-alikes.
    """
    kept = []
    for candidate in candidates:
        spacing = sqrt(area_of(candidate.corners)) / 48
        around = (candidate.places[:, None] + spacing * (np.indices((3, 3)).reshape(2, -1).T - 1)).reshape(-1, 2)
        seen = colours_at(picture, around).reshape(-1, 9, 3).mean(1)
        if colour.hue_mismatch(candidate.colours, seen) > _MOST_HUE_MISMATCH:
            funnel.reject("colour", 1)
        else:
            kept.append(replace(candidate, quality=candidate.quality * (1 - colour.distance(candidate.colours, seen))))
    return kept
