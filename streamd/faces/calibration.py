"""From the chance that a stranger gets a name to a similarity. docs/identities.md gives the method."""

from math import ceil
from pathlib import Path
from typing import Literal

import msgspec
import numpy as np
from msgspec import Struct

from streamd.errors import ModelError

EXPONENTS = range(1, 16)
"""A calibration gives a similarity for each false-match rate of 10 to the minus these."""


def votes_needed(views: int) -> int:
    """How many of a track's comparable views must agree on a person."""
    return max(2, ceil(0.4 * views))


class Thresholds(Struct, frozen=True):
    name: float
    """The least similarity to a photo that is a vote for its person."""
    margin: float
    """How far that person must be ahead of the next."""
    continuity: float
    """Two views less alike than this are of two people."""


class Calibration(Struct, frozen=True):
    weights: str
    """The fingerprint of the weights that were measured."""
    photo: list[float]
    track: list[float]
    poor: list[float]
    """For views that are not `CLEAR`, in a photo or a track."""
    margin: float
    continuity: float
    allowance: float
    """Strangers elsewhere are more alike than those measured, so the rate aimed at is this many times lower."""
    floor: float = 0
    format: Literal[1] = 1

    def thresholds(self, stranger_rate: float, photos: int, single_view: bool, poor: bool = False) -> Thresholds:
        """A stranger gets a chance with every photo in the gallery, so the rate is shared among them."""
        exponent = -np.log10(stranger_rate / self.allowance / max(photos, 1))
        name = float(np.interp(exponent, EXPONENTS, self.poor if poor else self.photo if single_view else self.track))
        return Thresholds(max(name, self.floor), self.margin, self.continuity)


def read_calibration(path: Path) -> Calibration:
    try:
        calibration = msgspec.json.decode(path.read_bytes(), type=Calibration)
    except (OSError, msgspec.DecodeError) as error:
        raise ModelError(f"{path}: no usable calibration: {getattr(error, 'strerror', error)}") from None
    if not len(calibration.photo) == len(calibration.track) == len(calibration.poor) == len(EXPONENTS):
        raise ModelError(f"{path}: a calibration has {len(EXPONENTS)} thresholds of each kind")
    return calibration
