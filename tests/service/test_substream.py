"""A camera with a substream, through a real RTSP server."""

import time

import pytest

from harness.daemon import Daemon, total
from harness.peers import Rtsp
from harness.support import NAME, ffmpeg, of_type, wait_for


@pytest.fixture
def streams(tmp_path, clip):
    """The demo's clip, after 8 s of its first frame. The substream is squeezed, and has another rate."""
    for name, picture in (("main", "fps=15,scale=1280:720"), ("sub", "fps=10,scale=352:288,setsar=1")):
        scene = f"tpad=start_duration=8:start_mode=clone,{picture}"
        ffmpeg("-i", clip, "-vf", scene, "-g", "45", "-preset", "superfast", tmp_path / f"{name}.mp4")
    return tmp_path / "main.mp4", tmp_path / "sub.mp4"


def undecoded(daemon):
    return total(daemon.scrape(), "candidate_rejections_total", stage="substream")


def test_the_main_stream_rests_wakes_for_people_and_takes_over_when_the_substream_fails(tmp_path, streams):
    with Rtsp(tmp_path) as server:
        (tmp_path / "c.toml").write_text(
            f"[cameras.door]\nsource = '{server.url('main')}'\nsubstream = '{server.url('sub')}'\n"
        )
        main = server.feed(streams[0], "main")
        small = server.feed(streams[1], "sub")
        with Daemon(tmp_path, "--config", "c.toml").until_ready() as daemon:
            wait_for(lambda: undecoded(daemon) > 5, 60)
            rested = time.time()
            daemon.expect("identity", name=NAME, where=lambda event: event["time"] > rested)
            assert daemon.expect("detections")["frame"]["width"] == 1280
            online = daemon.events.index(of_type(daemon.events, "camera.online")[0])
            assert not of_type(daemon.events[online:], "camera.offline")

            small.kill()
            wait_for(lambda: "substream" in daemon.problems(), 30)
            failed = time.time()
            daemon.expect("track.start", where=lambda event: event["time"] > failed)
            server.feed(streams[1], "sub")
            wait_for(lambda: "substream" not in daemon.problems(), 60)

            main.kill()
            daemon.expect("camera.offline")
            server.feed(streams[0], "main")
            daemon.expect("camera.online")
    assert "Traceback" not in daemon.log


def test_a_file_with_a_substream_names_the_same_people_and_ends(tmp_path, streams):
    (tmp_path / "c.toml").write_text("[cameras.door]\nsource = 'main.mp4'\nsubstream = 'sub.mp4'\n")
    with Daemon(tmp_path, "--config", "c.toml").until_ready() as daemon:
        wait_for(lambda: undecoded(daemon) > 5)
        assert daemon.api("GET", "cameras/door/picture").startswith(b"\xff\xd8")
        assert daemon.finish() == 0
    assert [event["name"] or event["status"] for event in of_type(daemon.events, "visit.end")] == [NAME, "unknown"]
