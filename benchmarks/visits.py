"""Bodies and visits. `street` needs MOT15's ADL-Rundle-6 in BENCH_DATA, as `adl_rundle_6/{img1,gt.txt}`."""

import shutil
import tempfile
from collections import Counter, defaultdict
from itertools import pairwise
from pathlib import Path

import cv2
import numpy as np
from scipy.optimize import linear_sum_assignment

from benchmarks.common import DATA, run
from benchmarks.running import SECONDS, daemon_on, during
from harness.support import FASTESTDET, SHARED, analyze, ffmpeg, of_type
from streamd import Pipeline
from streamd.capture.video import VideoReader
from streamd.config.paths import model_dir
from streamd.config.schema import Camera
from streamd.datasets.labelled import read_labelled
from streamd.geometry import overlaps

SAME_BOX = 0.5


def install_bodies():
    shutil.copy(SHARED / FASTESTDET, model_dir())


def matched(truth, found):
    """Pairs of indices, as MOT's evaluation assigns them."""
    shared = overlaps(np.array(truth), np.array(found))
    pairs = zip(*linear_sum_assignment(shared * (shared >= SAME_BOX), maximize=True), strict=True)
    return [pair for pair in pairs if shared[pair] >= SAME_BOX]


def clips():
    """body tracks and visits, paced as a camera is"""
    install_bodies()
    for name in ("room_people_from_behind.mp4", "traffic_720p_no_faces.mp4", "exposure_change_no_faces.avi"):
        events = analyze("--as-live", DATA / "video" / name)
        print(f"  {name}: {len(of_type(events, 'body.start'))} tracks, {len(of_type(events, 'visit.start'))} visits")


def photos():
    """Penn-Fudan: bodies found in photos"""
    install_bodies()
    pipeline = Pipeline()
    counts = Counter()
    for picture in read_labelled(DATA / "pennfudan"):
        (detections,) = of_type(pipeline.recognize(picture.path), "detections")
        counts["hits"] += len(matched(picture.boxes, [body["box"] for body in detections["bodies"]]))
        counts.update(people=len(picture.boxes), found=len(detections["bodies"]))
    print(f"  {counts['hits']} of {counts['people']}, and {counts['found'] - counts['hits']} other boxes")


def street():
    """ADL-Rundle-6, paced as a camera is: people found, and identity switches on the frames that were reported"""
    install_bodies()
    truth = defaultdict(dict)
    for frame, person, *box in np.loadtxt(DATA / "adl_rundle_6/gt.txt", delimiter=",", usecols=range(6)):
        truth[int(frame) - 1][int(person)] = box
    pipeline = Pipeline(as_live=True)
    paths = sorted(DATA.glob("adl_rundle_6/img1/*.jpg"))
    events = [event for index, path in enumerate(paths) for event in pipeline.feed(cv2.imread(path), index / 30)]
    events += pipeline.close()
    tracks = defaultdict(list)
    counts = Counter()
    for detections in of_type(events, "detections"):
        people = truth[detections["frame"]["index"]]
        bodies = detections["bodies"]
        pairs = matched(list(people.values()), [body["box"] for body in bodies])
        counts.update(people=len(people), found=len(bodies), hits=len(pairs))
        for row, column in pairs:
            tracks[list(people)[row]].append(bodies[column]["track"])
    switches = sum(before != after for seen in tracks.values() for before, after in pairwise(seen))
    everyone = {person for people in truth.values() for person in people}
    print(f"  {len(tracks)} of {len(everyone)} people, {switches} identity switches")
    print(f"  {counts['hits'] / counts['people']:.0%} of boxes found, {counts['hits'] / counts['found']:.0%} right")
    ends = [event for event in of_type(events, "visit.end") if not event["merged_into"]]
    print(f"  {len(of_type(events, 'body.start'))} body tracks, {len(ends)} visits")


def returns():
    """NRC-IIT's second clips, each cut into three passes, in turn and with nobody enrolled: visits for 11 people"""
    install_bodies()
    blank = np.full((240, 320, 3), 128, np.uint8)
    for recognizer in ("sface", "builtin"):
        pipeline = Pipeline(as_live=True, recognizer=recognizer, visit_gap_seconds=3600)
        people = {}
        ends = []
        seconds = 0
        for part in range(3):
            for clip in sorted(DATA.glob("nrc_iit/[0-9][0-9]-2.mp4")):
                frames = [frame.scaled((320, 240)) for frame in VideoReader(Camera(str(clip)), None).frames()]
                third = len(frames) // 3
                for frame in [*frames[part * third : (part + 1) * third], *[blank] * 240]:
                    seconds += 1 / 20
                    events = pipeline.feed(frame, seconds)
                    people |= {
                        event["track"]: clip.stem[:2]
                        for event in events
                        if event["type"].endswith("start") and "track" in event
                    }
                    ends += of_type(events, "visit.end")
        visits = [end for end in ends + of_type(pipeline.close(), "visit.end") if not end["merged_into"]]
        mixed = sum(len({people[track] for track in visit["tracks"]}) > 1 for visit in visits)
        print(f"  {recognizer}: {dict(Counter(visit['status'] for visit in visits))}; {mixed} hold two people")


def cost():
    """ms of CPU a second that bodies add to the daemon, all processes; and the stages' own counts"""
    with tempfile.TemporaryDirectory() as folder:
        still = Path(folder, "still.mp4")
        scene = "trim=end_frame=1,loop=599:1,setpts=N/10/TB,noise=alls=8:allf=t"
        ffmpeg("-i", DATA / "video/room_people_from_behind.mp4", "-vf", scene, "-b:v", "1M", still)
        for clip in (still, DATA / "video/room_people_from_behind.mp4", DATA / "video/crowd_1080p.mp4"):
            costs = []
            (model_dir() / Path(FASTESTDET).name).unlink(missing_ok=True)
            for _ in range(2):
                with daemon_on([clip]) as running:
                    added = during(running, SECONDS / 2)
                costs.append(2000 * added("cpu") / SECONDS)
                install_bodies()
            stage = 2000 * added("stage_cpu_seconds_total", stage="bodies") / SECONDS
            print(f"  {clip.stem:<24} {costs[0]:.1f} without, {costs[1]:.1f} with; the stage counts {stage:.1f}")


if __name__ == "__main__":
    run(clips, photos, street, returns, cost)
