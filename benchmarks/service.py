"""The daemon under strain. These are times on the clock, so the machine should be otherwise idle."""

import os
import statistics
import tempfile
import threading
import time
from contextlib import closing
from pathlib import Path

import cv2
import psutil

from benchmarks.common import DATA, run
from benchmarks.running import SECONDS, daemon_on, during, enrol_someone, p99, shares_within
from harness.chaos import Chaos
from harness.daemon import Daemon, total
from harness.support import streamd
from streamd import events
from streamd.objects.enrolment import enrol_object
from streamd.pipeline.stats import LATENCY_BOUNDS
from streamd.store.catalogue import Catalogue
from streamd.store.gallery import Gallery
from streamd.store.journal import JournalWriter


def chaos():
    """eight RTSP cameras, two workers, SFace; CHAOS_MINUTES of faults"""
    enrol_someone()
    with tempfile.TemporaryDirectory() as folder:
        minutes = float(os.environ.get("CHAOS_MINUTES", 20))
        outcome = Chaos(Path(folder), DATA / "nrc_iit/01-2.mp4", 8).run(
            60 * minutes, min(30, 5 * minutes), 10 * minutes
        )
    for fault, times in sorted(outcome.recoveries.items()):
        back = f"{statistics.median(times):.1f} s, at worst {max(times):.1f}"
        print(f"  {fault:<15} {len(times):>3} times; detections back in {back}")
    print(f"  {outcome.faults.total()} faults")
    for kind in ("track", "visit"):
        started = sum(event["type"] == f"{kind}.start" for event in outcome.journal)
        print(f"  {started} {kind}s, {len(outcome.not_ended_once(kind))} not ended exactly once")
    print(f"  {len(outcome.journal)} events; the subscriber got the same: {outcome.followed == outcome.journal}")
    print(f"  counters that ran backwards: {outcome.backwards}; tracebacks: {outcome.log.count('Traceback')}")
    for name, (pss, descriptors) in zip(("warm", "end"), outcome.footprints, strict=True):
        print(f"  {name}: {pss / 1e6:.0f} MB PSS, {descriptors} descriptors")


def soak():
    """each process's private MB and descriptors, over half an hour of short tracks, scrapes and views"""
    enrol_someone()
    with daemon_on([DATA / "video/stage_cuts.mp4"] * 8, settings="keep_snapshots_days = 1") as daemon:
        processes, camera = list(map(psutil.Process, daemon.members())), min(daemon.api("GET", "status")["cameras"])
        for minutes in range(5, 31, 5):
            for _ in range(300):
                time.sleep(1)
                analysed = total(daemon.scrape(), "frames_total", outcome="analysed")
                daemon.api("GET", f"cameras/{camera}/live")
            sizes = [f"{p.name().partition('-')[0]} {p.memory_full_info().uss / 1e6:.1f}" for p in processes]
            descriptors = sum(process.num_fds() for process in processes)
            print(f"  {minutes} min, {analysed:,.0f} frames: {', '.join(sizes)}; {descriptors} descriptors", flush=True)
        print(f"  no process was replaced: {daemon.members() == [process.pid for process in processes]}")


def overload():
    """ever more cameras on one worker, with SFace, until frames come four times as fast as they are analysed"""
    enrol_someone()
    for cameras in range(8, 49, 4):
        with daemon_on(
            [DATA / "video/stage_cuts.mp4"] * cameras,
            "--workers",
            1,
            "--min-face",
            12,
            "--max-fps",
            1000,
            settings="search_fps = 1000",
        ) as daemon:
            added, names = during(daemon, SECONDS), daemon.api("GET", "status")["cameras"]
        rates = [added("frames_total", camera=name, outcome="analysed") / SECONDS for name in names]
        load, shares = (
            1 + added("frames_total", outcome="dropped") / added("frames_total", outcome="analysed"),
            shares_within(added),
        )
        print(
            f"  {cameras} cameras, {load:.1f}× overload: p99 frame age {p99(shares):.0f} ms, "
            f"{shares[LATENCY_BOUNDS.index(0.25)]:.2%} within 250 ms; "
            f"{min(rates):.1f} to {max(rates):.1f} fps a camera",
            flush=True,
        )
        if load >= 4:
            return


def viewers():
    """p99 from decoded frame to events on a 720p camera, without and with five live views, turn about"""

    def view():
        while watching.is_set():
            began = time.monotonic()
            daemon.api("GET", "cameras/traffic_720p_no_faces/live")
            time.sleep(max(began + 0.15 - time.monotonic(), 0))

    watching, buckets = threading.Event(), {0: [], 5: []}
    with daemon_on(
        [DATA / "video/traffic_720p_no_faces.mp4"], "--max-fps", 1000, settings="search_fps = 1000"
    ) as daemon:
        for count in (0, 5, 5, 0) * 2:
            watching.set()
            threads = [threading.Thread(target=view) for _ in range(count)]
            for thread in threads:
                thread.start()
            buckets[count].append(during(daemon, SECONDS / 4))
            watching.clear()
            for thread in threads:
                thread.join()
    for count, turns in buckets.items():
        added = lambda name, turns=turns, **labels: sum(turn(name, **labels) for turn in turns)  # noqa: E731
        mean = 1000 * added("frame_latency_seconds_sum") / added("frame_latency_seconds_count")
        print(f"  {count} views: p99 {p99(shares_within(added)):.1f} ms, mean {mean:.1f}")


def beside_objects():
    """from decoded frame to faces' events on a 1080p camera at 10 fps, with no catalogue and with 50 objects"""
    enrol_someone()
    for count in (0, 50):
        for photo in sorted((DATA / "covers/reference").iterdir())[:count]:
            enrol_object(Catalogue(), photo.stem, [cv2.imread(photo)], compare=False)
        with daemon_on([DATA / "video/crowd_1080p.mp4"], "--min-face", 40) as daemon:
            added = during(daemon, SECONDS)
        mean = 1000 * added("frame_latency_seconds_sum") / added("frame_latency_seconds_count")
        searching = added("stage_cpu_seconds_total", stage="keypoints") / SECONDS
        print(f"  {count} objects: p99 {p99(shares_within(added)):.0f} ms, mean {mean:.0f}; SIFT {searching:.2f} cores")


def history():
    """the events page's request, in ms, with a million events in the journal"""
    enrol_someone()
    (person,), envelopes, start = Gallery().people(), events.Envelopes("sface"), time.time() - 20 * 86400
    with closing(JournalWriter()) as writer:
        for first in range(0, 334_000, 2000):
            batch = []
            for number in range(first, first + 2000):
                who = ("known", person.name, person.id) if number % 3 else ("unknown", None, None)
                story = (
                    events.TrackStart(f"t-{number}", [1] * 4, 0),
                    events.Identity(f"t-{number}", *who),
                    events.TrackEnd(f"t-{number}", *who, 2),
                )
                batch += [envelopes.wrap(event, f"cam{number % 2}") | {"time": start + 5 * number} for event in story]
            writer.append(batch)
    with tempfile.TemporaryDirectory() as folder, Daemon(Path(folder)).until_ready() as daemon:
        time.sleep(3)
        for query in ("", "camera=cam1", "name=someone", "status=unknown", f"until={start + 9000}", "before=t-500",
                      "camera=cam1&status=unclear", "name=someone&camera=none", "kind=object"):  # fmt: skip
            times = [-time.monotonic() + (daemon.api("GET", f"tracks?{query}") and time.monotonic()) for _ in range(5)]
            print(f"  {query or 'newest':<30} {1000 * statistics.median(times):.0f}", flush=True)
    began = time.monotonic()
    streamd("events", "--name", "someone", "--since", "2d")
    print(f"  `streamd events --name … --since 2d`: {time.monotonic() - began:.2f} s")


if __name__ == "__main__":
    run(overload, viewers, beside_objects, history, chaos, soak)
