"""Credit and scheduling, with the cameras' and the hub's real parts joined by lists and given the time."""

from collections import Counter, deque
from dataclasses import dataclass, field

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from streamd import events
from streamd.capture.frame import array_frame
from streamd.config.schema import Camera
from streamd.faces.face import Confidence, Face
from streamd.faces.quality import Appearance
from streamd.pipeline.context import Context
from streamd.pipeline.jobs import ScanResult, SearchResult
from streamd.pipeline.loop import CameraLoop
from streamd.pipeline.roster import Roster
from streamd.service.camera.hub_link import HubLink
from streamd.service.hub.camera_session import CameraSession
from streamd.service.hub.worker_pool import DEADLINE, PendingJob, WorkerPool
from streamd.service.ipc import wire
from streamd.tracking.tracker import Sighting

PICTURES = [np.full((120, 160), level, np.uint8) for level in (60, 180)]
FACE = Sighting(Face((20, 20, 80, 80), 1), Appearance(0.5, 20, bytes(range(100))), "blurred")
FOUND = ScanResult(sightings=[FACE], confidence=Confidence(0.5, 0.5, 0.5))


@dataclass(eq=False)
class FakeWorker:
    credit: int = 1
    address: bytes = b"worker"
    is_remote: bool = False
    is_able: bool = True
    last_worked: float = 0
    heard: float = 0
    is_dead: bool = False
    jobs: dict = field(default_factory=dict)

    @property
    def room(self):
        return self.credit - len(self.jobs)

    def tell(self, parts):
        return True

    def is_gone(self):
        return self.is_dead


class Host:
    """Every message goes through `deliver`, which counts it."""

    def __init__(self, cameras=1, in_flight=1):
        self.now = 0.0
        self.published = []
        self.messages = Counter()
        self.pool = WorkerPool("faces")
        self.worker = self.pool.workers[b"worker"] = FakeWorker(credit=in_flight)
        self.loops = [CameraLoop(Context(track_ids=iter(())), paced=True) for _ in range(cameras)]
        self.sessions = [
            CameraSession(str(n), Camera("rtsp://", search_fps=1000, bodies=False), self.published.append)
            for n in range(cameras)
        ]
        self._queue = deque()
        self.links = [
            HubLink(str(n), loop, lambda parts, n=n: not self._queue.append((n, parts)))
            for n, loop in enumerate(self.loops)
        ]
        self._frames = 0
        for number in range(cameras):
            self.attach(number, in_flight)

    def attach(self, number, in_flight=1):
        epoch = self.links[number].greeting().epoch
        self.sessions[number].attach(epoch, lambda parts: self._queue.append((number, parts)), str(epoch), self.now)
        self.sessions[number].start(in_flight, self.now)
        self.deliver()

    def frame(self):
        self.now += 0.1
        self._frames += 1
        for loop, link in zip(self.loops, self.links, strict=True):
            loop.offer(array_frame(PICTURES[self._frames % 2], self._frames, self.now, None))
            was_offline, link.state.online = not link.state.online, True
            link.flush(self.now, was_offline)
        self.deliver()

    def work(self, position=0, result=FOUND):
        """Have the worker finish one job, and return that job."""
        job = list(self.worker.jobs.values())[position]
        self.pool.finish(self.worker, wire.Done(number=job.number, result=wire.seal(result)), self.now)
        self.deliver()
        return job

    def deliver(self):
        self.pool.dispatch(self.now)
        while self._queue:
            number, parts = self._queue.popleft()
            message, session = wire.unpack(parts[0]), self.sessions[number]
            self.messages[type(message).__name__] += 1
            match message:
                case wire.Job():
                    self.pool.submit(PendingJob(number=message.number, client=session, parts=parts, received=self.now))
                case wire.AskCredit():
                    self.pool.ask(session)
                case wire.Report():
                    session.receive(message, self.now)
                case _:
                    self.links[number].receive(message, self.now)
                    self.links[number].flush(self.now)
            self.pool.dispatch(self.now)

    def of(self, kind):
        return [event for event in self.published if isinstance(event, kind)]


def frame_of(job):
    return wire.work_of(wire.unpack(job.parts[0])).frame.index


def test_while_nobody_waits_a_scan_takes_one_message_each_way_on_the_cameras_side():
    host = Host()
    host.frame()
    host.work()
    host.messages.clear()
    for _ in range(5):
        host.frame()
        host.work()
    assert host.messages == {"Job": 5, "Done": 5, "Report": 5}
    assert len(host.of(events.Detections)) == 6


@given(st.integers(2, 9))
def test_under_overload_cameras_take_turns_and_every_job_is_of_the_newest_frame(cameras):
    host = Host(cameras)
    served = []
    for index in range(1, 5 * cameras + 1):
        host.frame()
        job = host.work()
        served.append(job.client.name)
        assert frame_of(job) >= index - 1
    assert served == [str(number) for number in range(cameras)] * 5


@given(st.permutations(range(3)))
def test_results_count_in_the_frames_order(order):
    host = Host(in_flight=3)
    for _ in range(3):
        host.frame()
    numbers = list(host.worker.jobs)
    for index in order:
        host.work(list(host.worker.jobs).index(numbers[index]))
    assert [event.frame.index for event in host.of(events.Detections)] == [1, 2, 3]
    assert len(host.of(events.TrackStart)) == 1


@pytest.mark.parametrize("fault", ["dies", "hangs", "answers wrongly"])
def test_a_lost_job_costs_one_frame(fault):
    host = Host()
    host.frame()
    if fault == "answers wrongly":
        host.work(result=SearchResult(found=[], catalogue_version=0))
    host.worker.is_dead = fault == "dies"
    host.now += DEADLINE + 1 if fault == "hangs" else 1
    host.pool.check(host.now)
    host.worker = host.pool.workers[b"worker"] = FakeWorker()
    host.deliver()
    host.frame()
    assert frame_of(host.work()) == 2
    host.links[0].flush(host.now, state_changed=True)
    host.deliver()
    assert host.sessions[0].stats.total.frames["dropped"] == len(host.of(events.Detections)) == 1


def test_the_hub_ends_the_tracks_of_a_camera_that_froze_and_the_camera_starts_afresh():
    host = Host()
    host.frame()
    host.work()
    host.now += 5
    host.sessions[0].check(host.now)
    host.deliver()
    host.attach(0)
    host.frame()
    host.work()
    first, second = (event.track for event in host.of(events.TrackStart))
    assert [(end.track, end.interrupted) for end in host.of(events.TrackEnd)] == [(first, True)]
    assert [event.track for event in host.of(events.Identity)] == [first]
    assert host.sessions[0].tracks.ids() == [second] != [first]


def test_a_camera_that_has_gone_offline_plans_no_job_from_its_last_frame():
    (loop,) = Host().loops
    loop.set_roster(Roster(objects={"tin": "tin"}))
    loop.context.finds_bodies = True
    loop.offer(array_frame(PICTURES[0], 0, 0, None))
    assert all(next(loop.plans(kind), None) for kind in ("faces", "bodies", "objects"))
    loop.close()
    assert loop.is_idle()
