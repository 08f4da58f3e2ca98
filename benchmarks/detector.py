"""The default detector beside YuNet (the 2023mar file, on every pixel, in onnxruntime)."""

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
from streamd.faces.detectors.registry import load_detector
from streamd.faces.detectors.yunet import THRESHOLD, YuNet
from streamd.faces.face import Confidence
from streamd.faces.landmarks import LANDMARK_COLUMNS
from streamd.geometry import overlaps
from streamd.models.folder import require
from streamd.models.network import Network
from streamd.models.rewrites import free_picture_size
from streamd.training.corpus import POINTING_TRAINING_PEOPLE, is_test_scene


class PlainYuNet:
    name, confidence = "YuNet", Confidence(THRESHOLD, THRESHOLD, THRESHOLD)

    def __init__(self):
        self._network = YuNet(require("yunet"))

    def find(self, image, min_face, least_score, expected):
        return self._network.detect(image, least_score), Funnel()


def report(pictures, counts, ignore_below=0):
    for detector in (load_detector("builtin"), PlainYuNet()):
        curve = score_detector(detector, pictures, DEFAULT_MIN_FACE, ignore_below)
        recall, false = curve.at_default()
        points = "".join(f"{curve.recall_at(count):.1%} at {count} false; " for count in counts)
        default = f"{recall:.1%} of {curve.faces}, {false} false in {curve.megapixels:.0f} MP"
        print(f"  {curve.name:<8} {points}at its threshold {default}")


def cmu_mit():
    """faces found"""
    for part in ("upright", "rotated"):
        print(part)
        report([p for p in read_labelled(DATA / "cmu_mit") if p.path.parent.name == part], (10, 65))


def wider():
    """test scenes, faces of 32 px and more"""
    report([p for p in read_labelled(DATA / "wider") if is_test_scene(p.path)], (5, 10, 25, 65), 32)


def no_faces():
    """test backgrounds, and tracks on the two clips"""
    report([p for p in read_labelled(DATA / "backgrounds") if is_test_scene(p.path)], ())
    for clip in sorted(DATA.glob("video/*no_faces*")):
        print(f"  {clip.name}: {len(of_type(analyze(clip), 'track.start'))} tracks")


def pose():
    """Pointing'04, people 12 to 15, each detector at its threshold"""
    rows = [row for row in read_rows(DATA / "pointing04") if int(row["person"]) not in POINTING_TRAINING_PEOPLE]
    pans = np.array([float(row["pan"]) for row in rows])
    for name, detector in (("builtin", streamd.FaceDetector()), ("YuNet", YuNet(require("yunet")))):
        found, yaws = np.zeros(len(rows), bool), np.full(len(rows), np.nan)
        for index, row in enumerate(rows):
            for face in detector.detect(read_picture(DATA / "pointing04" / row["file"]))[:1]:
                found[index] = overlaps(np.array(face.box), np.array([float(row[key]) for key in "xywh"]))[0, 0] > 0.2
                yaws[index] = face.pose[0] if face.pose else np.nan
        print(
            f"  {name:<8} found by pan:", {int(pan): round(100 * found[pans == pan].mean()) for pan in np.unique(pans)}
        )
        if np.isfinite(yaws).any():
            close = found & (np.abs(yaws - pans) <= 15)
            print(f"           yaw within 15°: {close.mean():.1%} of all, {close[found].mean():.1%} of those found")


def landmarks():
    """MTFL test: mean error as a share of the distance between the eyes, on faces that both find at 0.5"""
    ours, yunet, errors = streamd.FaceDetector(threshold=0.5), YuNet(require("yunet")), []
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
    ours, yunet = streamd.FaceDetector(), Network(require("yunet"), free_picture_size)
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
    run(cmu_mit, wider, no_faces, pose, landmarks, speed)
