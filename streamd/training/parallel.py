"""Runs the tasks that make training samples in parallel, on all of the processor's cores."""

import multiprocessing
import os
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from typing import Any, TypeVar

import cv2
from tqdm import tqdm

Result = TypeVar("Result")

_task: Callable[[int], Any]


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else 1


def in_parallel(task: Callable[[int], Result], count: int, name: str) -> list[Result]:
    """Return `task(0)` to `task(count - 1)`. Workers are forked, so `task` may be a closure over large arrays."""
    global _task
    _task = task
    cv2.setNumThreads(0)  # OpenCV's threads would not survive the fork.
    workers = min(usable_cores(), count)
    if workers <= 1:
        return [task(index) for index in tqdm(range(count), name, leave=False, disable=None)]
    with ProcessPoolExecutor(workers, multiprocessing.get_context("fork")) as pool:
        return list(tqdm(pool.map(_run, range(count)), name, count, leave=False, disable=None))


def _run(index: int) -> Any:
    return _task(index)
