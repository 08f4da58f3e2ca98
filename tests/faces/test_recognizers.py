import hashlib
import json
import re
import shutil
import subprocess
import sys
import threading
from dataclasses import replace
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import cv2
import numpy as np
import pytest
from click.testing import CliRunner
from msgspec import structs

from harness.support import SFACE, analyze, of_type, shared, streamd
from streamd.cli.models import models
from streamd.config.paths import model_dir
from streamd.config.schema import DEFAULT_STRANGER_RATE
from streamd.datasets.labelled import people_in, read_rows
from streamd.datasets.subjects import find_subjects
from streamd.errors import ModelError
from streamd.evaluation.recognition import open_set, vectors_of
from streamd.faces.alignment import TEMPLATE, align
from streamd.faces.calibration import read_calibration, unpack_cohort
from streamd.faces.cohort import Cohort, unit
from streamd.faces.crops import FaceCrop
from streamd.faces.embedder import Embedder
from streamd.faces.matching import Index
from streamd.faces.recognizers import NAMES, sface_advice
from streamd.models import folder
from streamd.pipeline.enrolment import Enroller
from streamd.store.faces import StoredFace
from streamd.store.gallery import Gallery
from streamd.store.indexing import load_index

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
    assert least <= default < large < careful
    assert calibration.thresholds(1e-3, 1, single_view).name == calibration.thresholds(1e-3, 36, single_view).name


def test_a_score_is_lower_for_a_kind_of_face_that_is_common():
    rng = np.random.default_rng(0)

    def faces(count, shared_part):
        return unit(rng.normal(size=(count, 128)) + shared_part * np.eye(128)[0])

    cohort = Cohort(np.vstack([faces(3000, 0), faces(1000, 11)]))
    common, distinct = (cohort.locate(faces(400, shared_part)) for shared_part in (11, 0))
    others = ~np.eye(400, dtype=bool)
    assert (common.vectors @ common.vectors.T)[others].mean() > 0.45
    for kind in (common, distinct):
        assert np.quantile(kind.scores(kind)[others], 0.999) < 0.3
    assert common.commonness().min() > distinct.commonness().mean()


@pytest.mark.parametrize("name", ["sface", "builtin"])
def test_strangers_of_ones_own_group_get_no_name(tmp_path, name):
    streamd("models", "add", shared(SFACE))
    folder = shared("data/fairface")
    children = [folder / row["file"] for row in read_rows(folder) if row["age"] == "3-9"]
    for number, photo in enumerate(children[:16]):
        (tmp_path / str(number)).mkdir()
        shutil.copyfile(photo, tmp_path / str(number) / photo.name)
    streamd("people", "import", tmp_path, status=None)
    verdicts = of_type(analyze(*children[16:], "--recognizer", name), "identity")
    assert len(verdicts) > 150
    assert sum(event["status"] == "known" for event in verdicts) <= 2
    assert all(event["similarity"] >= event["threshold"] for event in verdicts if event["name"])


def test_a_calibration_of_format_1_is_no_laxer_than_it_was(tmp_path):
    table = np.linspace(0.3, 0.8, 15)
    old = {"weights": "w", "photo": table - 0.05, "track": table - 0.04, "poor": table, "margin": 0.05}
    old |= {"continuity": 0.2, "allowance": 100.0, "floor": 0, "format": 1}
    (tmp_path / "old.json").write_text(json.dumps(old, default=list))
    calibration = read_calibration(tmp_path / "old.json")
    cohort = unpack_cohort(calibration.cohort)
    index = Index(
        version=0, people=["a"], starts=np.array([0]), photos=np.array([1]), vectors=np.eye(1, 4, dtype=np.float32)
    )
    match = index.match(cohort.locate(index.vectors), cohort, calibration.thresholds(1e-3, 100, True))
    assert (match.reject_reason, match.threshold) == (None, pytest.approx(table[6]))


def test_what_lies_outside_the_picture_is_black_after_alignment():
    face = align(np.full((60, 60), 200, np.uint8), TEMPLATE - 26)
    assert face[30:80, 30:80].min() == 200 and face[:20].max() == 0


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


def test_enrolment_says_that_an_infant_cannot_be_told_apart_and_the_answer_is_unclear(tmp_path):
    streamd("models", "add", shared(SFACE))
    folder = shared("data/fairface")
    infants = [folder / row["file"] for row in read_rows(folder) if row["age"] == "0-2"]
    for photo in infants:
        (tmp_path / photo.stem).mkdir()
        shutil.copyfile(photo, tmp_path / photo.stem / photo.name)
    warned = re.findall(r"(\d+) cannot be told safely", streamd("people", "import", tmp_path, status=None).stderr)
    assert len(warned) > len(infants) / 2
    verdicts = of_type(analyze(*(folder / f"{name}.jpg" for name in warned)), "identity")
    assert {event["status"] for event in verdicts} == {"unclear"}
    assert "too like many other faces" in {event["reason"] for event in verdicts}


def test_sface_is_advised_only_when_its_absence_chose_builtin():
    assert "streamd models fetch" in sface_advice(None)
    assert [sface_advice(name) for name in NAMES] == [None] * len(NAMES)
    model_dir().mkdir(parents=True, exist_ok=True)
    (model_dir() / folder.KNOWN[0].name).touch()
    assert sface_advice(None) is None


def test_the_tables_of_names_import_nothing_slow():
    modules = "streamd.config.detectors, streamd.faces.recognizers, streamd.faces.verifiers"
    program = f"import sys, {modules}; print(sorted({{'numpy', 'cv2', 'numba', 'onnxruntime'}} & set(sys.modules)))"
    assert subprocess.check_output([sys.executable, "-c", program], text=True).strip() == "[]"


def test_a_small_face_needs_more_only_against_a_small_photo(sample, portraits):
    streamd("models", "add", shared(SFACE))
    embedder = Embedder("sface")
    calibration = structs.replace(embedder.calibration, small=[score + 0.05 for score in embedder.calibration.photo])
    thresholds = calibration.thresholds(1e-3, 1, single_view=True)
    face = embedder.cohort.locate(embedder.embed([Enroller(embedder).portraits(sample[0])[0].crop]))

    def needed(photo_size, is_small):
        crop = FaceCrop(portraits[0], np.array([180.0, 75, photo_size, photo_size]))
        gallery = Gallery(sample[0].with_name(f"{photo_size}.sqlite"))
        gallery.add("Eileen", [StoredFace.of(crop, "")], vectors=(embedder.key, face.vectors))
        return load_index(gallery, embedder).match(face, embedder.cohort, thresholds, is_small).threshold

    assert needed(40, True) > needed(40, False) == needed(90, True) == needed(90, False)


def test_vectors_of_earlier_weights_are_made_again_from_their_crops(sample):
    embedder = Embedder("builtin")
    face = StoredFace.of(Enroller(embedder).portraits(sample[0])[0].crop, "")
    earlier = embedder.key.replace(embedder.calibration.weights, "earlier")
    Gallery().add("Eileen", [face], vectors=(earlier, -embedder.embed([face.crop()])))
    (found,) = of_type(analyze(sample[0], "--recognizer", "builtin"), "detections")
    assert [face["name"] for face in found["faces"]] == ["Eileen"]


def test_builtin_keeps_the_stranger_rate_before_one_backdrop():
    subjects = find_subjects(people_in(shared("data/orl")))
    embedder = Embedder("builtin")
    counts = open_set(vectors_of(subjects, embedder), subjects, embedder, DEFAULT_STRANGER_RATE)
    assert counts.strangers_named <= DEFAULT_STRANGER_RATE * counts.strangers
    assert counts.named > 0.95 * counts.enrolled
