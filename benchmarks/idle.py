"""A 4-megapixel RTSP camera with and without its substream: what it costs at rest, and how much later it names."""

import tempfile
import time
from contextlib import contextmanager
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
PEOPLE = "02", "03", "04", "06", "09", "10"
_EVERY = 14


def write_streams(folder, inputs, scene, seconds):
    """As a camera encodes them: 4 Mbit/s and 256 kbit/s, a key frame every 2 s, no B-frames, and a clock."""
    clock = "drawtext=text='%{pts\\:gmtime}':x=40:y=30:fontsize=40:fontcolor=white"
    graph = f"{scene},noise=alls=8:allf=t,{clock},split[main][whole];[whole]scale=640:360[sub]"
    encoding = "-t", str(seconds), "-r", str(RATE), "-g", str(2 * RATE), "-bf", "0", "-preset", "veryfast"
    outputs = [("main", "4M"), ("sub", "256k")]
    each = [
        part
        for name, rate in outputs
        for part in ("-map", f"[{name}]", *encoding, "-b:v", rate, folder / f"{name}.mp4")
    ]
    ffmpeg(*inputs, "-filter_complex", graph, *each)


@contextmanager
def daemon_on(folder, **substreams):
    """Each keyword is a camera, and says whether it has the substream."""
    with Rtsp(folder) as server:
        tables = [
            f"[cameras.{name}]\nsource = '{server.url('main')}'\n" + has * f"substream = '{server.url('sub')}'\n"
            for name, has in substreams.items()
        ]
        (folder / "c.toml").write_text("visit_gap_seconds = 3\n" + "".join(tables))
        server.feed(folder / "main.mp4", "main")
        server.feed(folder / "sub.mp4", "sub")
        with Daemon(folder, "--config", "c.toml").until_ready() as daemon:
            wait_for(lambda: total(daemon.scrape(), "camera_up") == len(substreams), 60)
            yield daemon


def at_rest():
    """ms of CPU a second, all processes, with bodies; against decoding the main stream alone"""
    install_bodies()
    for title, scene in (("empty", ROOM), ("a corner that always moves", ROOM + LEAVES)):
        with tempfile.TemporaryDirectory() as name:
            folder = Path(name)
            write_streams(folder, EMPTY, scene, 10)
            costs = []
            for has_substream in (False, True):
                with daemon_on(folder, door=has_substream) as daemon:
                    time.sleep(20 if has_substream else 3)
                    costs.append(1000 * during(daemon, SECONDS)("cpu") / SECONDS)
            floor = RATE * cost_of(loops.floor, folder / "main.mp4", 10 * RATE)[0]
            paced = RATE * cost_of(at_pace(loops.floor, RATE), folder / "main.mp4", 10 * RATE)[0]
        print(f"  {title}: {costs[1]:.1f} with the substream, {costs[0]:.1f} without")
        print(
            f"    floor {floor:.1f} ({costs[1] / floor:.2f}), at the camera's pace {paced:.1f} ({costs[1] / paced:.2f})"
        )


def delay():
    """seconds by which each visitor is named later than on the same camera without the substream"""
    inputs = list(EMPTY)
    scene = ROOM
    for number, person in enumerate(PEOPLE, 1):
        streamd("people", "add", person, DATA / f"nrc_iit/{person}-1.mp4")
        inputs += ["-t", "4", "-i", DATA / f"nrc_iit/{person}-2.mp4"]
        visitor = f"[{number}]scale=480:360,setpts=PTS+{number * (_EVERY + 0.3) - 4}/TB[visitor{number}]"
        scene += f"[s{number}];{visitor};[s{number}][visitor{number}]overlay=1000:500:eof_action=pass"
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        seconds = _EVERY * len(PEOPLE) + 4
        write_streams(folder, inputs, scene, seconds)
        with daemon_on(folder, plain=False, watched=True) as daemon:
            until = time.monotonic() + seconds
            while time.monotonic() < until:
                daemon.receive(0.5)
    named = {"plain": {}, "watched": {}}
    for event in of_type(daemon.events, "identity"):
        named[event["camera"]].setdefault(event["name"], event["time"])
    for person in PEOPLE:
        plain, watched = (times.get(person) for times in named.values())
        print(
            f"  {person}: "
            + (f"{watched - plain:+.2f}" if plain and watched else f"named: {bool(plain)}, {bool(watched)}")
        )


if __name__ == "__main__":
    run(at_rest, delay)
