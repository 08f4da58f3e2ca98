"""`streamd.Cascade` against `cv2.CascadeClassifier` on the CMU/MIT pictures, at step 1.1 and 3 neighbours."""

from collections import Counter

import cv2
import numpy as np

import streamd
from benchmarks.common import DATA, cpu, run

HAAR = ["frontalface_default", "frontalface_alt", "frontalface_alt2", "profileface", "smile"]
FILES = {name: f"{cv2.data.haarcascades}haarcascade_{name}.xml" for name in HAAR}
FILES["lbp frontalface_improved"] = "/usr/share/opencv4/lbpcascades/lbpcascade_frontalface_improved.xml"


def compare(every):
    pictures = [cv2.imread(str(path), 0) for path in sorted(DATA.glob("cmu_mit/*/*.jpg"))[::every]]
    for name, file in FILES.items():
        ours, theirs = streamd.Cascade.load(file), cv2.CascadeClassifier(file)
        ours.detect(pictures[0])
        seconds, boxes = np.zeros(2), np.zeros(3, int)
        for picture in pictures:
            (our_time, found), (their_time, expected) = (
                cpu(ours.detect, picture),
                cpu(theirs.detectMultiScale, picture),
            )
            a, b = (Counter(map(tuple, result)) for result in (found.boxes, expected))
            seconds += our_time, their_time
            boxes += a.total(), b.total(), (a & b).total()
        yield name, boxes, seconds * 1e9 / sum(picture.size for picture in pictures)


def boxes():
    """all 180 pictures"""
    for name, (ours, theirs, same), _ in compare(1):
        print(f"{name:<26} {ours} boxes, OpenCV {theirs}, equal {same}", flush=True)


def speed():
    """every twelfth picture, ms a megapixel"""
    for name, _, (ours, theirs) in compare(12):
        print(f"{name:<26} {ours:.0f}, OpenCV {theirs:.0f}: {theirs / ours:.1f}×", flush=True)


if __name__ == "__main__":
    run(boxes, speed)
