"""`analyze --find` against the gated loop, and `--group`. BENCH_MINUTES sets the length of the longer footage."""

import json
import os
import resource
import subprocess
import tempfile
import time
from collections import deque
from contextlib import suppress
from pathlib import Path

import psutil

from benchmarks import loops
from benchmarks.common import DATA, cpu, run
from harness.support import STREAMD, analyze, ffmpeg, of_type
from streamd.config.schema import DEFAULT_MIN_FACE

MINUTES = float(os.environ.get("BENCH_MINUTES", 60))
PIECE = 20
"""Footage is joined from pieces of this many seconds. One in fifteen has a visit."""
ARRIVAL = 6.3
SHORT_VISIT = 1.5
"""The person who is sought comes and goes between two key frames."""
ENCODINGS = {
    "camera": ("15", "-c:v libx264 -preset veryfast -bf 0 -g 30 -sc_threshold 0 -b:v 2M -maxrate 2M -bufsize 2M"),
    "camera, HEVC": ("15", "-c:v libx265 -preset ultrafast -b:v 1M -x265-params log-level=error:bframes=0:keyint=30"),
    "FFmpeg's defaults": ("25", "-c:v libx264"),
}


def _piece(path, rate, options, visitor=None, seconds=0):
    """An empty room at 720p with sensor noise and a running clock. A visitor's clip moves across it."""
    room = f"[0]trim=end_frame=1,scale=1280:720,loop=-1:1,setpts=N/{rate}/TB,fps={rate}[room]"
    graph = f"{room};testsrc=s=320x240:r=1,crop=120:40:200:100[clock];[room][clock]overlay=30:20"
    inputs = ["-i", DATA / "video/room_people_from_behind.mp4"]
    if visitor:
        inputs += ["-ss", "2", "-t", str(seconds), "-i", DATA / f"nrc_iit/{visitor}.mp4"]
        graph += f"[empty];[1]scale=320:240,setpts=PTS-STARTPTS+{ARRIVAL}/TB[visitor];"
        graph += f"[empty][visitor]overlay=x=200+100*(t-{ARRIVAL}):y=250:eof_action=pass"
    ffmpeg(*inputs, "-filter_complex", f"{graph},noise=c0s=6:c0f=t", "-t", str(PIECE), "-an", *options.split(), path)


def _footage(folder, minutes):
    """Return the file, and the times at which the person who is sought arrives."""
    kinds = [{7: "sought", 22: "other"}.get(number % 30, "empty") for number in range(round(minutes * 60 / PIECE))]
    (folder / "list").write_text("".join(f"file {kind}.mp4\n" for kind in kinds))
    path = folder / f"{minutes}.mp4"
    ffmpeg("-f", "concat", "-i", folder / "list", "-c", "copy", path)
    return path, [number * PIECE + ARRIVAL for number, kind in enumerate(kinds) if kind == "sought"]


def _search(*arguments):
    """Return the CPU seconds of all its processes, the seconds, the largest process's MB, and the results."""
    began = time.monotonic()
    command = [*STREAMD, "analyze", "--no-page", *map(str, arguments)]
    before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
    memory = 0
    with tempfile.TemporaryFile() as output:
        process = psutil.Popen(command, stdout=output, stderr=subprocess.DEVNULL)
        while process.poll() is None:  # The kernel's own peak would include this process's memory at the fork.
            with suppress(psutil.Error):
                memory = max(memory, *(each.memory_info().rss for each in [process, *process.children()]))
            time.sleep(0.2)
        assert process.returncode == 0
        output.seek(0)
        results = of_type(map(json.loads, output), "search.result")
    seconds = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before
    return seconds, time.monotonic() - began, memory / 1e6, results


def find():
    """a search of mostly empty 720p footage, start-up included; SFace and faces from 24 px on both sides"""
    for name, (rate, options) in ENCODINGS.items():
        with tempfile.TemporaryDirectory() as temporary:
            folder = Path(temporary)
            photo = folder / "sought.png"
            ffmpeg("-ss", "1", "-i", DATA / "nrc_iit/06-1.mp4", "-frames:v", "1", photo)
            _piece(folder / "empty.mp4", rate, options)
            _piece(folder / "sought.mp4", rate, options, "06-2", SHORT_VISIT)
            _piece(folder / "other.mp4", rate, options, "04-2", 5)
            _search(folder / "sought.mp4", "--find", photo)  # This fills the caches of kernels and models.
            for minutes in (MINUTES / 10, MINUTES):
                footage, arrivals = _footage(folder, minutes)
                ours, seconds, memory, (result, *_) = _search(footage, "--find", photo)
                starts = [appearance["start"] for appearance in result["appearances"]]
                found = sum(any(abs(start - arrival) < SHORT_VISIT for start in starts) for arrival in arrivals)
                theirs, _ = cpu(deque, loops.gated(footage, min_face=DEFAULT_MIN_FACE, repeats=False), 0)
                print(
                    f"  {name:<18} {minutes:3.0f} min: {ours:5.1f} s of CPU in {seconds:5.1f} s, {memory:.0f} MB; "
                    f"gated loop {theirs:5.1f} s ({theirs / ours:.1f}×); "
                    f"found {found} of {len(arrivals)} short visits, and {len(starts) - found} others",
                    flush=True,
                )
                footage.unlink()


def group():
    """the people in nrc_iit's 24 clips, who are 11"""
    for recognizer in ("sface", "builtin"):
        results = of_type(
            analyze(DATA / "nrc_iit", "--group", "--no-page", "--recognizer", recognizer), "search.result"
        )
        people = [{Path(seen["camera"]).name[:2] for seen in each["appearances"]} for each in results if each["group"]]
        print(f"  {recognizer:<8} {len(people)} people; {sum(len(ids) > 1 for ids in people)} groups hold two")


if __name__ == "__main__":
    run(find, group)
