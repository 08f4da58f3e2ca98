"""The whole daemon on busy scenes, against the gated loop. BENCH_DATA must hold `adl_rundle_6`, as for visits.py."""

import tempfile
from functools import partial
from pathlib import Path

from benchmarks import loops
from benchmarks.common import DATA, run
from benchmarks.running import SECONDS, daemon_on, during
from benchmarks.visits import install_bodies
from benchmarks.whole import at_pace, cost_of, encoded
from harness.support import streamd

_QUEUE = sorted(DATA.glob("nrc_iit/[0-9][0-9]-2.mp4"))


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


def gated():
    """ms of CPU a second, all processes; default settings, faces from 40 px, SFace and FastestDet on both sides"""
    install_bodies()
    for clip in _QUEUE[::2]:
        streamd("people", "add", clip.stem[:2], clip.with_stem(f"{clip.stem[:2]}-1"))
    loop = partial(loops.gated, bodies=True)
    with tempfile.TemporaryDirectory() as folder:
        for clip in busy_clips(Path(folder)):
            with daemon_on([clip], "--min-face", loops.MIN_FACE) as running:
                added = during(running, SECONDS)
            ours = 1000 * added("cpu") / SECONDS
            frames = added("frames_total")
            rate = frames / SECONDS
            line = f"  {clip.stem:<12} {ours:.0f}, {added('frames_total', outcome='dropped') / frames:.1%} dropped"
            for name, peer in (("gated", loop), ("at the clip's pace", at_pace(loop, rate)), ("floor", loops.floor)):
                theirs = rate * cost_of(peer, clip, frames)[0]
                line += f"; {name} {theirs:.0f} ({theirs / ours:.1f}×)"
            stages = "decode", "follow", "motion", "cascade", "verifier", "refiner", "identity", "bodies", "pictures"
            costs = (f"{name} {1000 * added('stage_cpu_seconds_total', stage=name) / SECONDS:.0f}" for name in stages)
            print(f"{line}\n    {', '.join(costs)}", flush=True)


if __name__ == "__main__":
    run(gated)
