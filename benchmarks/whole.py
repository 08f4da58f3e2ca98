"""The whole daemon against the loops in loops.py. BENCH_SECONDS is how long each clip plays."""

import os
import tempfile
import time
from itertools import islice
from pathlib import Path

from benchmarks import loops
from benchmarks.common import DATA, cpu, run
from tests.daemon import Daemon, total
from tests.support import streamd

SECONDS = float(os.environ.get("BENCH_SECONDS", 60))
CLIPS = ("crowd_1080p", "traffic_720p_no_faces", "room_people_from_behind", "stage_cuts")
PORTRAIT = DATA / "image_formats/portrait.jpg"


def daemon_cpu(daemon):
    ticks = (Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[11:13] for pid in daemon.members())
    return sum(int(user) + int(system) for user, system in ticks) / os.sysconf("SC_CLK_TCK")


def daemon():
    """ms of CPU a frame, all processes; every frame, smallest face 40 px, SFace on both sides"""
    streamd("people", "add", "someone", DATA / "nrc_iit/01-1.mp4")
    for name in CLIPS:
        clip = DATA / f"video/{name}.mp4"
        with (
            tempfile.TemporaryDirectory() as folder,
            Daemon(Path(folder), clip, "--loop", "--max-fps", 1000, "--min-face", loops.MIN_FACE) as running,
        ):
            running.expect("camera.online")
            readings = []
            for pause in (3, SECONDS):
                time.sleep(pause)
                samples = running.scrape()
                readings.append(
                    (
                        daemon_cpu(running),
                        total(samples, "frames_total"),
                        total(samples, "frames_total", outcome="dropped"),
                    )
                )
        seconds, frames, dropped = (after - before for before, after in zip(*readings, strict=True))
        ours, line = 1000 * seconds / (frames - dropped), ""
        for loop, steps in ((loops.floor, frames), (loops.tuned, frames), (loops.stock, frames / 8)):
            steps, stepping = max(int(steps), 1), loop(clip)
            next(stepping)
            theirs = 1000 * cpu(sum, (1 for _ in islice(stepping, steps)))[0] / steps
            line += f"; {loop.__name__} {theirs:.1f} ({theirs / ours:.1f}×)"
        print(f"  {name:<24} {ours:.1f}, {dropped / frames:.1%} dropped{line}", flush=True)


def start():
    """seconds on the clock, warm, best of three; default recognizer SFace"""

    def first_detection():
        with tempfile.TemporaryDirectory() as folder, Daemon(Path(folder), DATA / "nrc_iit/01-1.mp4") as running:
            running.expect("detections")
            return time.monotonic()

    for name, action in (
        ("run, to the first detection", first_detection),
        ("--help", lambda: streamd("--help") and time.monotonic()),
        ("analyze of one photo", lambda: streamd("analyze", PORTRAIT) and time.monotonic()),
    ):
        print(f"  {name}: {min(-time.monotonic() + action() for _ in range(3)):.2f}", flush=True)


if __name__ == "__main__":
    run(daemon, start)
