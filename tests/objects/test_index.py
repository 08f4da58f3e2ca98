import numpy as np
import pytest
from scipy.spatial.distance import cdist
from scipy.stats import binom

from streamd.objects.chance import surprise
from streamd.objects.index import Index, exact_neighbours


def descriptors_of(model):
    return model.views[0].feature_array()["descriptor"]


@pytest.mark.parametrize("stored", [1, 31, 32, 33, 700])
def test_the_kernel_agrees_with_scipy(models, stored):
    queries = descriptors_of(models[0])[:60]
    known = descriptors_of(models[1])[:stored]
    rows, squares = exact_neighbours(queries, known, 5)
    truth = cdist(queries, known, "sqeuclidean")
    count = min(stored, 5)
    assert (squares[:, :count] == np.sort(truth)[:, :count]).all()
    assert (np.take_along_axis(truth, rows[:, :count], 1) == squares[:, :count]).all()
    assert (rows[:, count:] == -1).all()


def test_the_tree_finds_nearly_all_near_neighbours(models):
    known = np.concatenate(list(map(descriptors_of, models)))
    queries = known[::10] + np.random.default_rng(0).integers(-5, 6, known[::10].shape, np.int8)
    assert (Index(known).search(queries, 1)[1] == exact_neighbours(queries, known, 1)[1]).mean() > 0.97


def test_a_tree_of_identical_descriptors():
    rows, squares = Index(np.ones((2000, 64), np.int8)).search(np.ones((1, 64), np.int8), 3)
    assert len(set(rows[0])) == 3 and not squares.any()


@pytest.mark.parametrize(
    ("successes", "trials", "chance"), [(5, 200, 0.001), (30, 40, 0.05), (7, 7, 0.1), (1, 50, 0.1)]
)
def test_surprise_is_a_close_bound(successes, trials, chance):
    exact = -np.log10(binom.sf(successes - 1, trials, chance))
    assert exact - 1 < surprise(successes, trials, chance) <= exact + 1e-9
