"""Visit queries, reports and backups, on a month of a busy site and on ten times that."""

import os
import subprocess
import tempfile
import time
from contextlib import closing
from itertools import product
from pathlib import Path

import numpy as np

from benchmarks.common import cpu, run
from harness.support import STREAMD
from streamd import events
from streamd.config.paths import data_dir
from streamd.store.faces import StoredFace
from streamd.store.gallery import Gallery
from streamd.store.journal import JournalWriter
from streamd.store.snapshots import Scene, Snapshots, VisitSnapshot
from streamd.store.visit_reader import VisitFilter, VisitHistory

DAY = 86400
EVENTS_A_VISIT = 5
PEOPLE = 50
CAMERAS = 8


def write_journal(visits, start):
    """Half of the visits are one person's, who was merged from two, and one lasts the whole month."""
    gallery = Gallery()
    for number in range(PEOPLE):
        gallery.add(f"person {number}", [])
    people = [gallery.id_of(f"person {number}") for number in range(PEOPLE)]
    gallery.merge("person 0", "person 1")
    envelopes = events.Envelopes("sface")
    with closing(JournalWriter()) as writer:
        for first in range(0, visits, 2000):
            batch = []
            for number in range(first, first + 2000):
                person = (people[0], people[1], people[number // 4 % PEOPLE], None)[number % 4]
                who = {"status": "known" if person else "unknown", "name": None, "person": person}
                track = f"track-{number}"
                started = start + 30 * DAY * number / visits
                cameras = [f"camera {number % CAMERAS}", "hall"]
                state = {"visit": f"visit-{number}", "reason": None, "started": started, "zones": [], **who}
                story = [
                    events.TrackStart(track, [1] * 4, 0),
                    events.Identity(track=track, **who),
                    events.VisitStart(cameras=cameras, tracks=[track], in_view=True, **state),
                    events.TrackEnd(track=track, duration=9, **who),
                    events.VisitEnd(
                        cameras=cameras, tracks=[track], in_view=False, duration=9 if number else 30 * DAY, **state
                    ),
                ]
                batch += [envelopes.wrap(event, cameras[0]) | {"time": started} for event in story]
            writer.append(batch)


def write_pictures(count):
    """Random bytes stand for the JPEGs: 60 kB a scene and 20 kB a face."""
    rng = np.random.default_rng(0)
    snapshots = Snapshots()
    for number in range(count):
        track = f"track-{number}"
        snapshots.keep(StoredFace(rng.bytes(20_000), "[0, 0, 9, 9]", track, time.time()), None, None)
        scene = Scene(jpeg=rng.bytes(60_000), track=track, rank=1, in_view=[track])
        snapshots.keep_visit(
            VisitSnapshot(
                visit=f"visit-{number}",
                tracks={track: None},
                merged=[],
                face_track=track,
                scene=scene,
                added=time.time(),
            )
        )


def time_queries(visits, start):
    choices = {
        "since": (None, start + 29 * DAY),
        "until": (None, start + DAY, start + 30 * DAY),
        "camera": (None, "hall", "camera 3"),
        "name": (None, "person 0", "person 7"),
        "status": (None, "known", "unclear"),
        "dismissed": (False, True),
        "before": (None, f"visit-{visits // 2}"),
    }
    history = VisitHistory()
    times = []
    for values in product(*choices.values()):
        wanted = {key: value for key, value in zip(choices, values, strict=True) if value}
        description = ", ".join(key if isinstance(value, float) else f"{key}={value}" for key, value in wanted.items())
        before = wanted.pop("before", None)
        times.append((cpu(history.page, VisitFilter(**wanted), 50, before)[0], description))
    times.sort()
    print(f"  a page of 50 visits, {len(times)} filters: median {1000 * times[len(times) // 2][0]:.1f} ms")
    print(f"    slowest {1000 * times[-1][0]:.1f} ms ({times[-1][1]})")


def time_command(*arguments):
    began = time.monotonic()
    process = subprocess.Popen([*STREAMD, *map(str, arguments)], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    assert status == 0, arguments
    cost = f"{usage.ru_utime + usage.ru_stime:.2f} s of CPU, {time.monotonic() - began:.2f} s on the clock"
    shown = " ".join(each.name if isinstance(each, Path) else each for each in arguments)
    print(f"  streamd {shown:<24} {cost}, at most {usage.ru_maxrss / 1000:.0f} MB", flush=True)


def measure(event_count, pictures):
    visits = event_count // EVENTS_A_VISIT
    start = time.time() - 30 * DAY
    seconds, _ = cpu(write_journal, visits, start)
    write_pictures(pictures)
    size = sum(path.stat().st_size for path in data_dir().iterdir())
    print(f"  {visits:,} visits, written at {1e6 * seconds / event_count:.0f} µs an event; {size / 1e6:,.0f} MB")
    time_queries(visits, start)
    time_command("report", "--since", "yesterday")
    time_command("report", "--csv")
    with tempfile.TemporaryDirectory() as folder:
        backup = Path(folder) / "backup.zip"
        time_command("backup", backup)
        os.environ["STREAMD_DATA_DIR"] = f"{folder}/restored"
        time_command("restore", backup)
        print(f"  the backup has {backup.stat().st_size / 1e6:,.0f} MB")


def usual():
    """100,000 events, and 1,000 visits with both pictures"""
    measure(100_000, 1000)


def tenfold():
    """a million events, and 10,000 visits with both pictures"""
    measure(1_000_000, 10_000)


if __name__ == "__main__":
    run(usual, tenfold)
