"""The default detector beside YuNet (the 2023mar file, in onnxruntime).

BENCH_DATA names a folder with the optional sets of docs/training.md and with `frmdb`. BENCH_DETECTOR names a folder
that `streamd train detector` wrote. BENCH_PART=validation is for choosing settings: `wider`, `no_faces`, `hard_faces`
and `lookalikes` then use the validation pictures.
"""

import os

import cv2
import numpy as np

import streamd
from benchmarks.common import DATA, cpu, run
from harness.support import analyze, of_type
from streamd.capture.video import VideoReader
from streamd.config.schema import DEFAULT_MIN_FACE, Camera
from streamd.counts import Funnel
from streamd.datasets.labelled import read_labelled, read_picture, read_rows
from streamd.evaluation.detection import score_detector
from streamd.faces.detectors.registry import NOWHERE, load_detector
from streamd.faces.detectors.yunet import YuNet, YuNetDetector
from streamd.faces.landmarks import LANDMARK_COLUMNS
from streamd.geometry import centre_of, overlaps, size_of
from streamd.models.folder import require
from streamd.models.network import Network
from streamd.models.rewrites import free_picture_size
from streamd.training.corpus import POINTING_TRAINING_PEOPLE, is_test_scene
from streamd.training.detector_corpus import files_of

DETECTOR = os.environ.get("BENCH_DETECTOR", "builtin")
PART = os.environ.get("BENCH_PART", "test")


class PlainYuNet:
    """YuNet on every pixel, at the threshold that it has in the daemon."""

    name = "YuNet"
    confidence = YuNetDetector.confidence

    def __init__(self):
        self._network = YuNet(require("yunet"))

    def find(self, image, min_face, least_score, expected):
        return self._network.detect(image, least_score), Funnel()


def report(pictures, counts, ignore_below=0):
    for detector in (load_detector(DETECTOR), PlainYuNet()):
        curve = score_detector(detector, pictures, DEFAULT_MIN_FACE, ignore_below)
        recall, false = curve.at_default()
        points = "".join(f"{curve.recall_at(count):.1%} at {count} false; " for count in counts)
        default = f"{recall:.1%} of {curve.faces}, {false} false in {curve.megapixels:.0f} MP"
        print(f"  {curve.name:<8} {points}at its threshold {default}")


def scenes(source):
    pictures = read_labelled(DATA / source)
    if PART == "validation":
        return [picture for picture in pictures if int(picture.path.stem) % 10 == 1]
    return [picture for picture in pictures if is_test_scene(picture.path)]


def detections(pictures):
    """For each detector's name, the faces in each picture at the score that starts a track in the daemon."""
    detectors = {"builtin": load_detector(DETECTOR), "YuNet": load_detector("yunet")}
    return {
        name: [detector.find(picture, DEFAULT_MIN_FACE, detector.confidence.start, NOWHERE)[0] for picture in pictures]
        for name, detector in detectors.items()
    }


def is_subject(face, picture):
    """Whether a box is on the large face in the middle of a portrait."""
    size = np.array(picture.shape[1::-1])
    return size_of(face.box) > size.min() / 5 and np.hypot(*(size / 2 - centre_of(face.box))) < 0.3 * size.max()


def found_in(pictures, accepts=is_subject):
    """For each detector's name, whether it found the face of each picture."""
    return {
        name: np.array(
            [any(accepts(face, picture) for face in faces) for faces, picture in zip(lists, pictures, strict=True)]
        )
        for name, lists in detections(pictures).items()
    }


def report_found(title, pictures, accepts=is_subject):
    if not pictures:
        print(f"  {title}: not in {DATA}")
        return
    ours, theirs = (found.mean() for found in found_in(pictures, accepts).values())
    print(
        f"  {title:<34} {len(pictures):>4}: {ours:6.1%}, YuNet {theirs:6.1%}: {ours / theirs:.0%} of YuNet's",
        flush=True,
    )


def on_ground(picture, level=110):
    """The picture, 110 pixels high, in the middle of a plain 320×240 frame."""
    width = min(round(110 * picture.shape[1] / picture.shape[0]), 320)
    frame = np.full((240, 320, 3), level, np.uint8)
    left = (320 - width) // 2
    frame[65:175, left : left + width] = cv2.resize(picture, (width, 110), interpolation=cv2.INTER_AREA)
    return frame


def backlit(portrait):
    """The head at a fifth of its brightness, against white."""
    head = cv2.ellipse(np.zeros((240, 320), np.float32), ((160, 120), (90, 110), 0), 1, -1)
    head[165:, 125:195] = 1
    head = cv2.GaussianBlur(head, (0, 0), 1.5)[..., None]
    noise = np.random.default_rng(0).normal(0, 2, head.shape)
    return np.clip(head * on_ground(portrait) / 5 + (1 - head) * 245 + noise, 0, 255).astype(np.uint8)


def rolled(portrait, degrees):
    matrix = cv2.getRotationMatrix2D((160, 120), degrees, 1)
    return cv2.warpAffine(on_ground(portrait), matrix, (320, 240), borderMode=cv2.BORDER_REPLICATE)


def overflowing(portrait):
    """From the brows to the mouth."""
    height, width = portrait.shape[:2]
    return cv2.resize(portrait[height // 4 : -height // 6, width // 6 : -width // 6], (320, 300))


def hard_faces():
    """share of pictures whose face is found, each detector at its threshold in the daemon"""
    for source in ("cfp", "rof/masked", "rof/sunglasses"):
        pictures = [read_picture(path) for path in files_of(DATA, source, PART)]
        report_found(f"{source}, as cropped", pictures)
        report_found(f"{source}, on a plain ground", [on_ground(picture) for picture in pictures])
    people = sorted({path.parents[1] for path in files_of(DATA, "cfp", PART)})
    frontal = [read_picture(path) for person in people for path in sorted(person.glob("frontal/*.jpg"))[:4]]
    report_found("cfp frontal, backlit", [backlit(portrait) for portrait in frontal])
    report_found("cfp frontal, rolled by 45°", [rolled(p, 45 * (-1) ** i) for i, p in enumerate(frontal)])
    report_found("cfp frontal, overflowing", [overflowing(portrait) for portrait in frontal])


def cctv():
    """FRMDB, which has no boxes: share of pictures with any face found"""
    for title, pattern in (
        ("CCTV frames", "*_Frames/*"),
        ("from 30° above, frontal to 45°", "*_Mugshots/Img_[234]2.*"),
        ("from 60° above, frontal to 45°", "*_Mugshots/Img_[234]1.*"),
    ):
        paths = sorted(DATA.glob(f"frmdb/original/*/{pattern}"))
        report_found(title, [read_picture(path) for path in paths], lambda face, picture: True)


def groups():
    """FairFace: share found, by group, age and gender"""
    rows = read_rows(DATA / "fairface")
    for name, found in found_in([read_picture(DATA / "fairface" / row["file"]) for row in rows]).items():
        print(f"  {name:<8} all {found.mean():.1%}")
        for column in ("group", "age", "gender"):
            labels = np.array([row[column] for row in rows])
            shares = {label: found[labels == label].mean() for label in np.unique(labels)}
            listed = ", ".join(f"{label} {share:.1%}" for label, share in shares.items())
            print(f"    {100 * np.ptp(list(shares.values())):.1f} points apart: {listed}")


def lookalikes():
    """detections in pictures of drawings, animals, hands and things, by folder; some photos show real people"""
    paths = files_of(DATA, "drawings", PART) + files_of(DATA, "photos", PART)
    folders = {folder: [path for path in paths if path.parent == folder] for folder in {path.parent for path in paths}}
    if PART == "test":
        folders[DATA / "dogs"] = sorted(DATA.glob("dogs/*/*.jpg"))
    for folder, files in sorted(folders.items()):
        counts = [sum(map(len, faces)) for faces in detections([read_picture(path) for path in files]).values()]
        print(f"  {folder.name:<12} {len(files):>4} pictures: {counts[0]}, YuNet {counts[1]}", flush=True)


def cmu_mit():
    """faces found"""
    for part in ("upright", "rotated"):
        print(part)
        report([p for p in read_labelled(DATA / "cmu_mit") if p.path.parent.name == part], (10, 65))


def wider():
    """test scenes, faces of 32 px and more"""
    report(scenes("wider"), (5, 10, 20, 65), 32)


def no_faces():
    """test backgrounds, and tracks on the two clips"""
    report(scenes("backgrounds"), ())
    for clip in sorted(DATA.glob("video/*no_faces*")) if PART == "test" else ():
        ours, theirs = (len(of_type(analyze(clip, "--detector", name), "track.start")) for name in (DETECTOR, "yunet"))
        print(f"  {clip.name}: {ours} tracks, YuNet {theirs}")


def pose():
    """Pointing'04, people 12 to 15, each detector at its threshold"""
    rows = [row for row in read_rows(DATA / "pointing04") if int(row["person"]) not in POINTING_TRAINING_PEOPLE]
    pans = np.array([float(row["pan"]) for row in rows])
    for name, choice in (("builtin", DETECTOR), ("YuNet", "yunet")):
        detector = streamd.FaceDetector(detector=choice)
        found, yaws = np.zeros(len(rows), bool), np.full(len(rows), np.nan)
        for index, row in enumerate(rows):
            for face in detector.detect(read_picture(DATA / "pointing04" / row["file"]))[:1]:
                found[index] = overlaps(np.array(face.box), np.array([float(row[key]) for key in "xywh"]))[0, 0] > 0.2
                yaws[index] = face.pose[0] if face.pose else np.nan
        print(
            f"  {name:<8} found by pan:", {int(pan): round(100 * found[pans == pan].mean()) for pan in np.unique(pans)}
        )
        if name == "builtin":  # YuNet gives no pose of its own.
            close = found & (np.abs(yaws - pans) <= 15)
            print(f"           yaw within 15°: {close.mean():.1%} of all, {close[found].mean():.1%} of those found")


def landmarks():
    """MTFL test: mean error as a share of the distance between the eyes, on faces that both find at 0.5"""
    ours, yunet, errors = streamd.FaceDetector(threshold=0.5, detector=DETECTOR), YuNet(require("yunet")), []
    for row in (row for row in read_rows(DATA / "mtfl") if row["split"] == "test"):
        image = read_picture(DATA / "mtfl" / row["file"])
        truth = np.array([float(row[column]) for column in LANDMARK_COLUMNS]).reshape(5, 2)
        distances = [
            min((np.linalg.norm(face.landmarks - truth, axis=1).mean() for face in faces), default=np.nan)
            for faces in (ours.detect(image), yunet.detect(image, 0.5))
        ]
        errors.append(np.array(distances) / np.linalg.norm(truth[0] - truth[1]))
    errors = np.array(errors)
    both = errors[np.isfinite(errors).all(1)]
    for column, name in enumerate(("builtin", "YuNet")):
        found, own = np.isfinite(errors[:, column]).mean(), both[:, column]
        print(f"  {name:<8} found {found:.1%}; mean {own.mean():.2%}, median {np.median(own):.2%}")


def speed():
    """ms a frame: all of `FaceDetector().detect` against YuNet's network alone"""
    ours, yunet = streamd.FaceDetector(detector=DETECTOR), Network(require("yunet"), free_picture_size)
    sets = {"wider test scenes": [read_picture(path, True) for path in sorted(DATA.glob("wider/*[05].jpg"))[::8]]}
    for clip in ("crowd_1080p.mp4", "traffic_720p_no_faces.mp4", "room_people_from_behind.mp4", "stage_cuts.mp4"):
        frames = VideoReader(Camera(str(DATA / "video" / clip)), 3).frames()
        sets[clip] = [frame.luma.copy() for frame, _ in zip(frames, range(12), strict=False)]
    for size in ((640, 480), (1920, 1080)):
        batch = np.zeros((1, 3, -(-size[1] // 32) * 32, size[0]), np.float32)
        for name, pictures in sets.items():
            seconds = []
            for picture in (pictures[:1] + pictures)[: None if size[0] < 1000 else 9]:
                scaled = batch[0, :, : size[1]] = cv2.resize(picture, size, interpolation=cv2.INTER_AREA)
                seconds.append((cpu(ours.detect, scaled)[0], cpu(yunet, batch)[0]))
            a, b = 1000 * np.mean(seconds[1:], 0)
            print(f"  {size[0]}×{size[1]} {name:<28} {a:5.1f}, YuNet {b:5.1f}: {b / a:.1f}×", flush=True)


if __name__ == "__main__":
    run(hard_faces, cctv, groups, cmu_mit, wider, no_faces, lookalikes, pose, landmarks, speed)
