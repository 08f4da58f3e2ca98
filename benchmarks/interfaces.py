"""Each way in, on a usual input and on one ten times its size. Seconds on the clock, warm, with SFace."""

import multiprocessing
import os
import shutil
import tempfile
import time
from functools import partial
from pathlib import Path
from types import SimpleNamespace

import cv2
import numpy as np
import onnx

from benchmarks.common import DATA, cpu, run
from benchmarks.running import enrol_someone
from harness.daemon import Daemon
from harness.support import ffmpeg, streamd
from streamd import FaceDetector
from streamd.config.schema import Config, Methods
from streamd.datasets.subjects import find_subjects
from streamd.events import FrameInfo
from streamd.faces.cohort import unit
from streamd.faces.embedder import aligned
from streamd.faces.recognizers import open_recognizer
from streamd.faces.recognizers.network import NetworkRecognizer
from streamd.models.folder import require
from streamd.models.rewrites import constant_float_weights
from streamd.pipeline.face_runner import FaceRunner
from streamd.pipeline.jobs import ScanWork

PORTRAIT = DATA / "image_formats/portrait.jpg"


def best_of(count, action, *arguments):
    times = []
    for _ in range(count):
        began = time.monotonic()
        action(*arguments)
        times.append(time.monotonic() - began)
    return min(times)


def start():
    """the best of five"""
    enrol_someone()

    def first_detection():
        with tempfile.TemporaryDirectory() as folder:
            began = time.monotonic()
            with Daemon(Path(folder), DATA / "nrc_iit/01-1.mp4") as running:
                running.expect("detections")
                return time.monotonic() - began

    print(f"  run, to the first detection: {min(first_detection() for _ in range(5)):.2f}")
    print(f"  --help: {best_of(5, streamd, '--help'):.2f}")
    print(f"  analyze of one photo: {best_of(5, streamd, 'analyze', PORTRAIT):.2f}", flush=True)


def sizes():
    """usual, and ten times that"""
    enrol_someone()
    people = sorted(path for path in (DATA / "orl").iterdir() if path.is_dir())
    with tempfile.TemporaryDirectory() as name, Daemon(folder := Path(name)).until_ready() as daemon:
        detector, rows = FaceDetector(), {}
        for times in (1, 10):
            scene = cv2.imread(PORTRAIT)
            zoom = np.sqrt(times * 2e6 / scene[..., 0].size)
            scene = cv2.resize(scene, None, fx=zoom, fy=zoom)
            cv2.imwrite(photo := folder / f"{times}.jpg", scene)
            video, loop = folder / f"{times}.mp4", ["-stream_loop", str(times - 1), "-i", DATA / "video/stage_cuts.mp4"]
            ffmpeg(*loop, "-an", "-c", "copy", video)
            for person in people[: 3 * times]:
                shutil.copytree(person, folder / f"people{times}" / person.name)
            (covers := folder / f"covers{times}").mkdir()
            for cover in sorted((DATA / "covers/reference").iterdir())[: 5 * times]:
                shutil.copy(cover, covers)
            samples = "--samples", 500 * times, "--negatives", 1000 * times, "--stages", 4
            training = (
                "train",
                "cascade",
                DATA / "orl",
                DATA / "backgrounds",
                *samples,
                "--out",
                folder / f"{times}.npz",
            )
            elsewhere = partial(streamd, env=os.environ | {"STREAMD_DATA_DIR": str(folder / f"data{times}")})
            for label, seconds in {
                "FaceDetector, a 2-megapixel photo": best_of(2, detector.detect, scene),
                "POST /api/recognize, the same": best_of(2, daemon.api, "POST", "recognize", photo.read_bytes()),
                "analyze, the same": best_of(1, streamd, "analyze", photo),
                "analyze, 275 frames of video": best_of(1, streamd, "analyze", video),
                "people import, 30 photos": best_of(1, elsewhere, "people", "import", folder / f"people{times}"),
                "objects import, 5 covers": best_of(1, elsewhere, "objects", "import", covers),
                "train cascade, 1,500 samples": best_of(1, streamd, *training),
            }.items():
                rows.setdefault(label, []).append(seconds)
    for label, (usual, large) in rows.items():
        print(f"  {label:<36} {usual:.2f}  {large:.2f}")


def sface():
    """ms of CPU a face on ORL: in plain onnxruntime, as streamd rebuilds it, and as onnxruntime quantises it"""
    subjects = find_subjects({"all": sorted((DATA / "orl").glob("*/*"))[::4]})
    faces = np.array([aligned(subject.crop) for subject in subjects if subject.crop])
    networks = {
        "plain": NetworkRecognizer(require("sface"), mirror=False),
        "rebuilt": open_recognizer("sface", require("sface")),
        "quantised": _quantised_sface(faces[::2]),
    }
    plain = None
    for name, network in networks.items():
        network.embed(faces[:1])
        seconds, vectors = cpu(network.embed, faces)
        plain = vectors if plain is None else plain
        cosines = (unit(vectors) * unit(plain)).sum(1)
        print(f"  {name} {1000 * seconds / len(faces):.1f}; cosine {cosines.mean():.4f}, least {cosines.min():.4f}")


def _quantised_sface(faces):
    """By onnxruntime's static quantisation, calibrated on these faces."""
    # It is imported after streamd, which turns off onnxruntime's telemetry.
    from onnxruntime.quantization import QuantType, quant_pre_process, quantize_static

    model = onnx.load(require("sface"))
    constant_float_weights(model)
    inputs = ({model.graph.input[0].name: face.transpose(2, 0, 1)[None, ::-1].astype(np.float32)} for face in faces)
    with tempfile.NamedTemporaryFile(suffix=".onnx") as file:
        onnx.save(model, file.name)
        quant_pre_process(file.name, file.name, skip_symbolic_shape=True)
        reader = SimpleNamespace(get_next=partial(next, inputs, None))
        quantize_static(file.name, file.name, reader, per_channel=True, activation_type=QuantType.QUInt8)
        return NetworkRecognizer(Path(file.name), mirror=False)


def _scans_a_second(barrier, rates):
    cv2.setNumThreads(1)
    runner = FaceRunner(Methods.of(Config()))
    luma = cv2.resize(cv2.imread(PORTRAIT, cv2.IMREAD_GRAYSCALE), (1280, 720))
    job = ScanWork(frame=FrameInfo(0, None, 1280, 720), min_face=24, regions=[(0, 0, 1280, 720)], tracks=[])
    runner.scan(job, [luma])
    barrier.wait()
    rates.put(1000 / best_of(1, lambda: [runner.scan(job, [luma]) for _ in range(1000)]))


def workers():
    """ready-made 720p jobs a second"""
    spawn, totals = multiprocessing.get_context("spawn"), []
    for count in (1, 2):
        barrier, rates = spawn.Barrier(count), spawn.Queue()
        for _ in range(count):
            spawn.Process(target=_scans_a_second, args=(barrier, rates)).start()
        totals.append(sum(rates.get() for _ in range(count)))
    print(f"  one worker {totals[0]:.0f}, two {totals[1]:.0f} ({totals[1] / totals[0]:.2f}×)")


if __name__ == "__main__":
    run(start, sizes, sface, workers)
