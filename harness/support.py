"""What tests need from outside, and short ways to run the real command."""

import json
import os
import shutil
import socket
import subprocess
import sys
import time
from contextlib import suppress
from importlib.util import find_spec
from itertools import cycle
from pathlib import Path

import av
import pytest

ROOT = Path(__file__).parents[1]
SHARED = Path(os.environ.get("STREAMD_SHARED", ROOT.parent / "shared"))
NAME = "=Zoë O'Neil <b>/李雷 + #"
SFACE = "models/face_recognition_sface_2021dec_int8bq.onnx"
YUNET = "models/face_detection_yunet_2023mar.onnx"
FASTESTDET = "models/FastestDet.onnx"
_PORTS = cycle(range(100))
STREAMD = [os.environ["STREAMD_COMMAND"]] if "STREAMD_COMMAND" in os.environ else [sys.executable, "-m", "streamd"]
"""`.ci/installs` names the command of another environment."""


def existing(path, hint):
    if not Path(path).exists():
        pytest.skip(f"needs {hint}")
    return Path(path)


def shared(name):
    return existing(SHARED / name, f"{name} in the folder that STREAMD_SHARED names")


def program(name):
    return shutil.which(name) or pytest.skip(f"needs {name} on the PATH")


def ffmpeg(*arguments):
    subprocess.run([program("ffmpeg"), "-v", "error", *arguments], check=True)


def needs_module(name):
    if find_spec(name) is None:
        pytest.skip(f"needs {name}, from the train extra")


def streamd(*arguments, status=0, **options):
    done = subprocess.run(
        [*STREAMD, *map(str, arguments)], capture_output=True, text=True, stdin=subprocess.DEVNULL, **options
    )
    assert status in (None, done.returncode), done.stdout[-2000:] + done.stderr
    assert "Traceback" not in done.stderr
    return done


def analyze(*arguments, **options):
    return [json.loads(line) for line in streamd("analyze", *arguments, **options).stdout.splitlines()]


def of_type(events, kind):
    return [event for event in events if event["type"] == kind]


def free_port():
    """Below the ports that the kernel hands out. Each process has its own run, and leaves room for replay's."""
    while True:
        port = 10_000 + os.getpid() % 100 * 200 + next(_PORTS)
        with (
            suppress(OSError),
            socket.create_server(("127.0.0.1", port)),
            socket.create_server(("127.0.0.1", port + 100)),
        ):
            return port


def wait_for(condition, seconds=20):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "timed out"
        time.sleep(0.03)
    return result


def write_video(path, frames, rate=15, codec="libx264", pixels="yuv420p"):
    with av.open(path, "w") as container:
        stream = container.add_stream(codec, rate, {"preset": "ultrafast", "crf": "16"} if codec == "libx264" else {})
        stream.codec_context.height, stream.codec_context.width = frames[0].shape[:2]
        stream.codec_context.pix_fmt = pixels
        for frame in frames:
            container.mux(stream.encode(av.VideoFrame.from_ndarray(frame, "bgr24")))
        container.mux(stream.encode(None))
    return path


def pet_model():
    """DINOv2's weights, which are too large for the shared folder. `.ci/run` fetches them."""
    folder = Path(os.environ.get("STREAMD_PET_MODELS", Path(sys.prefix) / "models"))
    return existing(folder / "model.safetensors", "DINOv2's weights, as .ci/run fetches them")
