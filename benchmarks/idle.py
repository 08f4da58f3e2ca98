"""A 4-megapixel RTSP camera with and without its substream: what it costs at rest, and how much later it names."""

import tempfile
import time
from contextlib import contextmanager
from itertools import chain
from pathlib import Path

from benchmarks import loops
from benchmarks.common import DATA, run
from benchmarks.running import SECONDS, during
from benchmarks.visits import install_bodies
from benchmarks.whole import at_pace, cost_of
from harness.daemon import Daemon, total
from harness.peers import Rtsp
from harness.support import ffmpeg, of_type, streamd, wait_for

RATE = 15
EMPTY = "-i", DATA / "video/room_people_from_behind.mp4"
ROOM = f"[0]trim=end_frame=1,scale=2560:1440,loop=-1:1,setpts=N/{RATE}/TB"
LEAVES = f"[room];testsrc2=600x500:r={RATE},scroll=h=0.01:v=0.013[leaves];[room][leaves]overlay=1900:50"
PEOPLE = "02", "03", "04", "06"
_EVERY = 13.3
"""Seconds between visitors. Each comes at another point between two key frames."""
_SHIFTS = {"sub": "null", "late": "tpad=start_duration=1:start_mode=clone", "early": "trim=start=1,setpts=PTS-1/TB"}
_H264 = "-preset", "veryfast"
_HEVC = "-c:v", "libx265", "-preset", "ultrafast", "-x265-params", "log-level=0"


def write_streams(folder, inputs, scene, seconds, substreams=("sub",), key_frames=2, codec=_H264):
    """As a camera encodes them: 4 Mbit/s and 256 kbit/s, no B-frames, and a clock. `key_frames` is in seconds."""
    clock = "drawtext=text='%{pts\\:gmtime}':x=40:y=30:fontsize=40:fontcolor=white"
    graph = f"{scene},noise=alls=8:allf=t,{clock},split[main][whole];[whole]scale=640:360,split={len(substreams)}"
    graph += "".join(f"[{name}0]" for name in substreams)
    graph += "".join(f";[{name}0]{_SHIFTS[name]}[{name}]" for name in substreams)
    encoding = "-t", str(seconds), "-r", str(RATE), "-g", str(key_frames * RATE), "-bf", "0", *codec
    rates = {"main": "4M"} | dict.fromkeys(substreams, "256k")
    outputs = (("-map", f"[{name}]", *encoding, "-b:v", rate, folder / f"{name}.mp4") for name, rate in rates.items())
    ffmpeg(*inputs, "-filter_complex", graph, *chain.from_iterable(outputs))


@contextmanager
def daemon_on(folder, **substreams):
    """Each keyword is a camera, and gives the name of its substream or None."""
    with Rtsp(folder) as server:
        settings = "visit_gap_seconds = 3\n"
        for name, substream in substreams.items():
            settings += f"[cameras.{name}]\nsource = '{server.url('main')}'\n"
            settings += f"substream = '{server.url(substream)}'\n" if substream else ""
        (folder / "c.toml").write_text(settings)
        for clip in folder.glob("*.mp4"):
            server.feed(clip, clip.stem)
        with Daemon(folder, "--config", "c.toml").until_ready() as daemon:
            wait_for(lambda: total(daemon.scrape(), "camera_up") == len(substreams), 60)
            yield daemon


def at_rest():
    """ms of CPU a second, all processes, with bodies; against decoding the main stream alone"""
    install_bodies()
    # In the second scene it takes half a minute to learn that the leaves, and the clock, are nobody.
    for title, scene, settling in (("empty", ROOM, 8), ("a corner that always moves", ROOM + LEAVES, 35)):
        with tempfile.TemporaryDirectory() as name:
            folder = Path(name)
            write_streams(folder, EMPTY, scene, 10)
            costs = []
            for substream in (None, "sub"):
                with daemon_on(folder, door=substream) as daemon:
                    time.sleep(settling if substream else 3)
                    costs.append(1000 * during(daemon, SECONDS)("cpu") / SECONDS)
            floor = RATE * cost_of(loops.floor, folder / "main.mp4", 10 * RATE)[0]
            paced = RATE * cost_of(at_pace(loops.floor, RATE), folder / "main.mp4", 10 * RATE)[0]
        print(f"  {title}: {costs[1]:.1f} with the substream, {costs[0]:.1f} without")
        print(
            f"    floor {floor:.1f} ({costs[1] / floor:.2f}), at the camera's pace {paced:.1f} ({costs[1] / paced:.2f})"
        )


def delay():
    """seconds by which each visitor is named later than without a substream; also with one 1 s late, and 1 s early"""
    _enrol()
    _compare(ROOM, substreams=tuple(_SHIFTS))


def hard_delay():
    """the same for other encoders' settings, and for visitors who appear among leaves that never rest"""
    _enrol()
    print("  a key frame every 10 s")
    _compare(ROOM, key_frames=10)
    print("  among leaves")
    _compare(ROOM + LEAVES, place="1960:120")
    print("  HEVC")
    _compare(ROOM, codec=_HEVC)


def _enrol():
    install_bodies()
    for person in PEOPLE:
        streamd("people", "add", person, DATA / f"nrc_iit/{person}-1.mp4")


def _compare(scene, place="1000:500", substreams=("sub",), **encoding):
    """Each visitor appears from one frame to the next, already facing the camera, and stays for 4 s."""
    inputs = list(EMPTY)
    for number, person in enumerate(PEOPLE, 1):
        inputs += ["-t", "4", "-i", DATA / f"nrc_iit/{person}-2.mp4"]
        visitor = f"[{number}]scale=480:360,setpts=PTS+{number * _EVERY}/TB[visitor{number}]"
        scene += f"[s{number}];{visitor};[s{number}][visitor{number}]overlay={place}:eof_action=pass"
    seconds = _EVERY * len(PEOPLE) + 5
    with tempfile.TemporaryDirectory() as name:
        write_streams(Path(name), inputs, scene, seconds, substreams, **encoding)
        with daemon_on(Path(name), plain=None, **{name: name for name in substreams}) as daemon:
            until = time.monotonic() + seconds
            while time.monotonic() < until:
                daemon.receive(0.5)
    named = {}
    for event in of_type(daemon.events, "identity"):
        named.setdefault((event["camera"], event["name"]), event["time"])
    for camera in substreams:
        times = [(named.get(("plain", person)), named.get((camera, person))) for person in PEOPLE]
        delays = (
            f"{own - plain:+.2f}" if plain and own else f"named: {bool(plain)}, {bool(own)}" for plain, own in times
        )
        print(f"    {camera}: {'; '.join(delays)}", flush=True)


if __name__ == "__main__":
    run(at_rest, delay, hard_delay)
