"""Every detector and recognizer, accuracy against CPU: the figures and plots of docs/benchmarks.md.

`speed` alone takes half a minute, and redraws the plots from the accuracy that an earlier run kept.
"""

import json
from collections import defaultdict

import cv2
import numpy as np
from matplotlib.figure import Figure

from benchmarks.common import DATA, cpu, run
from benchmarks.recognizers import lfw_pairs
from harness.support import ROOT, analyze, of_type, streamd
from streamd.capture.video import VideoReader
from streamd.config.schema import DEFAULT_MIN_FACE, DEFAULT_STRANGER_RATE, Camera
from streamd.datasets.labelled import LabelledPhoto, read_labelled, read_picture, read_rows
from streamd.datasets.subjects import find_subjects
from streamd.evaluation.detection import score_detector
from streamd.evaluation.recognition import open_set, pair_accuracy, vectors_of
from streamd.faces.detectors.registry import NOWHERE, load_detector
from streamd.faces.embedder import Embedder
from streamd.faces.recognizers import NAMES
from streamd.faces.verifiers import VERIFIERS
from streamd.training.corpus import POINTING_TRAINING_PEOPLE, is_test_scene

KEPT = ROOT / "build" / "methods.json"
RECOGNIZERS = [name for name in NAMES if name != "onnx"]
DETECTORS = {
    "builtin": ("builtin", None),
    "yunet": ("yunet", None),
    "frontalface_alt.xml": ("haarcascade_frontalface_alt.xml", None),
    **{name: (name, None) for name in VERIFIERS},
    **{f"ferns+{name}": ("builtin", name) for name in VERIFIERS},
}


def keep(kind, name, value):
    figures = defaultdict(dict, json.loads(KEPT.read_text()) if KEPT.exists() else {})
    figures[kind][name] = value
    KEPT.parent.mkdir(exist_ok=True)
    KEPT.write_text(json.dumps(figures))


def detectors():
    """CMU/MIT upright"""
    pictures = [picture for picture in read_labelled(DATA / "cmu_mit") if picture.path.parent.name == "upright"]
    for name, choice in DETECTORS.items():
        curve = score_detector(load_detector(*choice), pictures, DEFAULT_MIN_FACE)
        recall, false = curve.at_default()
        points = f"{curve.recall_at(10):.1%} at 10 false, {curve.recall_at(65):.1%} at 65"
        print(f"  {name:<20} {points}; at its threshold {recall:.1%}, {false} false", flush=True)
        keep("found", name, curve.recall_at(65))


def held_out_backgrounds():
    return [picture for picture in read_labelled(DATA / "backgrounds") if is_test_scene(picture.path)]


def frontal_faces():
    """MTFL's frontal test faces and the test backgrounds, each detector alone at its own threshold"""
    frontal = {row["file"] for row in read_rows(DATA / "mtfl") if (row["split"], row["pose"]) == ("test", "3")}
    portraits = [picture for picture in read_labelled(DATA / "mtfl") if picture.path.name in frontal]
    backgrounds = held_out_backgrounds()
    for name in ("sung-poggio", "eigenspace"):
        detector = load_detector(name)
        found, empty = (score_detector(detector, part, DEFAULT_MIN_FACE) for part in (portraits, backgrounds))
        false = empty.at_default()[1]
        in_backgrounds = f"{false} false in {empty.megapixels:.1f} MP, {false / empty.megapixels:.2f} a megapixel"
        print(f"  {name:<20} {found.at_default()[0]:.1%} of {found.faces}; {in_backgrounds}", flush=True)


def false_tracks():
    """tracks on the two clips without faces, at 5 frames a second; a detector alone at 1"""
    clips = sorted(DATA.glob("video/*no_faces*"))
    choices = [("--detector", "profile", "--max-fps", 5)]
    for name in VERIFIERS:
        choices += [("--verifier", name, "--max-fps", 5), ("--detector", name, "--max-fps", 1, "--min-face", 48)]
    for options in choices:
        print(
            f"  {' '.join(map(str, options)):<52} {len(of_type(analyze(*clips, *options), 'track.start'))}", flush=True
        )


def profiles():
    """Pointing'04, people 12 to 15, pan of 60° and more; and a third of the test backgrounds"""
    rows = [row for row in read_rows(DATA / "pointing04") if int(row["person"]) not in POINTING_TRAINING_PEOPLE]
    heads = [
        LabelledPhoto(DATA / "pointing04" / row["file"], [tuple(float(row[key]) for key in "xywh")])
        for row in rows
        if abs(float(row["pan"])) >= 60
    ]
    backgrounds = held_out_backgrounds()
    unchecked = load_detector("profile")
    unchecked._LEAST_LANDMARK_SCORE = 0
    compared = {
        "profile": load_detector("profile"),
        "… with no refiner": unchecked,
        "builtin": load_detector("builtin"),
    }
    for name, detector in compared.items():
        found, empty = (score_detector(detector, part, DEFAULT_MIN_FACE) for part in (heads, backgrounds[::3]))
        recall, false = found.at_default()
        in_backgrounds = f"{empty.at_default()[1]} in {empty.megapixels:.0f} MP of backgrounds"
        print(f"  {name:<20} {recall:.1%} of {found.faces}, {false} false; {in_backgrounds}", flush=True)


def landmarks():
    """MTFL test"""
    print(streamd("eval", "landmarks", DATA / "mtfl", "--where", "split=test").stdout, end="")


def attributes():
    """MTFL test, then LFW folds 7 and 8"""
    for folder, where in (("mtfl", "split=test"), ("lfw", "fold=7,8")):
        print(streamd("eval", "attributes", DATA / folder, "--where", where).stdout, end="")


def recognizers():
    """LFW folds 7 and 8: pairs, and 20 galleries of 50 people with 3 photos each"""
    subjects, a, b, same, folds = lfw_pairs()
    for embedder in map(Embedder, RECOGNIZERS):
        vectors = vectors_of(subjects, embedder)
        accuracy = pair_accuracy((vectors[a] * vectors[b]).sum(1), same, folds)
        counts = open_set(vectors, subjects, embedder, DEFAULT_STRANGER_RATE)
        print(f"  {embedder.name:<11} {accuracy:.2%} of {len(same)} pairs; {counts}", flush=True)
        keep("pairs", embedder.name, accuracy)


def speed():
    """ms of CPU for a whole 640×480 frame (mean and slowest of six), and for a face"""
    pictures = [read_picture(path, True) for path in sorted(DATA.glob("wider/*[05].jpg"))[::62]]
    for clip in ("crowd_1080p.mp4", "traffic_720p_no_faces.mp4"):
        pictures.append(next(iter(VideoReader(Camera(str(DATA / "video" / clip)), 1).frames())).luma.copy())
    frames = [cv2.resize(picture, (640, 480), interpolation=cv2.INTER_AREA) for picture in pictures]
    for name, choice in (DETECTORS | {name: (name, None) for name in ("profile", "parts")}).items():
        detector = load_detector(*choice)
        rest = DEFAULT_MIN_FACE, detector.confidence.start, NOWHERE
        for frame in frames:  # The first pass loads kernels and sizes buffers.
            detector.find(frame, *rest)
        times = [1000 * cpu(detector.find, frame, *rest)[0] for frame in frames]
        print(f"  {name:<20} {np.mean(times):7.1f} {max(times):7.1f}", flush=True)
        keep("frame", name, np.mean(times))
    crops = [subject.crop for subject in find_subjects({"": sorted(DATA.glob("lfw/B*/*.jpg"))[:60]}) if subject.crop]
    for embedder in map(Embedder, RECOGNIZERS):
        time = 1000 * np.mean([cpu(embedder.embed, [crop])[0] for crop in crops][1:])
        print(f"  {embedder.name:<20} {time:7.1f}")
        keep("face", embedder.name, time)
    figures = defaultdict(dict, json.loads(KEPT.read_text()))
    plot(figures["frame"], figures["found"], "a 640×480 frame", "CMU/MIT faces found at 65 false", "detectors")
    plot(figures["face"], figures["pairs"], "a face", "LFW pairs right", "recognizers")


def plot(times, accuracies, unit, measure, kind):
    if not accuracies:
        return
    figure = Figure(figsize=(7, 4.2), dpi=90, layout="constrained")
    axes = figure.subplots()
    colours = {}
    for name in (name for name in times if name in accuracies):
        colour = colours.setdefault(name.removeprefix("ferns+"), f"C{len(colours)}")
        style = {"marker": "s", "fillstyle": "none", "markersize": 9} if "+" in name else {"marker": "o"}
        axes.plot(times[name], 100 * accuracies[name], linestyle="", color=colour, label=name, **style)
    axes.set(xscale="log", xlabel=f"ms of CPU for {unit}", ylabel=f"{measure}, %")
    axes.grid(alpha=0.3)
    figure.legend(loc="outside right center", frameon=False)
    figure.savefig(ROOT / "docs" / f"methods-{kind}.png")


if __name__ == "__main__":
    run(detectors, frontal_faces, false_tracks, profiles, landmarks, attributes, recognizers, speed)
