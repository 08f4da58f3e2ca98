"""The real body detector, in `analyze` and in the daemon."""

import os
import signal
import threading
from functools import partial
from http.server import HTTPServer, SimpleHTTPRequestHandler

import pytest

from harness.daemon import Daemon, total
from harness.support import FASTESTDET, analyze, ffmpeg, of_type, shared, streamd
from streamd.models import folder

ROOM = "data/video/room_people_from_behind.mp4"


@pytest.fixture
def body_model(own_folders):
    streamd("models", "add", shared(FASTESTDET))


def test_each_pass_through_the_room_is_a_body_track_and_no_face_track(body_model):
    events = analyze("--as-live", shared(ROOM))
    assert len(of_type(events, "body.start")) == len(of_type(events, "body.end")) == 6
    assert {event["reason"] for event in of_type(events, "visit.end")} == {"no face was seen"}
    assert not of_type(events, "track.start")


@pytest.mark.parametrize("name", ["traffic_720p_no_faces.mp4", "exposure_change_no_faces.avi"])
def test_cars_and_light_are_nobody(body_model, name):
    assert analyze("--as-live", shared(f"data/video/{name}")) == []


def test_in_a_photo_a_body_carries_its_faces_name(body_model, clip, sample):
    events = analyze(sample[0])
    (detections,) = of_type(events, "detections")
    (face,) = detections["faces"]
    (body,) = detections["bodies"]
    (visit,) = of_type(events, "visit.end")
    assert face["name"] and body["name"] == visit["name"] == face["name"]
    assert set(visit["tracks"]) == {face["track"], body["track"]}


def test_a_reload_puts_a_new_body_model_to_use_and_a_crash_ends_the_body(tmp_path):
    ffmpeg("-ss", "5", "-t", "16", "-i", shared(ROOM), "-preset", "ultrafast", tmp_path / "room.mp4")
    with Daemon(tmp_path, "room.mp4", "--loop").until_ready() as daemon:
        streamd("models", "add", shared(FASTESTDET))
        daemon.process.send_signal(signal.SIGHUP)
        track = daemon.expect("body.start")["track"]
        daemon.expect("detections", where=lambda event: event["bodies"])
        assert total(daemon.scrape(), "stage_cpu_seconds_total", stage="bodies") > 0
        os.kill(daemon.child("capture"), signal.SIGKILL)
        daemon.expect("body.end", track=track, cause="offline")
        visit = daemon.expect("visit.start", status="unclear", tracks=[track])["visit"]
        assert daemon.api("GET", f"visits/{visit}/scene").startswith(b"\xff\xd8")


def test_fetch_installs_the_body_model_even_if_the_other_host_fails(tmp_path):
    (known,) = (file for file in folder.KNOWN if file.model == "fastestdet")
    (tmp_path / known.origin).mkdir(parents=True)
    (tmp_path / known.origin / known.name).symlink_to(shared(FASTESTDET))
    with HTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=tmp_path)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        mirrors = dict.fromkeys(["HF_ENDPOINT", "STREAMD_GITHUB_ENDPOINT"], f"http://127.0.0.1:{server.server_port}")
        done = streamd("models", "fetch", status=1, env=os.environ | mirrors)
        server.shutdown()
    assert "cannot fetch face_recognition_sface" in done.stderr
    assert folder.is_intact(known)
