"""Objects in the stream."""

from contextlib import ExitStack

import cv2
import numpy as np
import pytest
import skimage.data

from harness.daemon import Daemon, total, worker
from harness.support import analyze, free_port, of_type, streamd, wait_for, write_video
from streamd.store.catalogue import Catalogue

RATE = 5


@pytest.fixture(scope="module")
def parcel(tmp_path_factory):
    """A label's photo, and 18 s in which it is carried in at 1 s, lies still from 2 s, and is gone at 10 s."""
    folder, label = tmp_path_factory.mktemp("parcel"), cv2.resize(skimage.data.coffee()[..., ::-1], (240, 160))
    cv2.imwrite(folder / "label.png", cv2.resize(skimage.data.coffee()[..., ::-1], (480, 320)))
    floor, frames = cv2.cvtColor(cv2.resize(skimage.data.brick(), (640, 360)), cv2.COLOR_GRAY2BGR), []
    for time in np.arange(0, 18, 1 / RATE):
        frames.append(floor.copy())
        if 1 <= time < 10 and not 5 <= time < 6.5:  # someone walks past in front of it
            x = round(100 + 200 * min(time - 1, 1))
            frames[-1][100:260, x : x + 240] = label
    return folder / "label.png", write_video(folder / "porch.mp4", frames, RATE)


def test_an_object_is_present_until_it_is_taken_away(tmp_path, parcel):
    streamd("objects", "add", "Parcel", parcel[0])
    zones = "zones.mat = [[0.5, 0], [1, 0], [1, 1], [0.5, 1]]"
    (tmp_path / "c.toml").write_text(
        f"[cameras.porch]\nsource = '{parcel[1]}'\nrealtime = false\n{zones}\n"
        f"[cameras.faces_only]\nsource = '{parcel[1]}'\nrealtime = false\nobjects = false\n"
    )
    with Daemon(tmp_path, "--config", "c.toml") as daemon:
        assert daemon.finish() == 0
    for events in (daemon.events, analyze(parcel[1])):
        (start,), (identity,), (end,) = (of_type(events, kind) for kind in ("track.start", "identity", "track.end"))
        assert (start["kind"], identity["name"], end["object"]) == ("object", "Parcel", Catalogue().objects()[0].id)
        assert 8.3 < end["duration"] < 9.7 and end["cause"] == "taken"
        (seen,) = of_type(events, "detections")[-1]["objects"]
        assert np.allclose(seen["corners"], [(300, 100), (540, 100), (540, 260), (300, 260)], atol=4)
    assert of_type(daemon.events, "track.end")[0]["zones"] == ["mat"]
    assert "Parcel" in streamd("events", "--name", "Parcel", "--kind", "object").stdout


@pytest.mark.parametrize("where", ["local", "remote"])
def test_a_running_daemon_follows_the_catalogue(tmp_path, parcel, where):
    endpoint = f"tcp://127.0.0.1:{free_port()}"
    still = write_video(tmp_path / "still.mp4", [cv2.copyMakeBorder(cv2.imread(parcel[0]), *[60] * 4, 0)] * 5, RATE)
    options = ["--workers", 0, "--worker-listen", endpoint] if where == "remote" else []
    with Daemon(tmp_path, still, "--loop", *options) as daemon, ExitStack() as stack:
        if where == "remote":
            stack.enter_context(worker(tmp_path / "worker", "--connect", endpoint))
        daemon.expect("camera.online")
        assert "objects-1" not in daemon.children()
        daemon.api("POST", "objects?name=Parcel", parcel[0].read_bytes())
        track = daemon.expect("identity", name="Parcel")["track"]
        assert total(daemon.scrape(), "stage_cpu_seconds_total", stage="keypoints")
        wait_for(lambda: daemon.request("GET", f"/api/tracks/{track}/picture")[0] == 200)
        assert daemon.api("POST", "recognize", parcel[0].read_bytes())["detections"]["objects"][0]["name"] == "Parcel"
        daemon.api("DELETE", f"objects/{daemon.api('GET', 'objects')[0]['id']}")
        daemon.expect("track.end", 5, track=track, name="Parcel")
