"""A main stream on standby: what is held, and what comes out after a wake."""

import queue
import select
import socket
import threading
import time
from types import SimpleNamespace

import numpy as np
import pytest

from harness.support import ffmpeg, wait_for
from streamd.capture import live
from streamd.capture.live import Source
from streamd.capture.rtsp_source import _Batches
from streamd.capture.sources import demux, open_file
from streamd.capture.standby import Standby
from streamd.capture.video import VideoReader
from streamd.config.schema import Camera


class Rig(Source):
    """A reader in a thread, whose packets the test lets through."""

    def __init__(self, clip):
        self._clip = Camera(str(clip))
        self._allowed = threading.Semaphore(0)
        self._sent = 0
        self._wanted = 0
        self.standby = Standby()
        self.standby.rest_after(0)
        self.reader = VideoReader(self._clip, None, source=self, standby=self.standby)
        self.frames = queue.Queue()
        threading.Thread(target=lambda: list(map(self.frames.put, self.reader.frames())), daemon=True).start()

    def packets(self, stop):
        with open_file(self._clip) as container:
            for coded in demux(container):
                self._allowed.acquire()
                yield coded
                self._sent += 1

    def send(self, count):
        self._wanted += count
        self._allowed.release(count)
        wait_for(lambda: self._sent == self._wanted)

    def finish(self):
        self._allowed.release(1000)


@pytest.fixture(params=["libx264 -bf 0", "libx264 -bf 3", "libx265 -x265-params log-level=0"])
def clip(request, tmp_path):
    path = tmp_path / "clip.mp4"
    ffmpeg("-f", "lavfi", "-i", "testsrc2=160x120:r=25:d=6", "-g", "40", "-c:v", *request.param.split(), path)
    return path


def test_after_a_wake_the_picture_is_whole_and_new_though_most_packets_were_never_decoded(clip):
    truth = {round(frame.pts * 25): frame.luma.copy() for frame in VideoReader(Camera(str(clip)), None).frames()}
    rig = Rig(clip)
    rig.send(10)
    rig.standby.wake(0.5)
    rig.send(8)
    wait_for(lambda: rig.reader.decoded and not rig.standby.is_awake(time.monotonic()))
    rig.frames.queue.clear()
    decoded = rig.reader.decoded
    rig.send(82)
    assert rig.reader.decoded == decoded and rig.reader.passed_over >= 60
    time.sleep(0.1)
    rig.standby.wake(60)
    rig.send(5)
    frame = rig.frames.get(timeout=10)
    number = round(frame.pts * 25)
    assert number >= 95 and np.array_equal(frame.luma, truth[number])
    rig.finish()


def test_a_check_decodes_one_key_frame(clip):
    rig = Rig(clip)
    rig.send(30)
    rig.standby.check_from = 0
    rig.send(20)
    assert 36 <= round(rig.frames.get(timeout=10).pts * 25) <= 44
    assert not rig.standby.is_awake(time.monotonic())
    rig.finish()


def test_past_the_bound_the_oldest_packets_are_decoded(clip, monkeypatch):
    monkeypatch.setattr(live, "MOST_HELD_BYTES", 4000)
    rig = Rig(clip)
    rig.send(35)
    wait_for(lambda: rig.reader.decoded and rig.reader._connection._bytes < 4000)
    assert rig.frames.empty()
    rig.finish()


def test_a_wake_outlasts_a_long_catch_up(monkeypatch):
    standby = Standby()
    clock = SimpleNamespace(monotonic=lambda: 0.0)
    monkeypatch.setattr("streamd.capture.standby.time", clock)
    standby.rest_after(0)
    standby.wake(2)
    assert standby.is_awake(9)
    clock.monotonic = lambda: 10.0
    standby.note_frame()
    assert standby.is_awake(11.9) and not standby.is_awake(12.1)


def test_a_batch_waits_in_the_kernel_until_a_wake_ends_it():
    batches = _Batches()
    batches.change(600)
    with (
        socket.create_server(("127.0.0.1", 0)) as listener,
        socket.create_connection(listener.getsockname()) as upstream,
        listener.accept()[0] as camera,
    ):
        poller = select.poll()
        poller.register(upstream, select.POLLIN)
        relay = threading.Thread(target=batches.wait, args=(upstream, poller), daemon=True)
        relay.start()
        wait_for(lambda: upstream.getsockopt(socket.SOL_SOCKET, socket.SO_RCVLOWAT) > 1)
        camera.sendall(b"packet")
        relay.join(0.2)
        assert relay.is_alive()
        batches.change(0)
        relay.join(30)
        assert not relay.is_alive()
        assert upstream.recv(100) == b"packet"
