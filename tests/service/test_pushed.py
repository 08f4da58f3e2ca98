"""Frames that the real imagezmq pushes."""

import json
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from itertools import islice

import cv2
import numpy as np
import pytest
import zmq
from imagezmq import ImageSender

from harness.daemon import Daemon, total
from harness.support import NAME, free_port, of_type, wait_for
from streamd import keys
from streamd.capture.video import VideoReader
from streamd.config.schema import Camera
from streamd.errors import ConfigError
from streamd.service.camera.pushed import PushedSource
from streamd.service.ipc import sockets


@contextmanager
def sender(port):
    with ImageSender(f"tcp://127.0.0.1:{port}") as opened:
        opened.zmq_socket.rcvtimeo = 60_000
        opened.zmq_socket.linger = 0
        yield opened


@contextmanager
def receiving(port):
    """Answers senders in a thread."""
    source = PushedSource(Camera(f"zmq://127.0.0.1:{port}"))
    stop = threading.Event()
    thread = threading.Thread(target=lambda: list(source.packets(stop)))
    thread.start()
    try:
        yield source
    finally:
        stop.set()
        thread.join()


def test_the_daemon_names_a_person_in_pushed_frames_and_counts_refusals(tmp_path, clip, sample):
    port = free_port()
    photo = cv2.imread(sample[0])
    with Daemon(tmp_path, f"zmq://127.0.0.1:{port}") as daemon, sender(port) as camera:

        def push_until_named():
            assert camera.send_image("pi", photo) == b"OK"
            daemon.receive(0.1)
            return NAME in {event["name"] for event in of_type(daemon.events, "identity")}

        assert camera.send_jpg("pi", b"rubbish").startswith(b"refused")
        wait_for(push_until_named, 90)
        wait_for(lambda: total(daemon.scrape(), "refused_messages_total", socket="pushed") == 1)
        daemon.expect("camera.offline", cause="no frames arrive")
        assert camera.send_jpg("pi", cv2.imencode(".jpg", photo)[1]) == b"OK"
        daemon.expect("camera.online")


def test_raw_and_encoded_frames_keep_their_colours(portraits):
    picture = cv2.GaussianBlur(portraits[0][:101, 100:251], (0, 0), 2)
    grey = cv2.cvtColor(picture, cv2.COLOR_BGR2GRAY)
    port = free_port()
    camera = Camera(f"zmq://127.0.0.1:{port}")
    reader = VideoReader(camera, None, source=PushedSource(camera))
    with ThreadPoolExecutor(1) as pool, closing(reader.frames()) as frames, sender(port) as pushing:
        received = pool.submit(lambda: list(islice(frames, 5)))
        for raw in (picture, cv2.cvtColor(picture, cv2.COLOR_BGR2BGRA), grey):
            assert pushing.send_image("pi", raw) == b"OK"
        for suffix in (".jpg", ".png"):
            assert pushing.send_jpg("pi", cv2.imencode(suffix, picture)[1]) == b"OK"
        expected = [picture, picture, grey[..., None], picture, picture]
        for frame, true in zip(received.result(), expected, strict=True):
            assert np.abs(frame.colour(frame.whole) - true.astype(int)).mean() < 2.5


def test_malformed_and_oversized_frames_are_refused_and_counted():
    def raw(shape, dtype="uint8", size=32 * 32):
        return [json.dumps({"dtype": dtype, "shape": shape}).encode(), bytes(size)]

    jpeg = cv2.imencode(".jpg", np.zeros((32, 32), np.uint8))[1].tobytes()
    size = jpeg.index(b"\xff\xc0") + 5
    huge = [jpeg[:size] + side.to_bytes(2) * 2 + jpeg[size + 4 :] for side in (9000, 10_000, 60_000)]
    messages = [
        [b""],
        [b"{}", jpeg, b"more"],
        [b"[" * 4000, jpeg],
        [b"\xff", jpeg],
        [b"{}", b""],
        [b"{}", jpeg[:30]],
        [b"{}", b"\x89PNG\r\n\x1a\n" + bytes(30)],
        *([b"{}", picture] for picture in huge),
        raw([32, 33]),
        raw([-32, -32]),
        raw([16, 16], "float32"),
        raw([32, 16, 2]),
        raw([10**30, 10**30]),
        raw([9000, 9000]),
        raw([]),
    ]
    port = free_port()
    with receiving(port) as source, sender(port) as pushing:
        for message in messages:
            pushing.zmq_socket.send_multipart(message)
            assert pushing.zmq_socket.recv().startswith(b"refused: ")
        assert pushing.send_jpg("pi", jpeg) == b"OK"
        assert source.lost == len(messages)


def test_beyond_loopback_only_a_cameras_key_may_push(tmp_path, monkeypatch):
    monkeypatch.setattr(sockets, "stays_on_host", lambda endpoint: False)  # The test itself stays on loopback.
    port = free_port()
    picture = np.zeros((32, 32), np.uint8)
    with pytest.raises(ConfigError, match="keys add NAME --camera"):
        PushedSource(Camera(f"zmq://127.0.0.1:{port}"))
    for role in ("camera", "subscriber"):
        keys.add_client(role, role, tmp_path / role)

    def present(pushing, role):
        pushing.zmq_socket.disconnect(f"tcp://127.0.0.1:{port}")
        keys.KeyPair.read(tmp_path / role).present(pushing.zmq_socket)
        pushing.zmq_socket.connect(f"tcp://127.0.0.1:{port}")

    with receiving(port) as source, sender(port) as allowed, sender(port) as other, sender(port) as plain:
        present(allowed, "camera")
        present(other, "subscriber")
        for refused in (other, plain):
            refused.zmq_socket.rcvtimeo = refused.zmq_socket.sndtimeo = 300
            with pytest.raises(zmq.Again):
                refused.send_image("pi", picture)
        assert allowed.send_image("pi", picture) == b"OK" and source.refusals.counts["key"]
        keys.remove_client("camera")
        wait_for(lambda: b"removed" in allowed.send_image("pi", picture))
