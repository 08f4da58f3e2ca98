"""Runs one hub's jobs, and keeps that hub's gallery or catalogue up to date beside them."""

import logging
import time
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from typing import Generic

from streamd.arrays import Image
from streamd.errors import StreamdError
from streamd.pipeline.jobs import Result, Work
from streamd.pipeline.kinds import Known, StoreRunner
from streamd.service.ipc import wire

log = logging.getLogger(__name__)

_BRIEFLY = 0.2
"""Seconds that a job waits for a reload. A longer one goes on beside the jobs."""
_RETRY_AFTER = 3.0


class JobHandler(Generic[Known]):
    """After a load has failed, the last good gallery, or an empty one, serves until a later attempt succeeds."""

    def __init__(self, runner: StoreRunner[Known]) -> None:
        self.runner: StoreRunner[Known] = runner
        self._known: Known | None = None
        self._reads_disk = False
        self._loader = ThreadPoolExecutor(1)
        self._loading: Future[None] | None = None
        self._problem = wire.StoreProblem()
        self._retry: tuple[float, Callable[[Callable[[str], None]], Known]] | None = None

    def read_store(self) -> None:
        """Read this host's data folder, now and whenever a job names another version."""
        self._reads_disk = True
        self._load(partial(self.runner.read, None), patience=None)

    def take_copy(self, version: int, content: list[bytes], wait: bool) -> None:
        self._load(partial(self.runner.unpack, version, content), patience=None if wait else _BRIEFLY)

    def check_store(self) -> wire.StoreProblem:
        """Call this often, because it also tries a failed load again."""
        retry = self._retry
        if retry and time.monotonic() >= retry[0] and not self._is_loading():
            self._load(retry[1], patience=0)
        return self._problem

    def run(self, work: Work, pixels: list[Image]) -> Result:
        return self.runner.run(work, pixels, self._known_at)

    def _known_at(self, version: int) -> Known:
        """`version` is the hub's number, which differs from the file's own if the file was replaced."""
        is_outdated = self._known is None or self._known.version != version
        if self._reads_disk and is_outdated and not self._is_loading() and not self._retry:
            self._load(partial(self.runner.read, version), patience=_BRIEFLY)
        if self._known is None:
            self._known = self.runner.empty()
        return self._known

    def _is_loading(self) -> bool:
        return self._loading is not None and not self._loading.done()

    def _load(self, source: Callable[[Callable[[str], None]], Known], patience: float | None) -> None:
        if self._loading:
            self._loading.cancel()  # If it has not begun, it is outdated.
        self._loading = self._loader.submit(self._load_now, source)
        with suppress(TimeoutError):
            self._loading.result(patience)

    def _load_now(self, source: Callable[[Callable[[str], None]], Known]) -> None:
        damage: list[str] = []
        try:
            self._known = source(damage.append)
        except Exception as error:  # Nothing else would see it on this thread.
            problem = wire.StoreProblem(problem=str(error) or repr(error))
            if problem != self._problem:
                log.error("%s", problem.problem, exc_info=not isinstance(error, StreamdError))
            self._retry = time.monotonic() + _RETRY_AFTER, source
        else:
            problem = (
                wire.StoreProblem(problem=damage[0], version=self._known.version) if damage else wire.StoreProblem()
            )
            for line in damage:
                log.warning("%s", line)
            self._retry = None
        self._problem = problem
