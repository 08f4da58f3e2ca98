"""These functions say how unlikely it is that matches agree by accident, after Lowe (2001).

The answer is a surprise, which is -log₁₀ of the probability.
"""

from math import log, log10, pi

_CHANCE_OF_ANGLE_AND_SCALE = 0.1
"""This share of wrong matches has about the right angle and scale."""


def surprise(successes: float, trials: float, chance: float) -> float:
    """Return the surprise of so many successes or more. It is Chernoff's bound, so it is never too high."""
    if successes <= 0 or successes <= trials * chance:
        return 0.0
    trials = max(trials, successes)
    share = successes / trials
    rest = (1 - share) * log((1 - share) / (1 - chance)) if share < 1 else 0.0
    return trials * (share * log(share / chance) + rest) / log(10)


def surprise_of_inliers(inliers: int, candidates: int, tolerance: float, area: float, views: int) -> float:
    """Return the surprise that `inliers` of `candidates` matches agree with one pose.

    `candidates` counts the object's matches within its outline, which covers `area` pixels. The first three inliers
    only fix the pose. Each of the catalogue's `views` is one more chance of an accident.
    """
    chance = min(pi * tolerance**2 / max(area, 1), 1) * _CHANCE_OF_ANGLE_AND_SCALE
    return surprise(inliers - 3, candidates - 3, chance) - log10(views)
