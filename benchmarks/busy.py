"""The whole daemon on busy scenes, against the gated loop. BENCH_DATA must hold `adl_rundle_6`, as for visits.py."""

import multiprocessing
import tempfile
from collections import deque
from functools import partial
from itertools import islice
from pathlib import Path

import psutil

from benchmarks import loops
from benchmarks.common import DATA, cpu, run
from benchmarks.running import SECONDS, daemon_on, during
from benchmarks.visits import install_bodies
from benchmarks.whole import at_pace, cost_of, encoded
from harness.support import streamd

_QUEUE = sorted(DATA.glob("nrc_iit/[0-9][0-9]-2.mp4"))
_LOOP = partial(loops.gated, bodies=True)
_LOAD = 0.7
_MOST_CAMERAS = 24


def busy_clips(folder):
    """The street and the queue are encoded as cameras do it, with no B-frames that could be left undecoded."""
    camera = "-bf", "0", "-g", "60", "-pix_fmt", "yuv420p"
    frames = "-framerate", "30", "-i", DATA / "adl_rundle_6/img1/%06d.jpg"
    people = [part for clip in _QUEUE for part in ("-t", "2", "-i", clip)]
    scaled = "".join(f"[{number}]scale=640:480,setsar=1[p{number}];" for number in range(len(_QUEUE)))
    joined = "".join(f"[p{number}]" for number in range(len(_QUEUE))) + f"concat={len(_QUEUE)}"
    return [
        DATA / "video/crowd_1080p.mp4",
        DATA / "video/stage_cuts.mp4",
        encoded(folder / "street.mp4", *frames, *camera, "-b:v", "4M"),
        encoded(folder / "queue.mp4", *people, "-filter_complex", scaled + joined, *camera, "-r", "20"),
    ]


def _prepare():
    install_bodies()
    for clip in _QUEUE[::2]:
        streamd("people", "add", clip.stem[:2], clip.with_stem(f"{clip.stem[:2]}-1"))


def gated():
    """ms of CPU a second, all processes; default settings, faces from 40 px, SFace and FastestDet on both sides"""
    _prepare()
    with tempfile.TemporaryDirectory() as folder:
        for clip in busy_clips(Path(folder)):
            with daemon_on([clip], "--min-face", loops.MIN_FACE) as running:
                added = during(running, SECONDS)
            ours = 1000 * added("cpu") / SECONDS
            frames = added("frames_total")
            rate = frames / SECONDS
            line = f"  {clip.stem:<12} {ours:.0f}, {added('frames_total', outcome='dropped') / frames:.1%} dropped"
            for name, peer in (("gated", _LOOP), ("at the clip's pace", at_pace(_LOOP, rate)), ("floor", loops.floor)):
                theirs = rate * cost_of(peer, clip, frames)[0]
                line += f"; {name} {theirs:.0f} ({theirs / ours:.1f}×)"
            stages = "decode", "follow", "motion", "cascade", "verifier", "refiner", "identity", "bodies", "pictures"
            costs = (f"{name} {1000 * added('stage_cpu_seconds_total', stage=name) / SECONDS:.0f}" for name in stages)
            print(f"{line}\n    {', '.join(costs)}", flush=True)


def full_host():
    """cameras a core, with as many as fill about 70% of the host (at most 24); the peer is a paced loop for each"""
    _prepare()
    with tempfile.TemporaryDirectory() as folder:
        quiet = DATA / "video/traffic_720p_no_faces.mp4", DATA / "video/room_people_from_behind.mp4"
        for clip in (*busy_clips(Path(folder)), *quiet):
            ours, _, _ = _daemons_cost(clip, 3, SECONDS / 3)
            count = min(round(_LOAD * psutil.cpu_count() / ours), _MOST_CAMERAS)
            ours, rate, dropped = _daemons_cost(clip, count, SECONDS)
            with multiprocessing.Manager() as manager, multiprocessing.Pool(count) as pool:
                costs = pool.map(partial(_paced_cost, clip, rate, manager.Barrier(count)), range(count), 1)
            theirs = sum(costs) / count
            print(
                f"  {clip.stem:<24} {count} cameras, {dropped:.1%} dropped: {1 / ours:.1f}; "
                f"gated {1 / theirs:.1f} ({theirs / ours:.1f}×)",
                flush=True,
            )


def _daemons_cost(clip, count, seconds):
    """Return the cores that each camera takes, its frame rate, and the share of frames that were dropped."""
    with daemon_on([clip] * count, "--min-face", loops.MIN_FACE) as running:
        added = during(running, seconds)
    frames = added("frames_total")
    return added("cpu") / count / seconds, frames / count / seconds, added("frames_total", outcome="dropped") / frames


def _paced_cost(clip, rate, barrier, _):
    """Return the cores that one gated loop takes, once all have loaded their models."""
    steps = at_pace(_LOOP, rate)(clip)
    next(steps)
    barrier.wait()
    frames = round(rate * SECONDS)
    return cpu(deque, islice(steps, frames), 0)[0] * rate / frames


if __name__ == "__main__":
    run(gated, full_host)
