"""Trains `sex-boosted`: one long stage of Haar stumps, with men as the positives and women as the negatives."""

import logging
from dataclasses import replace
from itertools import islice

import numpy as np
from sklearn.linear_model import LogisticRegression
from tqdm import tqdm

from streamd.arrays import Array
from streamd.cascade.model import CascadeModel, Stage
from streamd.cascade.opencv_xml import write_cascade
from streamd.errors import TrainingError
from streamd.faces.attributes.boosted import BOOSTED_FILE, SIDE, window_of
from streamd.training.boosting import FEWEST_SAMPLES, VALIDATION_SHARE, Samples
from streamd.training.haar_learner import HaarLearner
from streamd.training.methods.portraits import Portraits, load_portraits
from streamd.training.methods.recipe import Recipe

log = logging.getLogger(__name__)

_STUMPS = 400
_MOST_OF_EACH_SEX = 5000


def train(recipe: Recipe) -> None:
    portraits = load_portraits(recipe)
    rng = recipe.rng()
    men, held_men = _windows_of_sex(recipe, portraits, 1, rng)
    women, held_women = _windows_of_sex(recipe, portraits, 0, rng)
    samples = Samples(positives=men, negatives=women, held_positives=held_men, held_negatives=held_women)
    learner = HaarLearner(CascadeModel(width=SIDE, height=SIDE, stages=()))
    stumps = recipe.scaled(_STUMPS, 10)
    rounds = islice(learner.boost(samples, rng), stumps)
    *_, (men_sums, women_sums) = tqdm(rounds, "boosting", stumps, leave=False, disable=None)
    log.info("%.1f%% of validation faces are right", 50 * (np.mean(men_sums > 0) + np.mean(women_sums <= 0)))
    learner.finish_stage(0)

    # AdaBoost's sums are overconfident, so the votes are scaled to log odds (Platt).
    sums = np.append(men_sums, women_sums)[:, None]
    is_man = np.repeat([1, 0], (len(men_sums), len(women_sums)))
    scale = LogisticRegression(fit_intercept=False, class_weight="balanced").fit(sums, is_man).coef_.item()
    trees = learner.cascade.model.stages[0].trees
    votes = [scale * float(np.array(tree.left)) for tree in trees]
    scaled = tuple(replace(tree, left=vote, right=-vote) for tree, vote in zip(trees, votes, strict=True))
    # Only the sum is used, so the threshold lets every window pass.
    stage = Stage(trees=scaled, threshold=-sum(map(abs, votes)) - 1)
    write_cascade(CascadeModel(width=SIDE, height=SIDE, stages=(stage,)), recipe.work / BOOSTED_FILE)
    recipe.install(recipe.work / BOOSTED_FILE)


def _windows_of_sex(recipe: Recipe, portraits: Portraits, sex: int, rng: np.random.Generator) -> tuple[Array, Array]:
    """Return the training windows, mirror images included, and the validation windows of the faces with one label."""
    rows = rng.permutation(np.flatnonzero(portraits.labels.get("sex", np.empty(0)) == sex))
    if len(rows) < FEWEST_SAMPLES:
        raise TrainingError(f"{recipe.data} must hold at least {FEWEST_SAMPLES} faces of each sex")
    windows = np.array([window_of(portraits.faces[row]) for row in rows])
    held = int(len(rows) * VALIDATION_SHARE)
    training = np.vstack([windows[held:], windows[held:, :, ::-1]])
    return training[:_MOST_OF_EACH_SEX], windows[:held]
