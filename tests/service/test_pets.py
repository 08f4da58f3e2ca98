"""Pets with the real models: enrolling, naming in photos and in the daemon, and keeping them apart from people."""

import json

import cv2
import numpy as np
import pytest
import skimage.data

from harness.daemon import Daemon
from harness.support import FASTESTDET, NAME, analyze, of_type, pet_model, shared, streamd, wait_for, write_video
from streamd.config.paths import model_dir
from streamd.errors import GalleryError
from streamd.faces.cohort import unit
from streamd.pets.embedder import template
from streamd.store.exports import export_people, restore_people
from streamd.store.gallery import Gallery


@pytest.fixture
def rex(clip):
    """A husky's folder, of which three photos are enrolled beside the demo's person."""
    model_dir().mkdir()
    for model in (pet_model(), shared(FASTESTDET)):
        (model_dir() / model.name).symlink_to(model)
    folder = shared("data/dogs/07")
    assert "added 3 photos to Rex" in streamd("pets", "add", "Rex", *(folder / f"{n}.jpg" for n in (1, 4, 6))).stdout
    return folder


def test_without_the_model_enrolling_says_how_to_get_it(sample):
    assert "streamd models fetch pets" in streamd("pets", "add", "Rex", sample[0], status=1).stderr


def test_a_pet_is_named_in_photos_and_is_never_a_person(rex, sample, tmp_path):
    cv2.imwrite(tmp_path / "cat.png", skimage.data.chelsea()[..., ::-1])
    events = analyze(rex / "7.jpg", shared("data/dogs/01/2.jpg"), sample[0])
    visits = [(end["kind"], end["name"] or end["status"]) for end in of_type(events, "visit.end")]
    assert visits == [("animal", "Rex"), ("animal", "unknown"), ("person", NAME)]
    assert [event["name"] for event in of_type(events, "identity") if event["name"]] == [NAME]

    (model_dir() / "FastestDet.onnx").unlink()  # A photo that is all animal needs no detector.
    own, other = of_type(analyze(rex / "7.jpg", tmp_path / "cat.png"), "detections")
    assert ([animal["name"] for animal in own["animals"]], other["animals"]) == (["Rex"], [])

    assert "name of a pet" in streamd("people", "add", "Rex", sample[0], status=1).stderr
    assert "name of a person" in streamd("pets", "add", NAME, rex, status=1).stderr
    assert "name of a person" in streamd("pets", "remove", NAME, status=1).stderr
    with pytest.raises(GalleryError, match="name of a pet"):
        Gallery().merge(NAME, "Rex")
    export_people(Gallery(), tmp_path / "export")
    restore_people(Gallery(tmp_path / "restored"), tmp_path / "export")
    assert [[each.name for each in Gallery(tmp_path / "restored", pets).people()] for pets in (False, True)] == [
        [NAME],
        ["Rex"],
    ]


def test_the_daemon_gives_animals_visits_and_one_can_be_enrolled_from_its_visit(rex, tmp_path):
    lawn = cv2.cvtColor(cv2.resize(skimage.data.grass(), (640, 360)), cv2.COLOR_GRAY2BGR)
    frames = []
    for photo in (rex / "6.jpg", shared("data/dogs/01/2.jpg")):
        frames += [lawn] * 20
        for step in range(25):
            frames.append(lawn.copy())
            frames[-1][80:304, 40 + 12 * step : 264 + 12 * step] = cv2.imread(photo)
    write_video(tmp_path / "lawn.mp4", frames, rate=5)
    with Daemon(tmp_path, "lawn.mp4", "--loop") as daemon:
        daemon.expect("detections", 90, where=lambda event: "Rex" in [animal["name"] for animal in event["animals"]])
        other = daemon.expect("visit.start", status="unknown", where=lambda event: event["kind"] == "animal")["visit"]
        wait_for(lambda: daemon.request("GET", f"/api/visits/{other}/face")[0] == 200)
        assert daemon.api("POST", f"visits/{other}/name", {"name": "Bo"})["visit"]["name"] == "Bo"
        daemon.expect("animal.end", name="Bo")
        assert [json.loads(line)["name"] for line in streamd("pets", "list", "--json").stdout.splitlines()] == [
            "Bo",
            "Rex",
        ]
        streamd("pets", "remove", "Bo")
        daemon.expect("person.removed")
        assert daemon.api("GET", "status")["people"] == 1
    assert not of_type(daemon.events, "track.start")
    assert "Rex" in streamd("report").stdout and "strangers" not in streamd("report").stdout


def test_more_photos_do_not_make_a_pet_more_like_other_animals():
    rng = np.random.default_rng(0)
    own = unit(rng.normal(size=384))
    photos = unit(own + 0.8 * unit(rng.normal(size=(30, 384))))
    assert template(photos) @ own == pytest.approx(template(photos[:3]) @ own, abs=0.03)
