"""Tests how a labels.csv of portraits is filtered and checked."""

import pytest

from streamd.errors import SourceError
from streamd.evaluation.portraits import landmark_errors, rows_where
from streamd.faces.detectors.registry import load_detector
from streamd.faces.landmarks import LANDMARK_COLUMNS


def test_a_condition_matches_a_word_however_it_was_typed(tmp_path):
    splits = ["test", "Test", "test.", "\uff54\uff45\uff53\uff54", "train"]
    (tmp_path / "a.jpg").touch()
    (tmp_path / "labels.csv").write_text("file,split\n" + "".join(f"a.jpg,{one}\n" for one in splits), "utf-8")
    assert len(rows_where(tmp_path, ["split=test"])) == 4
    with pytest.raises(SourceError, match="no row has part=test"):
        rows_where(tmp_path, ["part=test"])


def test_a_landmark_that_is_not_a_number_is_refused(tmp_path):
    row = {"file": "a.jpg"} | dict.fromkeys(LANDMARK_COLUMNS, "NaN")
    with pytest.raises(SourceError, match="needs numbers"):
        landmark_errors(load_detector("builtin"), tmp_path, [row])
