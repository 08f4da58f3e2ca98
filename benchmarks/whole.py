"""The whole daemon: against the loops in loops.py, and against itself at other sizes."""

import tempfile
import time
from collections import defaultdict
from functools import cache
from itertools import islice
from pathlib import Path

import numpy as np
import psutil

from benchmarks import loops
from benchmarks.common import DATA, cpu, run
from benchmarks.running import SECONDS, daemon_on, during, enrol_someone, p99, shares_within
from benchmarks.visits import install_bodies
from harness.support import ffmpeg, of_type, streamd
from streamd.cli.footage import write_sample
from streamd.geometry import overlaps

CLIPS = ("crowd_1080p", "traffic_720p_no_faces", "room_people_from_behind", "stage_cuts")
UNTUNED = ("nrc_iit/03-2.mp4", "nrc_iit/09-2.mp4")
EVERY_FRAME = "--max-fps", 1000, "--min-face", loops.MIN_FACE


def cost_of(loop, clip, steps):
    """In ms a frame, and what it yielded."""
    stepping, steps = loop(clip), max(int(steps), 1)
    first = next(stepping)
    keep = (step if loop is loops.tuned else None for step in islice(stepping, steps))
    seconds, results = cpu(list, keep)
    return 1000 * seconds / steps, [first, *results]


def at_pace(loop, rate):
    """As a camera would feed it. A core that has been idle starts with cold caches, so the same work costs more."""

    def paced(clip):
        began = None
        for index, step in enumerate(loop(clip), 1):
            yield step
            began = began or time.monotonic()  # The first step loads the models.
            time.sleep(max(began + index / rate - time.monotonic(), 0))

    return paced


def daemon():
    """ms of CPU a frame, all processes; no limit on the frame rate, smallest face 40 px, SFace on both sides"""
    enrol_someone()
    for clip in (*(DATA / f"video/{name}.mp4" for name in CLIPS), *(DATA / name for name in UNTUNED)):
        _against_loops(clip)


def no_b_frames():
    """the same, on copies of the clips that leave the daemon no frame to skip undecoded"""
    enrol_someone()
    with tempfile.TemporaryDirectory() as folder:
        for name in CLIPS:
            _against_loops(encoded(Path(folder, f"{name}.mp4"), "-i", DATA / f"video/{name}.mp4", "-bf", "0"))


def encoded(path, *options):
    ffmpeg(*options, "-an", "-preset", "veryfast", path)
    return path


def _against_loops(clip):
    with daemon_on([clip], *EVERY_FRAME) as running:
        added = during(running, SECONDS)
        while running.expect("heartbeat")["time"] < time.time() - 1:  # reads the events that have piled up
            pass
    frames, dropped = added("frames_total"), added("frames_total", outcome="dropped")
    ours, line, seen = 1000 * added("cpu") / (frames - dropped), "", {}
    for loop, steps in ((loops.floor, frames), (loops.gated, frames), (loops.tuned, frames), (loops.stock, frames / 8)):
        theirs, seen[loop] = cost_of(loop, clip, steps)
        line += f"; {loop.__name__} {theirs:.2f} ({theirs / ours:.1f}×)"
    for loop in (loops.gated, loops.tuned):
        theirs, _ = cost_of(at_pace(loop, frames / SECONDS), clip, frames / 4)
        line += f"; {loop.__name__} at the clip's pace {theirs:.2f} ({theirs / ours:.1f}×)"
    print(f"  {clip.stem:<24} {ours:.2f}, {dropped / frames:.1%} dropped{line}")
    tracks = _long_tracks(seen[loops.tuned], frames / SECONDS)
    found = {
        e["frame"]["index"]: np.array([f["box"] for f in e["faces"]]) for e in of_type(running.events, "detections")
    }
    hits = [any(overlaps(box, found[index]).max() > 0.3 for index, box in track if index in found) for track in tracks]
    print(f"  {'':<24} found {sum(hits)} of its {len(hits)} faces that last a second", flush=True)


def _long_tracks(boxes_by_frame, rate):
    """Each is a list of frame indices and boxes. A gap of a fifth of a second is bridged."""
    tracks = []
    for index, boxes in enumerate(boxes_by_frame):
        for box in boxes:
            near = (t for t in tracks if 0 < index - t[-1][0] <= rate / 5 + 1 and overlaps(box, t[-1][1])[0, 0] > 0.3)
            if (track := next(near, None)) is None:
                tracks.append(track := [])
            track.append((index, box))
    return [track for track in tracks if track[-1][0] - track[0][0] >= rate]


def memory():
    """MB of PSS, with SFace, bodies and 1080p cameras on a crowd. Other Python processes make it seem lower"""
    install_bodies()
    enrol_someone()
    for count in (1, 4, 8):
        with daemon_on([DATA / "video/crowd_1080p.mp4"] * count) as running:
            time.sleep(SECONDS / 3)
            sizes = defaultdict(list)
            for process in map(psutil.Process, running.members()):
                mapped = Path(f"/proc/{process.pid}/maps").read_text()
                heavy = [library for library in ("llvmlite", "onnxruntime") if library in mapped]
                kind = " ".join([process.name().partition("-")[0], *heavy])
                sizes[kind].append(round(process.memory_full_info().pss / 1e6))
        print(f"  {count} cameras, {sum(map(sum, sizes.values()))} in all: {dict(sizes)}", flush=True)


def still():
    """ms of CPU a frame on a still 1080p scene with sensor noise, against decoding alone"""
    scene = "trim=end_frame=1,scale=1920:1080,loop=99:1,setpts=N/25/TB,noise=alls=8:allf=t"
    options = "-i", DATA / "video/room_people_from_behind.mp4", "-vf", scene, "-r", "25", "-b:v", "4M"
    for b_frames in ("3", "0"):
        with tempfile.TemporaryDirectory() as folder:
            clip = encoded(Path(folder, "still.mp4"), *options, "-bf", b_frames)
            with daemon_on([clip], *EVERY_FRAME) as running:
                added = during(running, SECONDS / 2)
            ours = 1000 * added("cpu") / added("frames_total")
            floor, _ = cost_of(loops.floor, clip, added("frames_total"))
        print(f"  {b_frames} B-frames: {ours:.2f}; floor {floor:.2f} ({ours / floor:.2f}×)", flush=True)


def cameras():
    """ms of CPU a second for each camera, at default settings"""
    enrol_someone()
    for count in (1, 16):
        with daemon_on([DATA / "video/room_people_from_behind.mp4"] * count) as running:
            added = during(running, SECONDS / 2)
        dropped = added("frames_total", outcome="dropped") / added("frames_total")
        print(
            f"  {count} cameras: {1000 * added('cpu') / count / (SECONDS / 2):.1f}, {dropped:.1%} dropped", flush=True
        )


def latency():
    """720p cameras with faces, as many as fill 70% of the cores; and the time to a name, at default settings"""
    with tempfile.TemporaryDirectory() as folder:
        photo, small = write_sample(Path(folder))

        @cache
        def clip(number):
            """Each starts elsewhere in the film: real cameras do not all see a face arrive at one instant."""
            source = "-stream_loop", "1", "-i", DATA / "video/stage_cuts.mp4"
            cut = "-ss", f"{number * 3.77 % 9.17:.2f}", "-t", "9.17"
            return encoded(Path(folder, f"{number}.mp4"), *source, *cut, "-vf", "scale=1280:720", "-bf", "0")

        streamd("people", "add", "Eileen", photo)
        count = 4
        for seconds in (SECONDS / 6, SECONDS / 6, SECONDS):  # the first runs find out how many
            with daemon_on([clip(number) for number in range(count)]) as running:
                added = during(running, seconds)
            load, measured = added("cpu") / seconds / psutil.cpu_count(), count
            count = round(count * 0.7 / load)
        print(f"  {measured} cameras, {load:.0%} load: p99 frame to events {p99(shares_within(added)):.0f} ms")
        with daemon_on([small]) as running:
            named = [running.expect("identity", name="Eileen") for _ in range(3)]
        starts = {event["track"]: event["time"] for event in of_type(running.events, "track.start")}
        print(f"  track.start to name: {max(1000 * (e['time'] - starts[e['track']]) for e in named):.0f} ms at worst")


if __name__ == "__main__":
    run(daemon, no_b_frames, memory, still, cameras, latency)
