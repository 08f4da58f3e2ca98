"""What the benchmarks share. They use one thread, and count CPU time."""

import os
import shutil
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

import cv2

from harness.support import SFACE, SHARED, YUNET

DATA = Path(os.environ.get("BENCH_DATA", SHARED / "data"))


def run(*parts: Callable[[], None]) -> None:
    """The parts named on the command line, or all, in empty data and model folders with SFace and YuNet."""
    cv2.setNumThreads(1)
    cv2.utils.logging.setLogLevel(cv2.utils.logging.LOG_LEVEL_ERROR)
    with tempfile.TemporaryDirectory() as folder:
        os.environ["STREAMD_MODEL_DIR"] = folder
        for model in (SFACE, YUNET):
            shutil.copy(SHARED / model, folder)
        for part in parts:
            if part.__name__ in sys.argv[1:] or not sys.argv[1:]:
                os.environ["STREAMD_DATA_DIR"] = f"{folder}/{part.__name__}"
                print(f"\n# {part.__name__}: {part.__doc__}", flush=True)
                part()


def cpu(function, *arguments):
    """Seconds, and the result."""
    began = time.process_time()
    result = function(*arguments)
    return time.process_time() - began, result
