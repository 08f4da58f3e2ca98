"""Saves a cascade and its reports after every stage, so that interrupted training can resume."""

import logging
from collections.abc import Callable
from pathlib import Path

import msgspec

from streamd.errors import TrainingError
from streamd.training.boosting import StageReport

log = logging.getLogger(__name__)


class _Progress(msgspec.Struct):
    job: str
    stages: list[StageReport]


class Checkpoint:
    """`job` identifies the samples and settings. A cascade made for another job is never resumed or replaced."""

    def __init__(self, cascade_file: Path, job: str) -> None:
        self.cascade_file = cascade_file
        self._job = job
        self._report_file = cascade_file.with_suffix(".stages.json")
        self.reports: list[StageReport] = []
        if not cascade_file.exists():
            return
        try:
            progress = msgspec.json.decode(self._report_file.read_bytes(), type=_Progress)
        except (OSError, msgspec.DecodeError):
            progress = None
        if progress is None or progress.job != job:
            raise TrainingError(f"{cascade_file} exists, from other samples or settings; choose another name")
        self.reports = progress.stages

    def resume_after(self, stages: int) -> None:
        """Drop any later report. Reports are written first, so an interruption can leave them one stage ahead."""
        del self.reports[stages:]
        if stages:
            log.info("resuming after stage %d", stages)

    def save(self, write_cascade: Callable[[Path], None]) -> None:
        partial = self.cascade_file.with_suffix(".partial")
        partial.write_bytes(msgspec.json.encode(_Progress(job=self._job, stages=self.reports)))
        partial.replace(self._report_file)
        write_cascade(partial)
        partial.replace(self.cascade_file)
