"""The methods of docs/methods.md through the real commands."""

import re

import cv2
import numpy as np
import pytest
import skimage.data

from harness.support import analyze, of_type, shared, streamd, write_video


def percentages(report):
    return [float(number) for number in re.findall(r"([\d.]+)%", report)]


@pytest.mark.parametrize(
    "choice", [("--detector", "rowley"), ("--detector", "eigenspace"), ("--verifier", "sung-poggio")], ids=" ".join
)
def test_a_classic_method_feeds_the_same_pipeline(sample, choice):
    streamd("people", "add", "Eileen", sample[0])
    ends = of_type(analyze(sample[1], *choice, "--min-face", 60, "--max-fps", 4), "track.end")
    assert [end["name"] for end in ends if end["duration"] > 2] == ["Eileen", None]


@pytest.mark.parametrize("choice", [("--verifier", "eigenspace"), ("--detector", "sung-poggio")], ids=" ".join)
def test_a_change_of_exposure_starts_no_track(choice):
    events = analyze(shared("data/video/exposure_change_no_faces.avi"), *choice, "--max-fps", 5)
    assert not of_type(events, "track.start")


def test_eval_scores_a_verifier_behind_the_cascade():
    options = "--only", "00?0.jpg", "--ignore-below", 32, "--verifier", "osadchy"
    report = streamd("eval", "detector", shared("data/wider"), *options).stdout
    assert report.startswith("ferns+osadchy:") and percentages(report)[-1] > 60


def test_eval_scores_attributes_and_landmarks():
    some = "--where", "file=" + ",".join(f"{number}.jpg" for number in range(6000, 8800, 25))
    report = streamd("eval", "attributes", shared("data/mtfl"), *some).stdout
    scores = dict(re.findall(r"^(\S+): ([\d.]+)%", report, re.MULTILINE))
    assert set(scores) == {"glasses", "smile", "sex", "sex-boosted"} and min(map(float, scores.values())) > 70
    report = streamd("eval", "landmarks", shared("data/mtfl"), "--detector", "parts", *some).stdout
    assert np.less(percentages(report), (18, 30, 19)).all()  # the usual places alone are off by 20, 36 and 22
    assert "no row" in streamd("eval", "attributes", shared("data/mtfl"), "--where", "split=x", status=1).stderr


def test_opencvs_cat_cascade_tracks_a_cat_and_gives_it_no_name(tmp_path, sample):
    cat, frames = cv2.GaussianBlur(skimage.data.chelsea()[..., ::-1].copy(), (0, 0), 1), []
    for step in range(30):
        level = cv2.getRotationMatrix2D((245, 150), 9, 0.4) - np.array([[0, 0, 130 - 3 * step], [0, 0, 30]])
        frames.append(cv2.warpAffine(cat, level, (320, 240), borderValue=(128,) * 3))
    streamd("people", "add", "Eileen", sample[0])
    clip = write_video(tmp_path / "cat.mp4", frames)
    events = analyze(clip, "--detector", "haarcascade_frontalcatface.xml", "--min-face", 100)
    (end,) = of_type(events, "track.end")
    centres = [face["box"][0] + face["box"][2] / 2 for e in of_type(events, "detections") for face in e["faces"]]
    assert end["name"] is None and end["duration"] > 1 and centres[-1] - centres[0] > 50
