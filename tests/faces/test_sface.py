"""These tests compare the rebuilt SFace with the same file in plain onnxruntime."""

import cv2
import numpy as np
import pytest

from harness.support import SFACE, shared
from streamd.errors import ModelError
from streamd.faces.cohort import unit
from streamd.faces.recognizers.network import NetworkRecognizer
from streamd.faces.recognizers.sface import SFace
from streamd.models.folder import SHIPPED


@pytest.fixture(autouse=True)
def own_cache(tmp_path, monkeypatch):
    monkeypatch.setattr("streamd.faces.recognizers.sface.cache_dir", lambda: tmp_path)


def test_its_embeddings_are_the_plain_ones_also_from_a_damaged_cache(tmp_path):
    faces = np.array(
        [cv2.resize(cv2.imread(path), (112, 112)) for path in sorted(shared("data/mtfl").rglob("*.jpg"))[:4]]
    )
    fast = SFace(shared(SFACE), "x").embed(faces)
    plain = NetworkRecognizer(shared(SFACE), mirror=False).embed(faces)
    assert (unit(fast) * unit(plain)).sum(1).min() > 0.99
    (cached,) = tmp_path.iterdir()
    assert (SFace(tmp_path / "not needed", "x").embed(faces) == fast).all()
    cached.write_bytes(cached.read_bytes()[:9999])
    assert (SFace(shared(SFACE), "x").embed(faces[:1]) == fast[:1]).all()


def test_another_network_is_refused():
    with pytest.raises(ModelError, match="not SFace"):
        SFace(SHIPPED / "builtin.onnx", "y")
