"""Every shipped recognizer, through streamd's own detector and alignment."""

import os
import tempfile
import time
from collections import defaultdict
from functools import partial
from pathlib import Path

import numpy as np

from benchmarks.common import DATA, cpu, run
from harness.daemon import Daemon
from harness.support import analyze, of_type, streamd
from streamd.config.schema import DEFAULT_STRANGER_RATE
from streamd.datasets.labelled import people_in, read_rows
from streamd.datasets.subjects import find_subjects
from streamd.evaluation.recognition import open_set, pair_accuracy, vectors_of
from streamd.faces.cohort import unit
from streamd.faces.embedder import Embedder
from streamd.faces.matching import Index
from streamd.faces.recognizers import SUBSPACES

NAMES = os.environ.get("BENCH_RECOGNIZERS", "").split() or ("sface", "builtin", *SUBSPACES, "attributes")


def lfw_pairs():
    """The subjects of folds 7 and 8; and for each pair its two rows, whether they are one person, and its fold."""
    people = defaultdict(list)
    for row in read_rows(DATA / "lfw"):
        if row["fold"] in "78":
            people[row["person"]].append(DATA / "lfw" / row["file"])
    subjects = find_subjects(people)
    faceless, poor = sum(not s.crop for s in subjects), sum(not s.matchable for s in subjects)
    print(f"  {len(subjects)} photos: {faceless} with no face, {poor} not matchable")
    place = {subject.path: index for index, subject in enumerate(subjects)}
    pairs = [row for row in read_rows(DATA / "lfw", "pairs.csv") if row["fold"] in "78"]
    a, b = ([place[DATA / "lfw" / row[column]] for row in pairs] for column in ("file_a", "file_b"))
    same, folds = np.array([row["same"] == "1" for row in pairs]), np.array([row["fold"] for row in pairs])
    return subjects, a, b, same, folds


def lfw():
    """folds 7 and 8: pairs, and 20 galleries of 50 people with 3 photos each"""
    subjects, a, b, same, folds = lfw_pairs()
    for name in NAMES:
        embedder = Embedder(name)
        seconds, vectors = cpu(vectors_of, subjects, embedder)
        accuracy = pair_accuracy((vectors[a] * vectors[b]).sum(1), same, folds)
        print(f"  {name:<9} {accuracy:.2%} of {len(same)} pairs; {1000 * seconds / len(subjects):.1f} ms a face")
        print(f"            {open_set(vectors, subjects, embedder, DEFAULT_STRANGER_RATE)}", flush=True)


def orl():
    """everyone on one camera and backdrop: 20 galleries of 20 people with 3 photos each"""
    subjects = find_subjects(people_in(DATA / "orl"))
    for embedder in map(Embedder, NAMES):
        counts = open_set(vectors_of(subjects, embedder), subjects, embedder, DEFAULT_STRANGER_RATE)
        print(f"  {embedder.name:<9} {counts}", flush=True)


def enrol_six():
    enrolled = []
    for clip in sorted(DATA.glob("nrc_iit/??-1.mp4")):
        if len(enrolled) < 6:
            done = streamd("people", "add", clip.name[:2], clip, status=None)
            enrolled += [clip.name[:2]] * (done.returncode == 0)
            print(f"  {clip.name}: {(done.stdout + done.stderr).strip()}")
    return enrolled


def played_live(clips, recognizer):
    with tempfile.TemporaryDirectory() as folder, Daemon(Path(folder), *clips, "--recognizer", recognizer) as daemon:
        daemon.finish(300)
    return daemon.events


def nrc_iit():
    """the first six people whose first clip can be enrolled; all second clips analysed, and played to the daemon"""
    enrolled, clips = enrol_six(), sorted(DATA.glob("nrc_iit/*-2.mp4"))
    runs = {name: partial(analyze, *clips, "--recognizer", name) for name in NAMES}
    runs |= {f"{name}, live": partial(played_live, clips, name) for name in NAMES if name in ("sface", "builtin")}
    for name, play in runs.items():
        events = play()
        given = {
            (Path(event["camera"]).name[:2], event["name"]) for event in of_type(events, "identity") if event["name"]
        }
        tracks = np.unique([event["camera"] for event in of_type(events, "track.start")], return_counts=True)[1]
        right = sum(person == called for person, called in given)
        print(
            f"  {name:<9} {right} of {len(enrolled)} named, {len(given) - right} wrong names; tracks a clip: {tracks}",
            flush=True,
        )


def scale():
    """matching against 100,000 photos, and importing 1,000 with SFace"""
    vectors = unit(np.random.default_rng(0).normal(size=(100_000, 128)))
    index = Index(0, list(map(str, range(20_000))), np.arange(20_000) * 5, np.arange(100_000), vectors)
    embedder = Embedder("sface")
    thresholds = index.thresholds(embedder.calibration, DEFAULT_STRANGER_RATE, single_view=True)

    def match(vector):
        return index.match(embedder.cohort.locate(vector[None]), embedder.cohort, thresholds)

    seconds = [cpu(match, vector)[0] for vector in vectors[::1000]]
    print(f"  {1000 * np.mean(seconds):.1f} ms a face")
    folder = Path(os.environ["STREAMD_DATA_DIR"] + "-photos")
    for photo in sorted(DATA.glob("lfw/*/*.jpg"))[:1000]:
        (folder / photo.parent.name).mkdir(parents=True, exist_ok=True)
        (folder / photo.parent.name / photo.name).symlink_to(photo)
    began = time.monotonic()
    print(f"  {streamd('people', 'import', folder).stdout.strip()} in {time.monotonic() - began:.0f} s")


if __name__ == "__main__":
    run(lfw, orl, nrc_iit, scale)
