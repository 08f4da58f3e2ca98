"""Measures strangers' scores, and gives a threshold for every false-match rate. The worst condition decides."""

import logging
from collections import defaultdict
from math import comb
from typing import TypeAlias

import numpy as np
from scipy.special import ndtri

from streamd.arrays import Array
from streamd.errors import TrainingError
from streamd.faces.calibration import EXPONENTS, Calibration, pack_cohort, unpack_cohort, votes_needed
from streamd.faces.cohort import Cohort, Embeddings, unit
from streamd.faces.recognizers import Recognizer
from streamd.training.impostors import CalibrationFaces, Condition

log = logging.getLogger(__name__)

_TAIL_PAIRS = 100
_FEWEST_PEOPLE = 3
_LONGEST_TRACK = 12
_MARGIN_DEVIATIONS = 0.5
Caution: TypeAlias = float | Array
"""Rates are aimed this many powers of ten too low. An array has one value for each of `EXPONENTS`."""


def track_statistic(scores: Array) -> Array:
    """For (views, photos) scores in time order, return the highest threshold at which the track is ever named."""
    prefixes = range(2, len(scores) + 1)
    return np.asarray(np.max([np.sort(scores[:n], 0)[-votes_needed(n)] for n in prefixes], 0))


def thresholds_from(scores: Array, pairs: int, caution: Caution = 0) -> Array:
    """Return a threshold for each of `EXPONENTS`.

    Rates too small to count are extrapolated from a normal distribution. Its spread is widened to fit the furthest
    tail that the number of different `pairs` of people supports.
    """
    tail = min(_TAIL_PAIRS / pairs, 0.05)
    spread = max(scores.std(), (np.quantile(scores, 1 - tail) - scores.mean()) / -ndtri(tail))
    return np.asarray(scores.mean() - spread * ndtri(10.0 ** -(np.array(EXPONENTS) + caution)))


def calibrate(
    recognizer: Recognizer, faces: CalibrationFaces, weights: str, caution: Caution = 0, with_means: bool = False
) -> Calibration:
    """`weights` is the fingerprint of the recognizer's file. `with_means` lets the mean of a person's photos vote."""
    cohort_vectors = unit(recognizer.embed(faces.cohort))
    if not np.isfinite(cohort_vectors).all():
        raise TrainingError("the model gives values that are not numbers")
    packed = pack_cohort(cohort_vectors[cohort_vectors.any(1)])
    cohort = unpack_cohort(packed)
    measured = [_Measurement(c, cohort.locate(unit(recognizer.embed(c.faces)))) for c in faces.conditions]
    usable = [measurement for measurement in measured if measurement.people >= _FEWEST_PEOPLE]
    if not usable:
        raise TrainingError(f"fewer than {_FEWEST_PEOPLE} people are clear enough to calibrate on")
    most_common = _most_common(usable)
    # Faces that are too common are never named, so they have no say in the thresholds.
    tables = np.array([measurement.thresholds(caution, most_common) for measurement in usable]).round(4)
    # A real camera counts for faces of any size, since nothing else shows what one room and its light do.
    is_large = np.array([m.condition.is_video or not m.condition.is_small for m in usable])
    photo, track = (tables[is_large] if is_large.any() else tables).max(0).tolist()
    small = tables.max((0, 1)).tolist()

    # A weak recognizer must not take one person for two at every turn of the head.
    with_pairs = [m for m in usable if m.is_own.any()]
    with_pairs = [m for m in with_pairs if m.condition.is_video] or with_pairs
    own_cosines = [np.quantile(m.cosines[m.is_own], 0.02) for m in with_pairs]
    own_scores = [np.quantile(m.scores[m.is_own], 0.02) for m in with_pairs]
    strangers_cosine = np.median([np.quantile(m.cosines[m.is_stranger], 0.95) for m in usable])
    spread = max(m.cosines[m.is_stranger].std() for m in usable)
    return Calibration(
        weights=weights,
        photo=photo,
        track=track,
        small=small,
        margin=round(_MARGIN_DEVIATIONS * float(spread), 4),
        continuity=round(float(min([strangers_cosine, *own_cosines])), 4),
        other_track=round(float(min([small[2], *own_scores])), 4),
        most_common=round(most_common, 4),
        cohort=packed,
        mean_extra=_mean_extra(usable, cohort, caution) if with_means else None,
    )


class _Measurement:
    """Every face of one condition, compared with that condition's gallery."""

    def __init__(self, condition: Condition, embeddings: Embeddings) -> None:
        judged = np.asarray(embeddings.vectors.any(1))
        people = condition.people[judged]
        probes = embeddings[judged]
        enrolled = condition.enrolled[judged]
        self.condition = condition
        self.people = len(set(people)) if enrolled.any() else 0
        self.commonness = probes.commonness()
        self.cosines = probes.vectors @ probes.vectors[enrolled].T
        self.scores = probes.scores(probes[enrolled])
        cameras = condition.cameras[judged]
        is_compared = cameras[:, None] == cameras[enrolled]
        self.is_stranger = is_compared & (people[:, None] != people[enrolled])
        self.is_own = is_compared & ~self.is_stranger & (self.cosines < 0.9999)
        self._pairs = max(sum(comb(len(set(people[cameras == camera])), 2) for camera in set(cameras)), 1)
        self._probes = probes
        self._people = people
        self._cameras = cameras
        self._enrolled = enrolled
        self._tracks = condition.tracks[judged]
        if self.people >= _FEWEST_PEOPLE and not self.cosines[self.is_stranger].std() > 1e-4:
            raise TrainingError(f"the model tells no faces apart on {condition.name}")

    def thresholds(self, caution: Caution, most_common: float) -> tuple[Array, Array]:
        """Return the thresholds for one view, and for a track."""
        can_be_named = self.commonness <= most_common
        counts = self.is_stranger & can_be_named[:, None] & can_be_named[self._enrolled]
        photo = thresholds_from(self.scores[counts], self._pairs, caution)
        statistics = [track_statistic(self.scores[run])[self.is_stranger[run[0]]] for run in _runs(self._tracks)]
        track = thresholds_from(np.concatenate(statistics), self._pairs, caution) if statistics else photo
        log.info("%s: 1 stranger in 10,000 scores %.3f, in a track %.3f", self.condition.name, photo[3], track[3])
        return photo, track

    def mean_extra(self, cohort: Cohort, caution: Caution) -> Array | None:
        """Return how much higher the thresholds are for means than for their photos, or None if there are too few."""
        columns = defaultdict(list)
        for column, owner in enumerate(zip(self._people[self._enrolled], self._cameras[self._enrolled], strict=True)):
            columns[owner].append(column)
        groups = [own for own in columns.values() if len(own) > 1]
        if len(groups) < _FEWEST_PEOPLE:
            return None
        photos = self._probes.vectors[self._enrolled]
        means = cohort.locate(unit(np.array([photos[own].sum(0) for own in groups])))
        of_means = self._probes.scores(means)[self.is_stranger[:, [own[0] for own in groups]]]
        grouped = np.concatenate(groups)
        of_photos = self.scores[:, grouped][self.is_stranger[:, grouped]]
        return np.asarray(
            thresholds_from(of_means, self._pairs, caution) - thresholds_from(of_photos, self._pairs, caution)
        )


def _mean_extra(measurements: list[_Measurement], cohort: Cohort, caution: Caution) -> list[float] | None:
    """Return the worst condition's. Averaging also brings out what one camera adds to all its faces."""
    extras = [extra for m in measurements if (extra := m.mean_extra(cohort, caution)) is not None]
    return np.max(extras, 0).clip(0).round(4).tolist() if extras else None


def _most_common(measurements: list[_Measurement]) -> float:
    """Return the commonness that two in three infants exceed, but that hardly any other face does."""
    infants = [np.quantile(m.commonness, 1 / 3) for m in measurements if m.condition.is_infants]
    others = np.concatenate([m.commonness for m in measurements if not m.condition.is_infants])
    return float(max(*infants, np.quantile(others, 0.99))) if infants else 1.0


def _runs(tracks: Array) -> list[Array]:
    """Return the rows of each track, in pieces of two to `_LONGEST_TRACK`."""
    whole = np.split(np.arange(len(tracks)), np.flatnonzero(np.diff(tracks)) + 1)
    return [own[at : at + _LONGEST_TRACK] for own in whole for at in range(0, len(own) - 1, _LONGEST_TRACK)]
