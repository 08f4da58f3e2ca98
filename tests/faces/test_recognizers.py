import hashlib
import threading
from dataclasses import replace
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import cv2
import numpy as np
import pytest
from click.testing import CliRunner

from streamd.cli.models import models
from streamd.errors import ModelError
from streamd.faces.calibration import read_calibration
from streamd.faces.recognizers import NAMES
from streamd.models import folder
from tests.support import SFACE, analyze, of_type, shared, streamd

SHIPPED = [name for name in NAMES if name != "onnx"]


@pytest.mark.parametrize("name", SHIPPED)
def test_a_gallery_of_one_photo_names_her_and_not_the_stranger(tmp_path, sample, portraits, name):
    streamd("people", "add", "Eileen", sample[0])  # before SFace is there: changing recognizer needs no re-enrolment
    if name == "sface":
        streamd("models", "add", shared(SFACE))
    cv2.imwrite(str(tmp_path / "her.jpg"), portraits[0][20:400, 40:])
    cv2.imwrite(str(tmp_path / "stranger.jpg"), portraits[1])
    events = of_type(analyze(tmp_path, *(() if name == "sface" else ("--recognizer", name))), "identity")
    assert [(event["name"], event["recognizer"]) for event in events] == [("Eileen", name), (None, name)]


@pytest.mark.parametrize("name", SHIPPED)
@pytest.mark.parametrize("single_view", [False, True])
def test_thresholds_rise_with_the_gallery_and_with_caution(name, single_view):
    calibration = read_calibration(folder.SHIPPED / f"{name}.json")
    least, default, large, careful = (
        calibration.thresholds(rate, photos, single_view).name
        for rate, photos in ((0.1, 1), (1e-3, 100), (1e-3, 10_000), (1e-7, 100))
    )
    assert least <= default < large < careful < 1
    assert name != "sface" or least >= 0.473


def test_the_builtin_model_is_small():
    assert (folder.SHIPPED / "builtin.onnx").stat().st_size <= 5_000_000


def test_fetch_installs_only_what_has_the_pinned_checksum(tmp_path, monkeypatch):
    content = np.random.default_rng(0).bytes(5000)
    known = replace(folder.KNOWN[0], size=len(content), sha256=hashlib.sha256(content).hexdigest())
    served = tmp_path / known.origin / known.name
    served.parent.mkdir(parents=True)
    monkeypatch.setattr(folder, "KNOWN", (known,))
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=tmp_path)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        monkeypatch.setenv("HF_ENDPOINT", f"http://127.0.0.1:{server.server_port}")
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        with pytest.raises(ModelError, match="404"):
            folder.fetch(known)
        for wrong in (content[:-1], content + b"x", content[::-1]):
            served.write_bytes(wrong)
            with pytest.raises(ModelError, match="checksum"):
                folder.fetch(known)
        assert folder.installed("sface") is None
        served.write_bytes(content)
        assert CliRunner().invoke(models, ["fetch"]).exit_code == 0
        server.shutdown()
    assert folder.installed("sface").read_bytes() == content


def test_add_refuses_other_files(sample):
    assert "is none of" in streamd("models", "add", sample[0], status=1).stderr
