"""A job, from the moment it is asked for until its result counts."""

from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import count
from typing import Any

from streamd.pipeline.jobs import EmbedJob, EmbedResult, Request, Result, ScanJob, ScanResult, SearchResult, Work
from streamd.service.ipc import wire

DEADLINE = 10.0


@dataclass(eq=False)
class Ticket:
    request: Request
    asked: float
    on_settled: Callable[["Ticket", float], None]
    number: int = field(default_factory=count(1).__next__)
    job: wire.Job | None = None
    parts: list[Any] = field(default_factory=list)
    sent: float | None = None
    result: Result | None = None
    settled: bool = False

    def settle(self, result: Result | None, now: float) -> None:
        """No result means that the job was lost. Only the first call counts."""
        if not self.settled:
            self.result, self.settled = result, True
            self.on_settled(self, now)


def answers(result: Result, work: Work) -> bool:
    if isinstance(work, EmbedJob):
        return (
            isinstance(result, EmbedResult)
            and len(result.matches) == len(result.embeddings) == len(work.boxes)
            and all(packed and len(packed) % 8 == 0 for packed in result.embeddings)
        )
    return isinstance(result, ScanResult if isinstance(work, ScanJob) else SearchResult)
