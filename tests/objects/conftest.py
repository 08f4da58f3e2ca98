import pytest

from harness.scenes import label
from streamd.objects.building import build_model


@pytest.fixture(scope="session")
def models():
    """Return the models of `label(0)` to `label(2)`."""
    return [build_model(str(seed), [label(seed)], "planar", "dog") for seed in range(3)]
