"""From strangers' scores to a threshold for every false-match rate. The worst condition decides."""

import logging
from collections.abc import Sequence

import numpy as np
from scipy.special import ndtri

from streamd.arrays import Array
from streamd.errors import TrainingError
from streamd.faces.calibration import EXPONENTS, Calibration, votes_needed
from streamd.faces.embedder import unit
from streamd.faces.recognizers import Recognizer
from streamd.training.impostors import Condition

log = logging.getLogger(__name__)

_DEVIATIONS = -ndtri(10.0 ** -np.array(EXPONENTS))
_TAIL_PAIRS, _FEWEST_PEOPLE = 20, 3
_LONGEST_TRACK = 12
_MARGIN_DEVIATIONS = 0.5
_ALLOWANCES, _SUBSPACE_ALLOWANCE = {"sface": 3, "builtin": 30, "onnx": 30}, 1000
"""The weaker a recognizer, the more it goes by light and pose, and the further its tail departs from the fit."""
SFACE_FLOOR = 0.473
"""SFace's similarity at one false match in 100,000 on clean photos."""


def track_statistic(scores: Array) -> Array:
    """For (views, photos) scores in time order: the highest threshold at which the track would ever be named."""
    prefixes = range(2, len(scores) + 1)
    return np.asarray(np.max([np.sort(scores[:n], 0)[-votes_needed(n)] for n in prefixes], 0))


def thresholds_from(scores: Array, people: int) -> Array:
    """One for each of `EXPONENTS`.

    Rates too small to count are extrapolated: the arctanh of a cosine is close to normal. Its spread is
    widened to fit the furthest tail that enough pairs of people support.
    """
    z = np.arctanh(scores.clip(-0.9999, 0.9999))
    tail = min(_TAIL_PAIRS / (people * (people - 1) / 2), 0.05)
    spread = max(z.std(), (np.quantile(z, 1 - tail) - z.mean()) / -ndtri(tail))
    return np.asarray(np.tanh(z.mean() + spread * _DEVIATIONS))


def calibrate(recognizer: Recognizer, conditions: Sequence[Condition], weights: str, name: str) -> Calibration:
    photo, track, poor, spreads, continuity, kin = [], [], [], [], [], []
    for condition in conditions:
        vectors = unit(recognizer.embed(condition.faces))
        judged = np.asarray(vectors.any(1))
        gallery = np.flatnonzero(condition.enrolled & judged)
        scores = vectors @ vectors[gallery].T
        strangers = (condition.people[:, None] != condition.people[gallery]) & judged[:, None]
        if not np.isfinite(scores).all() or not strangers.any() or scores[strangers].std() < 1e-4:
            raise TrainingError(f"the model tells no faces apart on {condition.name}")
        spreads.append(scores[strangers].std())
        continuity.append(np.quantile(scores[strangers], 0.95))
        if len(own := scores[(condition.people[:, None] == condition.people[gallery]) & (scores < 0.9999)]):
            kin.append(np.quantile(own, 0.02))
        for clear in (True, False):
            rows = np.flatnonzero((condition.clear == clear) & judged)
            if (people := len(set(condition.people[rows]))) < _FEWEST_PEOPLE:
                continue
            single = thresholds_from(scores[rows][strangers[rows]], people)
            statistics = [track_statistic(scores[run])[strangers[run[0]]] for run in _runs(rows, condition.tracks)]
            several = thresholds_from(np.concatenate(statistics), people) if statistics else single
            poor += [single, several]
            if clear:
                photo.append(single)
                track.append(several)
            kind = f"{condition.name}, {'clear' if clear else 'poor'} views"
            log.info("%s: 1 in 100,000 strangers reaches %.3f in a photo, %.3f in a track", kind, single[4], several[4])
    if not photo:
        raise TrainingError(f"fewer than {_FEWEST_PEOPLE} people are clear enough to calibrate on")
    photos, tracks, poors = (np.max(kind, 0).round(4).tolist() for kind in (photo, track, poor))
    margin = round(_MARGIN_DEVIATIONS * float(max(spreads)), 4)
    # A weak recognizer must not split one person's track at every turn of the head.
    apart = round(float(min([np.median(continuity), *kin])), 4)
    allowance = _ALLOWANCES.get(name, _SUBSPACE_ALLOWANCE)
    return Calibration(weights, photos, tracks, poors, margin, apart, allowance, SFACE_FLOOR if name == "sface" else 0)


def _runs(rows: Array, tracks: Array) -> list[Array]:
    """The rows of each track, in pieces of two to `_LONGEST_TRACK`."""
    whole = np.split(rows, np.flatnonzero(np.diff(tracks[rows])) + 1)
    return [own[at : at + _LONGEST_TRACK] for own in whole for at in range(0, len(own) - 1, _LONGEST_TRACK)]
