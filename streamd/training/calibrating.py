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
_TAIL_PAIRS = 20
_LONGEST_TRACK = 12
_MARGIN_DEVIATIONS = 0.5


def track_statistic(scores: Array) -> Array:
    """For (views, photos) scores in time order: the highest threshold at which the track would ever be named."""
    prefixes = range(2, min(len(scores), _LONGEST_TRACK) + 1)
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


def calibrate(recognizer: Recognizer, conditions: Sequence[Condition], weights: str, floor: float = 0) -> Calibration:
    photo, track, spreads, continuity = [], [], [], []
    for condition in conditions:
        vectors = unit(recognizer.embed(condition.faces))
        people, judged = condition.people, np.asarray(vectors.any(1))
        gallery = np.flatnonzero(condition.enrollable & judged)
        scores, strangers = (vectors @ vectors[gallery].T, (people[:, None] != people[gallery]) & judged[:, None])
        if not np.isfinite(scores).all() or not strangers.any() or scores[strangers].std() < 1e-4:
            raise TrainingError(f"the model tells no faces apart on {condition.name}")
        count = len(set(people))
        photo.append(thresholds_from(scores[strangers], count))
        runs = [
            rows[at : at + _LONGEST_TRACK]
            for rows in np.split(np.arange(len(people)), np.flatnonzero(np.diff(condition.tracks)) + 1)
            for at in range(0, len(rows) - 1, _LONGEST_TRACK)
        ]
        statistics = [track_statistic(scores[rows])[strangers[rows].all(0)] for rows in runs]
        track.append(thresholds_from(np.concatenate(statistics), count) if runs else photo[-1])
        spreads.append(scores[strangers].std())
        continuity.append(np.quantile(scores[strangers], 0.95))
        log.info(
            "%s: 1 in 100,000 strangers reaches %.3f in a photo, %.3f in a track",
            condition.name,
            photo[-1][4],
            track[-1][4],
        )
    photos, tracks = (np.max(kind, 0).round(4).tolist() for kind in (photo, track))
    return Calibration(
        weights,
        photos,
        tracks,
        round(_MARGIN_DEVIATIONS * float(max(spreads)), 4),
        round(float(np.median(continuity)), 4),
        floor,
    )
