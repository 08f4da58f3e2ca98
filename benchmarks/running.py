"""A daemon at work, and what it does over a span of time. BENCH_SECONDS sets the span."""

import os
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

import numpy as np

from benchmarks.common import DATA
from harness.daemon import Daemon, total
from harness.support import streamd, wait_for
from streamd.pipeline.stats import LATENCY_BOUNDS

SECONDS = float(os.environ.get("BENCH_SECONDS", 60))


def enrol_someone():
    """Give the matcher something to compare with."""
    streamd("people", "add", "someone", DATA / "nrc_iit/01-1.mp4")


@contextmanager
def daemon_on(clips, *options, settings=""):
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "c.toml").write_text(settings)
        with Daemon(Path(folder), *clips, "--loop", "--config", "c.toml", *options).until_ready() as daemon:
            wait_for(lambda: total(daemon.scrape(), "camera_up") == len(clips), 120)
            time.sleep(3)
            yield daemon


def cpu_of(daemon):
    """Seconds, of every thread of every process."""
    threads = (file for pid in daemon.members() for file in Path(f"/proc/{pid}/task").glob("*/schedstat"))
    return sum(int(file.read_text().split()[0]) for file in threads) / 1e9


def during(daemon, seconds):
    """A function like `total`, of what was added meanwhile. "cpu" gives the CPU seconds."""
    before, cpu = daemon.scrape(), -cpu_of(daemon)
    time.sleep(seconds)
    cpu += cpu_of(daemon)
    after = daemon.scrape()
    return lambda name, **labels: cpu if name == "cpu" else total(after, name, **labels) - total(before, name, **labels)


def shares_within(added):
    return [
        added("frame_latency_seconds_bucket", le=str(le)) / added("frame_latency_seconds_count")
        for le in LATENCY_BOUNDS
    ]


def p99(shares):
    """As Prometheus estimates it, in ms."""
    return 1000 * np.interp(0.99, [0, *shares], [0, *LATENCY_BOUNDS])
