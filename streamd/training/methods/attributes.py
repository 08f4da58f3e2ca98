"""Trains attribute, simile and verification classifiers (Kumar, Berg, Belhumeur and Nayar, 2009).

Attributes see all regions at once, where the paper selects some for each. The verification classifier is
the likelihood ratio of `bayesian`, on traits in place of pixels.
"""

import numpy as np
from sklearn.decomposition import PCA
from sklearn.linear_model import LogisticRegression, Ridge
from tqdm import tqdm

from streamd.arrays import Array
from streamd.errors import TrainingError
from streamd.faces.recognizers.regions import region_features
from streamd.faces.recognizers.traits import TRAITS_FILE, Traits, affine
from streamd.training.degrade import degrade
from streamd.training.methods.portraits import Portraits, load_portraits
from streamd.training.methods.recipe import Recipe
from streamd.training.public_faces import public_faces
from streamd.training.recognizers import install_calibrated, with_small_cohort
from streamd.training.subspaces import DIMENSIONS, likelihood_ratio_axes

_COMPONENTS = 110
_REFERENCE_PEOPLE = 60
_FEWEST_EXAMPLES = 5
_SHRINKAGE = 0.05


def train(recipe: Recipe) -> None:
    traits = fit_traits(load_portraits(recipe), recipe.rng())
    faces = with_small_cohort(public_faces(recipe.data, recipe.seed))
    install_calibrated("attributes", traits.save, faces, recipe.out / TRAITS_FILE)


def fit_traits(portraits: Portraits, rng: np.random.Generator) -> Traits:
    """Fit the classifiers. Each face is used twice: as it is, and as a poor camera would show it."""
    people = np.tile(portraits.people, 2)
    labels = {name: np.tile(values, 2) for name, values in portraits.labels.items()}
    named = people != ""
    if np.count_nonzero(portraits.people) - len(set(people[named])) < _FEWEST_EXAMPLES:
        raise TrainingError("verification is learned from people with several photos, and there are too few")
    degraded = np.array([degrade(face, rng, blur=2) for face in portraits.faces])
    regions = [
        np.vstack(both) for both in zip(region_features(portraits.faces), region_features(degraded), strict=True)
    ]
    count = min(_COMPONENTS, named.sum() // 8)
    components = [PCA(count, svd_solver="covariance_eigh").fit(region[named]).components_.T for region in regions]
    points = np.hstack([region @ axes for region, axes in zip(regions, components, strict=True)])

    names = [
        name for name, values in labels.items() if min((values == 0).sum(), (values == 1).sum()) >= _FEWEST_EXAMPLES
    ]
    attributes = [_fit_attribute(points, labels[name]) for name in tqdm(names, "attributes", leave=False, disable=None)]
    classifiers = np.column_stack([*attributes, _fit_similes(points[named], people[named], count)])

    traits = affine(points[named], classifiers)
    mean = traits.mean(0)
    spread = traits.std(0)
    axes = likelihood_ratio_axes((traits - mean) / spread, people[named], DIMENSIONS, _SHRINKAGE).T / spread[:, None]
    return Traits(
        components=components, classifiers=classifiers, names=names, verification=np.vstack([axes, -mean @ axes])
    )


def _fit_attribute(points: Array, labels: Array) -> Array:
    """Fit a logistic regression to the labels that are known. Return its weights, with the bias last."""
    known = np.isfinite(labels)
    mean = points.mean(0)
    model = LogisticRegression(C=0.1, class_weight="balanced", max_iter=300).fit(points[known] - mean, labels[known])
    return np.append(model.coef_, model.intercept_ - model.coef_ @ mean)


def _fit_similes(points: Array, people: Array, per_region: int) -> Array:
    """For each region and each of the people with most photos, fit a classifier of that person against the rest."""
    names, counts = np.unique(people, return_counts=True)
    is_reference = people[:, None] == names[np.argsort(-counts, kind="stable")[:_REFERENCE_PEOPLE]]
    similes = []
    for first in range(0, points.shape[1], per_region):
        region = points[:, first : first + per_region]
        model = Ridge(len(region) * float(region.var(0).mean())).fit(region, is_reference)
        weights = np.zeros((points.shape[1] + 1, is_reference.shape[1]))
        weights[first : first + per_region] = model.coef_.T
        weights[-1] = model.intercept_
        similes.append(weights)
    return np.hstack(similes)
