"""When the substream wakes the main stream, on a clock of our own."""

from math import inf

import numpy as np
import pytest

from streamd.bodies.body import Body
from streamd.capture.frame import array_frame
from streamd.config.schema import Camera
from streamd.config.substreams import likely_substream
from streamd.pipeline.context import Context
from streamd.pipeline.jobs import BodyResult
from streamd.pipeline.wake_trigger import WakeTrigger

TREE = 400, 20, 200, 150
DOOR = 100, 150, 60, 160


class Yard:
    def __init__(self, **settings):
        self.now = 0.0
        self.wakes = []
        self.jobs = 0
        self._trigger = WakeTrigger(Context(track_ids=iter(()), finds_bodies=True), lambda: self.wakes.append(self.now))
        self._trigger.configure(Camera("yard", **settings))
        self._random = np.random.default_rng(0)
        self.play(2)

    def play(self, seconds, *moving, person=None):
        """Return how often the main stream was woken."""
        before = len(self.wakes)
        for _ in range(5 * seconds):
            self.now += 0.2
            picture = np.full((360, 640), 100, np.uint8)
            for x, y, width, height in moving:
                blocks = self._random.integers(0, 255, (height // 10, width // 10))
                picture[y : y + height, x : x + width] = blocks.repeat(10, 0).repeat(10, 1)
            is_awake = self.now < max(self.wakes, default=-inf) + 2.5
            self._trigger.offer(array_frame(picture, 0, self.now, None), is_awake, is_awake and bool(person))
            for plan in self._trigger.plans("bodies"):
                self.jobs += 1
                bodies = [Body(box=person, score=0.8, colours=b"")] if person else []
                self._trigger.finish("bodies", self._trigger.start("bodies", plan), BodyResult(bodies=bodies))
        return len(self.wakes) - before


def test_a_still_scene_costs_no_wake_and_no_job():
    yard = Yard()
    assert (yard.play(60), yard.jobs) == (0, 0)


def test_leaves_stop_waking_it_but_anything_new_and_anyone_among_them_still_do():
    yard = Yard()
    assert yard.play(10, TREE) == 3
    assert yard.play(100, TREE) == 0
    assert yard.play(1, TREE, person=(450, 30, 40, 120)) == 1
    yard.play(5, TREE)
    start = yard.now
    assert yard.play(1, TREE, DOOR) == 1
    assert yard.wakes[-1] == pytest.approx(start + 0.2)


def test_a_place_that_has_come_to_rest_wakes_it_again():
    yard = Yard()
    yard.play(20, TREE)
    yard.play(70)
    assert yard.play(1, TREE) == 1


def test_real_visitors_never_make_the_door_restless():
    yard = Yard()
    for _ in range(6):
        start = yard.now
        yard.play(2, DOOR, person=DOOR)
        assert yard.wakes[-1] == pytest.approx(start + 0.2)
        yard.play(5)


def test_movement_under_a_mask_is_ignored():
    assert Yard(masks={"tree": [(0.6, 0), (1, 0), (1, 0.5), (0.6, 0.5)]}).play(10, TREE) == 0


@pytest.mark.parametrize(
    ("main", "small"),
    [
        ("/Streaming/Channels/101", "/Streaming/Channels/102"),
        ("/Streaming/channels/1201?transportmode=unicast", "/Streaming/channels/1202?transportmode=unicast"),
        ("/cam/realmonitor?channel=3&subtype=0", "/cam/realmonitor?channel=3&subtype=1"),
        ("/h264Preview_01_main", "/h264Preview_01_sub"),
        ("/stream1", "/stream2"),
        ("/flv?stream=channel0_main.bcs&password=secret", "/flv?stream=channel0_sub.bcs&password=…"),
        ("/Streaming/Channels/102", None),
        ("/live", None),
    ],
)
def test_the_substream_of_a_common_make_is_suggested_without_the_password(main, small):
    suggested = likely_substream(Camera(f"rtsp://admin:secret@camera.example{main}"))
    assert suggested == (small and f"rtsp://camera.example:554{small}")


@pytest.mark.parametrize(
    ("substream", "password"),
    [
        ("rtsp://CAMERA.example:554/2", "secret"),
        ("rtsp://other.example/2", None),
        ("rtsp://a:own@camera.example/2", "own"),
    ],
)
def test_the_substream_gets_the_login_only_on_the_same_server(substream, password):
    camera = Camera("rtsp://camera.example/1", substream=substream, username="admin", password="secret")
    assert camera.substream_camera.url.password == password
