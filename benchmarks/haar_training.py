"""The Haar trainer: the cost of a round, and what a cascade trained with it finds."""

import resource
import subprocess
import sys
from itertools import islice
from pathlib import Path

import cv2
import numpy as np

import streamd
from benchmarks.common import DATA, cpu, run
from streamd.cascade.model import CascadeModel
from streamd.datasets.labelled import read_labelled, read_picture, read_rows
from streamd.evaluation.detection import score_detector
from streamd.faces.alignment import align
from streamd.faces.detectors.registry import load_detector
from streamd.training.boosting import Samples
from streamd.training.corpus import LFW_TRAINING_FOLDS, Picture
from streamd.training.haar_learner import HaarLearner
from streamd.training.mining import Backgrounds

WORK = Path("build/haar")
"""Kept, so that an interrupted run resumes."""


def faces():
    """Near-frontal training faces from brow to chin, aligned by the default detector's landmarks."""
    paths = [DATA / "lfw" / row["file"] for row in read_rows(DATA / "lfw") if row["fold"] in LFW_TRAINING_FOLDS][::3]
    paths += [DATA / "mtfl" / row["file"] for row in read_rows(DATA / "mtfl") if row["split"] == "train"]
    detector = streamd.FaceDetector(36)
    for path in paths + sorted(DATA.glob("genki/*.jpg"))[::2]:
        gray = read_picture(path, gray=True)
        for face in detector.detect(gray)[:1]:
            if abs(face.pose[0]) < 25:
                yield align(gray, face.landmarks)[22:110, 12:100, 0]


def rounds():
    """all features, 5,000 faces and 10,000 negatives"""
    rng, learner = np.random.default_rng(0), HaarLearner(CascadeModel(24, 24, ()))
    positives = np.array([cv2.resize(face, (24, 24), interpolation=cv2.INTER_AREA) for face in islice(faces(), 5000)])
    pictures = [Picture(path, "backgrounds", [], np.empty((0, 4))) for path in sorted(DATA.glob("backgrounds/*"))]
    negatives, _ = Backgrounds(pictures).false_positives(learner.cascade, 10_000, rng)
    boosting = learner.boost(Samples(positives, negatives, positives[:99], negatives[:99]), rng)
    first, *later = (cpu(next, boosting)[0] for _ in range(6))
    memory = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 2**20
    print(f"  {np.mean(later):.2f} s a round; the first of a stage {first:.1f} s; peak memory {memory:.1f} GB")


def accuracy():
    """`streamd train cascade`, scored on CMU/MIT upright"""
    (WORK / "faces").mkdir(parents=True, exist_ok=True)
    for number, face in enumerate(faces()):
        cv2.imwrite(str(WORK / f"faces/{number:04}.png"), face)
    command = ["train", "cascade", WORK / "faces", DATA / "backgrounds", DATA / "wider", "--out", WORK / "face.xml"]
    options = "--mirror --samples 5000 --negatives 4000 --detection 0.994 --false-positives 0.4 --stages 14"
    subprocess.run([sys.executable, "-m", "streamd", *command, *options.split()], check=True)
    upright = [picture for picture in read_labelled(DATA / "cmu_mit") if picture.path.parent.name == "upright"]
    curve = score_detector(load_detector(WORK / "face.xml"), upright, 24)
    print(f"  {curve.recall_at(10):.1%} at 10 false, {curve.recall_at(65):.1%} at 65")


if __name__ == "__main__":
    run(rounds, accuracy)
