"""Turns the accepted chance of naming a stranger into thresholds. docs/identities.md gives the method."""

import logging
from math import ceil
from pathlib import Path
from typing import Literal

import msgspec
import numpy as np
from msgspec import Struct

from streamd.arrays import Array
from streamd.errors import ModelError
from streamd.faces.cohort import Cohort, fisher_z, unit

log = logging.getLogger(__name__)

EXPONENTS = range(1, 16)
"""A calibration gives a score for each false-match rate of 10 to the minus these."""
SMALL_FACE = 56
"""Pixels. Two strangers are more alike if both are smaller than this, as on one camera with few pixels."""
UNKNOWN_YAW = 90
"""A face whose yaw is not known counts as a profile, which is the safe side."""
_TURNED_YAWS = (15, 50)
"""Degrees. Two strangers grow more alike as the lesser of their yaws goes from the first of these to the second."""
_TURNED_SHARE = 0.5
_FEWEST_PHOTOS = 36
"""A smaller gallery gets the threshold for this many photos, since a lower one would mostly let in relatives."""
_MISSED_NEWCOMER_RATE = 0.05
"""The share of a newcomer's views that may pass for an awkward view of the person before them."""
_NEAR_MISS_RATE = 0.02
"""The share of strangers' views that may count as a near miss, and so as `unclear` rather than `unknown`."""


def votes_needed(views: int) -> int:
    """Return how many of a track's comparable views must agree on a person."""
    return max(2, ceil(0.4 * views))


class Thresholds(Struct, frozen=True, kw_only=True):
    """Scores are those of `Embeddings.scores`."""

    name: float
    """The least score against a photo that is a vote for its person."""
    small_extra: float = 0
    """What a vote or near miss needs on top if both the face and the photo are under `SMALL_FACE`."""
    near_miss: float
    """A score between this and `name` is too high to call the face a stranger's."""
    margin: float
    """The cosine by which that person must be ahead of the next."""
    same_track: float
    """Two views that score at least this show one person."""
    other_track: float
    """Two good views that score less than this show two people, if the gallery tells them apart too."""
    surely_other_track: float
    """Under this they show two people in any case."""
    most_common: float
    """A face whose `commonness` is higher cannot be told from others of its kind."""
    turned_share: float = _TURNED_SHARE
    """A vote needs up to this share of `name` more if both faces are turned."""
    mean_extra: float | None = None
    """What a vote needs on top against the mean of a person's photos. With None, means give no votes."""

    def turned_extra(self, yaw: Array | float, other_yaw: Array | float) -> Array:
        """Return what a pair of faces needs on top of `name` if both are turned, to whichever side."""
        lesser = np.minimum(np.abs(yaw), np.abs(other_yaw))
        return np.asarray(self.name * np.interp(lesser, _TURNED_YAWS, (0, self.turned_share)))


class Calibration(Struct, frozen=True, kw_only=True):
    weights: str
    """The fingerprint of the weights that were measured."""
    photo: list[float]
    """For each of `EXPONENTS`, the score that strangers reach in one view."""
    track: list[float]
    """The same for the votes of a whole track."""
    small: list[float]
    """The same for either, if the face and the photo are both small."""
    margin: float
    continuity: float
    """Two good views whose cosine is lower show two people."""
    other_track: float
    most_common: float
    cohort: list[bytes]
    """Each cohort face's embedding, as signed bytes at any scale."""
    turned_share: float = _TURNED_SHARE
    mean_extra: list[float] | None = None
    """For each of `EXPONENTS`, how much more strangers score against the mean of a person's photos."""
    format: Literal[2] = 2

    def thresholds(self, stranger_rate: float, photos: int, single_view: bool, means: int = 0) -> Thresholds:
        """A stranger gets a chance with every photo and mean in the gallery, so the rate is shared among them."""
        rate = stranger_rate / max(photos + (means if self.mean_extra else 0), _FEWEST_PHOTOS)
        name = _score_at(rate, self.photo if single_view else self.track)
        return Thresholds(
            name=name,
            small_extra=_score_at(rate, self.small) - name,
            near_miss=min(_score_at(_NEAR_MISS_RATE / max(photos, 1), self.photo), name),
            margin=self.margin,
            same_track=max(_score_at(1e-3, self.small), self.other_track),
            other_track=self.other_track,
            surely_other_track=min(_score_at(_MISSED_NEWCOMER_RATE, self.small), self.other_track),
            most_common=self.most_common,
            turned_share=self.turned_share,
            mean_extra=_score_at(rate, self.mean_extra) if self.mean_extra and means else None,
        )


class _Format(Struct):
    format: int = 1


class _Format1(Struct):
    """Thresholds on the plain cosine, without a cohort."""

    weights: str
    poor: list[float]
    margin: float
    continuity: float
    allowance: float
    floor: float = 0

    def migrated(self) -> Calibration:
        """Take the strictest of its tables, that for poor views, for every view."""
        cosines = np.interp(np.array(EXPONENTS) + np.log10(self.allowance), EXPONENTS, self.poor)
        scores = fisher_z(np.maximum(cosines, self.floor)).tolist()
        return Calibration(
            weights=self.weights,
            photo=scores,
            track=scores,
            small=scores,
            margin=self.margin,
            continuity=self.continuity,
            other_track=float(fisher_z(np.array(self.continuity))),
            most_common=1,
            cohort=[],
        )


def pack_cohort(vectors: Array) -> list[bytes]:
    return [np.round(127 * row / np.abs(row).max()).astype(np.int8).tobytes() for row in vectors]


def unpack_cohort(rows: list[bytes]) -> Cohort:
    return Cohort(unit(np.frombuffer(b"".join(rows), np.int8).reshape(len(rows), -1 if rows else 0).astype(np.float32)))


def read_calibration(path: Path) -> Calibration:
    try:
        content = path.read_bytes()
        if msgspec.json.decode(content, type=_Format).format == 1:
            calibration = msgspec.json.decode(content, type=_Format1).migrated()
            log.warning("%s has no cohort, so its thresholds are the same for all faces; train it again", path)
        else:
            calibration = msgspec.json.decode(content, type=Calibration)
    except (OSError, ValueError) as error:
        raise ModelError(f"{path}: no usable calibration: {getattr(error, 'strerror', error)}") from None
    tables = calibration.photo, calibration.track, calibration.small, calibration.mean_extra or EXPONENTS
    if any(len(table) != len(EXPONENTS) for table in tables):
        raise ModelError(f"{path}: a calibration has {len(EXPONENTS)} thresholds of each kind")
    if len(set(map(len, calibration.cohort))) > 1:
        raise ModelError(f"{path}: its cohort's embeddings differ in length")
    return calibration


def _score_at(rate: float, table: list[float]) -> float:
    return float(np.interp(-np.log10(rate), EXPONENTS, table))
