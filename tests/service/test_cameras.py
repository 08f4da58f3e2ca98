"""The daemon on network cameras: mediamtx for RTSP, and a small server for HTTP MJPEG."""

import base64
import os
import re
import signal
import threading
import time
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import quote

import cv2
import numpy as np
import pytest

from harness.daemon import Daemon, total
from harness.peers import Rtsp
from harness.support import SFACE, of_type, shared, streamd, wait_for, write_video
from tests.capture.servers import LOGIN, mock_camera

PASSWORD = "p@ss#%/:word"


def test_two_rtsp_cameras_and_two_workers(tmp_path):
    clips = shared("data/nrc_iit")
    streamd("people", "add", "Ada", clips / "04-1.mp4")
    streamd("people", "add", "Ben", clips / "02-1.mp4")
    with Rtsp(tmp_path) as server:
        feeds = [server.feed(clips / f"0{n}-2.mp4", path) for n, path in ((4, "a"), (2, "b"))]
        (tmp_path / "c.toml").write_text(f"[cameras.udp]\nsource = '{server.url('b')}'\ntransport = 'udp'")
        urls = map(server.url, ("a", "b", "nothing"))
        daemon = server.enter_context(Daemon(tmp_path, *urls, "--workers", 2, "--config", "c.toml"))

        def names():
            daemon.receive(0.1)
            events = of_type(daemon.events, "detections")
            return {(event["camera"], face["name"]) for event in events for face in event["faces"] if face["name"]}

        wait_for(lambda: len(names()) >= 2, 90)
        assert names() == {("camera1", "Ada"), ("camera2", "Ben")}
        x, y, w, h = of_type(daemon.events, "detections")[-1]["faces"][0]["box"]
        assert 0 <= x < x + w <= 320 and 0 <= y < y + h <= 240 and w > 20

        for camera in ["camera1", "camera2"] * 5:
            samples = daemon.scrape()
            windows, rejected, accepted = (
                total(samples, f"cascade_{count}_total", camera=camera)
                for count in ("windows", "rejections", "accepted")
            )
            assert windows == rejected + accepted and accepted > 0
        assert "camera3: offline, no stream at that path" in streamd("status").stdout
        wait_for(lambda: "udp: offline, the camera refuses the transport udp" in streamd("status").stdout)
        feeds[0].kill()
        daemon.expect("camera.offline", 6, camera="camera1")
        assert total(daemon.scrape(), "frame_rate", camera="camera1") == 0
        assert total(daemon.scrape(), "camera_up") == 1


def test_a_large_rtsp_camera_is_reopened_with_threads_and_probed(tmp_path):
    clip = write_video(tmp_path / "large.mp4", [np.full((2000, 2600, 3), 8 * n, np.uint8) for n in range(5)], rate=5)
    with Rtsp(tmp_path) as server:
        server.feed(clip, "large")
        (tmp_path / "c.toml").write_text(f"[cameras.a]\nsource = '{server.url('large')}'")
        wait_for(lambda: "h264 2600×2000" in streamd("check", "--probe", tmp_path / "c.toml", status=None).stdout, 60)
        (tmp_path / "c.toml").write_text(f"[cameras.a]\nsource = '{server.url('large')}'\nhwaccel = 'abacus'")
        assert "no hwaccel 'abacus'" in streamd("check", tmp_path / "c.toml", status=1).stderr


class Mjpeg(BaseHTTPRequestHandler):
    def do_GET(self):
        if self.headers["Authorization"] != "Basic " + base64.b64encode(f"viewer:{PASSWORD}".encode()).decode():
            self.send_response(401)
            self.send_header("WWW-Authenticate", 'Basic realm="camera"')
            self.end_headers()
            return
        self.send_response(200)
        if self.path.startswith("/snapshot"):
            self.send_header("Content-Type", "image/jpeg")
            self.end_headers()
            self.wfile.write(self.server.next_jpeg())
            return
        self.send_header("Content-Type", "multipart/x-mixed-replace; boundary=frame")
        self.end_headers()
        with suppress(OSError):
            while not self.server.closing:
                if (jpeg := self.server.next_jpeg()) is not None:
                    head = f"--frame\r\nContent-Type: image/jpeg\r\nContent-Length: {len(jpeg)}\r\n\r\n"
                    self.wfile.write(head.encode() + jpeg + b"\r\n")
                time.sleep(0.05)

    def log_message(self, *_):
        pass


@pytest.fixture
def mjpeg():
    with ThreadingHTTPServer(("127.0.0.1", 0), Mjpeg) as server:
        server.closing = False
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield server
        server.closing = True
        server.shutdown()


def test_an_mjpeg_camera_that_changes_size_sends_rubbish_and_stalls(tmp_path, mjpeg, portraits):
    small, large = (cv2.imencode(".jpg", cv2.resize(portraits[0], (side, side)))[1].tobytes() for side in (256, 400))
    (tmp_path / "password").write_text(PASSWORD + "\r\n")
    source = f"source = 'http://127.0.0.1:{mjpeg.server_port}/video'\nusername = 'viewer'\n"
    (tmp_path / "streamd.toml").write_text(
        f"[cameras.hall]\n{source}password_file = 'password'\n[cameras.locked]\n{source}password = 'x{PASSWORD}'\n"
    )
    mjpeg.next_jpeg = lambda: small
    with Daemon(tmp_path, "--config", "streamd.toml") as daemon:
        daemon.expect("detections", where=lambda event: event["frame"]["width"] == 256)
        rubbish = [small[:2] + bytes(500) + small[-2:]] * 3
        mjpeg.next_jpeg = lambda: rubbish.pop() if rubbish else large
        daemon.expect("detections", where=lambda event: event["frame"]["width"] == 400)
        assert total(daemon.scrape(), "frames_total", outcome="corrupt") >= 1
        mjpeg.next_jpeg = lambda: None
        daemon.expect("camera.offline", 6, camera="hall")
        assert daemon.every_track_ended_once()
        mjpeg.next_jpeg = lambda: small
        daemon.expect("camera.online", camera="hall")

        status = streamd("status").stdout
        assert "locked: offline, wrong username or password" in status
        argv = [Path(f"/proc/{pid}/cmdline").read_text() for pid in daemon.members()]
        everything = repr([daemon.log, daemon.events, daemon.scrape(), status, argv])
        assert PASSWORD not in everything and quote(PASSWORD, safe="") not in everything


def test_a_snapshot_address_is_polled_and_a_covered_lens_is_reported(tmp_path, mjpeg, portraits):
    face, dark = (cv2.imencode(".jpg", cv2.resize(portraits[0], (300, 300)) // dim)[1].tobytes() for dim in (1, 255))
    login = f"username = 'viewer'\npassword = '{PASSWORD}'"
    source = f"source = 'http://127.0.0.1:{mjpeg.server_port}/snapshot.jpg'"
    (tmp_path / "streamd.toml").write_text(f"[cameras.gate]\n{source}\n{login}\nmax_fps = 4")
    mjpeg.next_jpeg = lambda: face
    assert re.search(
        r"gate: mjpeg 300×300 at [34].* will keep up", streamd("check", "--probe", cwd=tmp_path).stdout, re.S
    )
    with Daemon(tmp_path, "--config", "streamd.toml") as daemon:
        daemon.expect("track.start")
        mjpeg.next_jpeg = lambda: dark
        wait_for(lambda: total(daemon.scrape(), "camera_fault", camera="gate", fault="covered"))
        assert 2.5 < total(daemon.scrape(), "frame_rate", point="captured") < 4.5
        assert daemon.problems() == {"covered"}
        mjpeg.next_jpeg = lambda: face
        daemon.expect("track.start")
        assert not of_type(daemon.events, "camera.offline")
        wait_for(lambda: not daemon.problems())


def test_bursty_slow_busy_and_lossy_cameras_stay_online_and_a_frozen_one_goes_offline_once(tmp_path):
    streamd("models", "add", shared(SFACE))
    streamd("people", "add", "Dan", shared("data/nrc_iit/04-1.mp4"))
    with mock_camera(tmp_path) as mock, mock_camera(tmp_path) as freezing:
        sources = {
            "burst": f"{mock.rtsp}/visit.264/burst=1",
            "slow": f"{mock.rtsp}/face.264/fps=0.2",
            "late": f"{mock.rtsp}/face.264/wait=10,fps=2",
            "late snapshots": f"{mock.http}/snap/face.mjpeg/wait=10",
            "busy": f"{mock.http}/snap/face.mjpeg/busy=10,auth=sha256",
            "lossy": f"{mock.rtsp}/face.264/lose=12,auth=both",
            "frozen": f"{freezing.rtsp}/face.264",
            "locked": f"{mock.rtsp}/face.264/auth=md5",
        }
        (tmp_path / "c.toml").write_text(
            "workers = 2\n"
            + "".join(
                f"[cameras.'{name}']\nsource = '{source}'\nusername = 'viewer'\n"
                f"password = '{'wrong' if name == 'locked' else LOGIN['password']}'\n"
                for name, source in sources.items()
            )
        )
        with Daemon(tmp_path, "--config", "c.toml") as daemon:

            def seen(kind, camera):
                while daemon.receive(0):
                    pass
                return [event for event in of_type(daemon.events, kind) if event["camera"] == camera]

            wait_for(lambda: seen("track.start", "frozen"), 90)
            freezing.process.send_signal(signal.SIGSTOP)
            wait_for(lambda: seen("camera.offline", "locked"))
            os.kill(daemon.child("capture-locked"), signal.SIGKILL)
            # By its third picture, the frozen camera has been tried again and has timed out.
            wait_for(lambda: total(daemon.scrape(), "frames_total", camera="late snapshots") >= 3, 90)
            for name in sources.keys() - {"frozen", "locked"}:
                assert len(seen("camera.online", name)) == 1 and not seen("camera.offline", name), name
            assert len(seen("camera.online", "frozen")) == len(seen("camera.offline", "frozen")) == 1
            assert len(seen("track.start", "busy")) == 1
            assert total(daemon.scrape(), "frames_total", camera="lossy", outcome="corrupt") >= 5
            assert 1 <= mock.failed_logins() <= 3
            assert "locked: offline, wrong username or password" in streamd("status").stdout
            freezing.process.send_signal(signal.SIGCONT)
            wait_for(lambda: len(seen("camera.online", "frozen")) == 2, 60)

            def has_four_views_of_one_visit():
                times = [event["frame"]["pts"] for event in seen("detections", "burst") if event["faces"]]
                return any(last - first < 1.3 for first, last in zip(times, times[3:], strict=False))

            # A visit lasts 1.3 s, so taking only the newest frame of each burst would give two views at most.
            wait_for(has_four_views_of_one_visit, 40)
            # The visit repeats, and on a busy machine the first one may pass while the workers start.
            wait_for(lambda: "Dan" in {event["name"] for event in seen("identity", "burst")}, 40)
