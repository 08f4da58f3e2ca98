"""Tests the parts of the `builtin` recognizer's training. test_recipes.py runs the whole recipe."""

import numpy as np
import onnx

from streamd.faces.cohort import unit
from streamd.models.folder import SHIPPED
from streamd.training.face_blending import Blender
from streamd.training.face_collection import held_out_photos, training_photos
from streamd.training.teacher_data import rows_of_others


def test_no_photo_that_calibrates_or_tests_is_trained_on(tmp_path):
    kept = ["lfw/a.jpg", "mtfl/a.jpg", "fairface_more/800.jpg", "fiw/F1/MID1/a.jpg", "cfp/150/profile/a.jpg"]
    left_out = ["fiw/F2/MID1/a.jpg", "cfp/151/profile/a.jpg", *(f"fairface_more/{n}.jpg" for n in range(800))]
    for name in kept + left_out:
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).touch()
    (tmp_path / "lfw/labels.csv").write_text("file,person,fold\na.jpg,a,5\nb.jpg,b,6\nc.jpg,c,7\n")
    (tmp_path / "mtfl/labels.csv").write_text("file,split\na.jpg,train\nb.jpg,test\n")
    rows = "".join(f"{number}.jpg,20-29,Male,Black\n" for number in range(801))
    (tmp_path / "fairface_more/labels.csv").write_text("file,age,gender,group\n" + rows)
    assert training_photos(tmp_path) == [tmp_path / name for name in kept]
    assert held_out_photos(tmp_path) == [tmp_path / "lfw/b.jpg", tmp_path / "lfw/c.jpg"]


def test_other_photos_of_people_who_are_held_out_are_dropped():
    rng = np.random.default_rng(0)
    vectors = unit(rng.normal(size=(5000, 128)))
    held_out = unit(vectors[[7, 4500]] + unit(rng.normal(size=(2, 128))))
    assert set(range(5000)) - set(rows_of_others(vectors, held_out)) == {7, 4500}


def test_blends_hold_nothing_of_the_dropped_faces():
    faces = np.random.default_rng(0).integers(1, 256, (20, 112, 112, 3), np.uint8)
    other_faces = faces.copy()
    other_faces[::2] = 255 - faces[::2]
    rows = np.arange(1, 20, 2)
    first, second = (
        [Blender(some, rows).invent(np.random.default_rng(seed)) for seed in range(10)] for some in (faces, other_faces)
    )
    assert np.array_equal(first, second)
    assert len({blend.tobytes() for blend in first}) == 10


def test_the_shipped_weights_cannot_overflow_without_vnni():
    """AVX2 adds two products of a byte and a weight in 16 bits, and saturates."""
    tensors = map(onnx.numpy_helper.to_array, onnx.load(SHIPPED / "builtin.onnx").graph.initializer)
    weights = [tensor for tensor in tensors if tensor.dtype == np.int8 and tensor.ndim > 1]
    assert sum(tensor.size for tensor in weights) > 2_000_000
    assert 2 * 255 * max(np.abs(tensor.astype(int)).max() for tensor in weights) < 2**15
