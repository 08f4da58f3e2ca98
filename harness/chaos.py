"""Random kills, freezes, drop-outs and reloads, under a subscriber that comes and goes.

The test runs it for a minute, and benchmarks/service.py for twenty.
"""

import os
import random
import signal
import threading
import time
from collections import Counter, defaultdict
from contextlib import suppress
from dataclasses import dataclass, field

import psutil

import streamd
from harness.daemon import Daemon, total
from harness.peers import Rtsp
from harness.support import ffmpeg, of_type, wait_for
from streamd.store.journal_reader import Filter, History

FAULTS = ["kill capture"] * 3 + ["kill worker"] * 2 + ["freeze capture", "freeze worker", "drop-out", "drop-out"]
FAULTS += ["reload", "reload", "kill hub", "freeze hub", "kill console"]


@dataclass
class Outcome:
    faults: Counter = field(default_factory=Counter)
    recoveries: dict = field(default_factory=lambda: defaultdict(list))
    """Seconds until every camera that was hit gave detections again, by fault."""
    footprints: list = field(default_factory=list)
    """Bytes of PSS and open descriptors: warm, and at the end."""
    backwards: int = 0
    journal: list = field(default_factory=list)
    followed: list = field(default_factory=list)
    log: str = ""

    def not_ended_once(self, kind):
        """The ids of the tracks, or of the visits, that did not start once and end once."""
        started = Counter(event[kind] for event in of_type(self.journal, f"{kind}.start"))
        ended = Counter(event[kind] for event in of_type(self.journal, f"{kind}.end"))
        return [each for each in started | ended if (started[each], ended[each]) != (1, 1)]

    def slowest(self, kind):
        return max((s for fault, times in self.recoveries.items() if fault.startswith(kind) for s in times), default=0)


class Chaos:
    def __init__(self, folder, clip, cameras, seed=0):
        self.outcome, self._folder, self._rng = Outcome(), folder, random.Random(seed)
        self._names, self._clip = [f"cam{number}" for number in range(cameras)], folder / "feed.mp4"
        self._extra, self._counts, self._done = False, {}, threading.Event()
        # As cameras send it: a key frame each second, and no B-frames.
        ffmpeg("-i", clip, "-r", "10", "-g", "10", "-bf", "0", "-c:v", "libx264", "-an", self._clip)

    def run(self, seconds, warm_up, least_faults=0):
        with Rtsp(self._folder) as self._server:
            self._feeds = {name: self._server.feed(self._clip, name) for name in self._names}
            self._write_config()
            with Daemon(self._folder, "--config", "chaos.toml") as self._daemon:
                follower = threading.Thread(target=self._follow, daemon=True)
                follower.start()
                self._measure_footprint(warm_up)
                end, deck = time.monotonic() + seconds, []
                while time.monotonic() < end or self.outcome.faults.total() < least_faults:
                    deck = deck or self._rng.sample(FAULTS, len(FAULTS))
                    self._inflict(deck.pop())
                    self._pause(self._rng.uniform(0, 2))
                if self._extra:
                    self._reload()
                self._measure_footprint(warm_up)
                for feed in self._feeds.values():
                    feed.kill()
                wait_for(lambda: total(self._daemon.scrape(), "camera_up") == 0)
                self._pause(6)  # a heartbeat
                self._done.set()
                follower.join(20)
                self.outcome.journal, self.outcome.log = list(History().search(Filter())), self._daemon.log
        return self.outcome

    def _inflict(self, fault):
        how, _, role = fault.partition(" ")
        camera, daemon = self._rng.choice(self._names), self._daemon
        hit = [camera] if role == "capture" or how == "drop-out" else self._names
        self.outcome.faults[fault] += 1
        if how == "reload":
            self._reload()
        elif how == "drop-out":
            self._feeds[camera].kill()
            self._pause(self._rng.uniform(0.5, 3))
            self._feeds[camera] = self._server.feed(self._clip, camera)
        else:
            name = {"capture": f"capture-{camera}", "worker": f"worker-{self._rng.randint(1, 2)}"}.get(role, role)
            pid = daemon.children()[name]
            os.kill(pid, signal.SIGKILL if how == "kill" else signal.SIGSTOP)
        self.outcome.recoveries[fault].append(self._until_detections(hit))
        if role:
            wait_for(lambda: daemon.children().get(name) not in (None, pid), 30)
        wait_for(lambda: total(daemon.scrape(), "workers") == 2, 60)
        counts = {(s.name, *s.labels.values()): s.value for s in daemon.scrape() if s.name.endswith("_total")}
        if role != "hub":
            self.outcome.backwards += sum(counts.get(key, before) < before for key, before in self._counts.items())
        self._counts = {key: value for key, value in counts.items() if "extra" not in key}

    def _until_detections(self, cameras):
        began, waiting = time.time(), set(cameras)
        while waiting:
            event = self._daemon.receive(0.2)
            # Not those of frames that were on their way.
            if event and event["type"] == "detections" and event["time"] > began + 0.3:
                waiting.discard(event["camera"])
            assert time.time() < began + 60, f"no detections from {waiting}"
        self._daemon.events.clear()
        self._daemon.topics.clear()
        return time.time() - began

    def _pause(self, seconds):
        end = time.monotonic() + seconds
        while time.monotonic() < end:
            self._daemon.receive(0.1)

    def _write_config(self):
        sources = {name: name for name in self._names} | ({"extra": self._names[0]} if self._extra else {})
        zone = f"zones.z = [[0, 0], [1, 0], [{self._rng.random()}, 1]]"
        tables = (f"[cameras.{name}]\nsource = '{self._server.url(path)}'\n{zone}\n" for name, path in sources.items())
        (self._folder / "chaos.toml").write_text("workers = 2\nvisit_gap_seconds = 2\n" + "".join(tables))

    def _reload(self):
        self._extra = not self._extra
        self._write_config()
        self._daemon.process.send_signal(signal.SIGHUP)

    def _measure_footprint(self, warm_up):
        self._until_detections(self._names)
        self._pause(warm_up)
        self._daemon.scrape()
        self._pause(0.5)
        processes = list(map(psutil.Process, self._daemon.members()))
        self.outcome.footprints.append(
            (sum(p.memory_full_info().pss for p in processes), sum(p.num_fds() for p in processes))
        )

    def _follow(self):
        """A consumer that is down a third of the time, and keeps only its offset."""
        offset, rng = 0, random.Random(1)
        while True:
            is_last, leave = self._done.is_set(), time.monotonic() + rng.uniform(2, 20)
            with streamd.subscribe(self._daemon.endpoint, timeout=1, after=offset) as subscription:
                while time.monotonic() < (leave if is_last or not self._done.is_set() else 0):
                    with suppress(TimeoutError):
                        if "offset" in (event := next(subscription)):
                            self.outcome.followed.append(event)
                            offset = event["offset"]
                        continue
                    if is_last:
                        break
            if is_last:
                return
            self._done.wait(rng.uniform(0, 10))
