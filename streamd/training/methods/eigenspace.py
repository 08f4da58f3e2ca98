"""Trains a verifier on Moghaddam and Pentland's density in face space, divided by a density of non-faces.

The paper has no model of non-faces, and fits its Gaussians to the faces alone. Here that fit is only the start:
gradient descent then maximises the likelihood of each pattern's class, on bootstrapped non-faces.
"""

from functools import partial

from streamd.faces.verifiers.patterns import FINE
from streamd.training.methods.gaussians import LikelihoodRatio
from streamd.training.methods.patterns import FOR_GAUSSIANS, train_on_patterns
from streamd.training.methods.recipe import Recipe

_CLUSTERS = 6
_DIMENSIONS = 48


def train(recipe: Recipe) -> None:
    make_net = partial(LikelihoodRatio, _CLUSTERS, _DIMENSIONS, FINE.pixels)
    train_on_patterns(recipe, "eigenspace", make_net, FOR_GAUSSIANS, prefit=LikelihoodRatio.fit)
