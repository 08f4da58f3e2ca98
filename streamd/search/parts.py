"""Divides the files of a search into parts, and has them searched on every core."""

import multiprocessing
import signal
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future, ProcessPoolExecutor, wait
from concurrent.futures.process import BrokenProcessPool
from itertools import islice, pairwise
from math import ceil, inf
from multiprocessing.sharedctypes import Synchronized

from streamd.errors import StreamdError
from streamd.search.searcher import Part, PartResult, Request, Searcher
from streamd.search.skim import Span
from streamd.service.process.child import die_with_parent

_SMALLEST_PART = 1_000_000
"""Bytes. For less, starting another process would take longer than the search."""
_PARTS_PER_CORE = 2
"""Some parts are busier than others. But each must read past the ones before it, so more would cost more."""
_QUEUED_PER_CORE = 32

_searcher: Searcher


def spans_of(size: int, total: int, cores: int) -> list[Span]:
    """Cut a file of `size` bytes, among files of `total` bytes, into parts that keep all cores busy."""
    wanted = ceil(_PARTS_PER_CORE * cores * size / max(total, 1)) if cores > 1 else 1
    count = max(min(wanted, size // _SMALLEST_PART), 1)
    cuts = [size * number // count for number in range(count)]
    return [*(Span(start=start, end=end) for start, end in pairwise(cuts)), Span(start=cuts[-1], end=inf)]


def search_parts(
    request: Request, parts: Sequence[Part], cores: int, on_progress: Callable[[int], object]
) -> Iterator[PartResult]:
    """Yield each part's result, in their order. `on_progress` is told how many more bytes are done."""
    processes = min(cores, len(parts), max(sum(part.size for part in parts) // _SMALLEST_PART, len(parts) // 50))
    if processes <= 1:
        yield from map(Searcher(request, on_progress).search, parts)
        return
    # A forked process need not load the libraries again, which takes over a second. A GPU's state cannot be forked.
    context = multiprocessing.get_context("fork" if request.config.provider == "cpu" else "spawn")
    done = context.Value("q", 0)
    reported = 0
    pool = ProcessPoolExecutor(processes, context, _start_process, (request, done))
    waiting = iter(parts)
    queued: deque[Future[PartResult]] = deque()
    try:
        while True:
            queued += (
                pool.submit(_search, part) for part in islice(waiting, _QUEUED_PER_CORE * processes - len(queued))
            )
            if not queued:
                return
            is_done = bool(wait([queued[0]], timeout=0.3).done)
            so_far = done.get_obj().value
            on_progress(so_far - reported)
            reported = so_far
            if is_done:
                yield queued.popleft().result()
    except BrokenProcessPool:
        raise StreamdError("a process of the search has died; if memory is short, give a smaller --jobs") from None
    finally:
        if queued:  # The search was interrupted, and the pool would wait for the parts that have begun.
            for process in multiprocessing.active_children():
                process.kill()
        pool.shutdown(cancel_futures=True)


def _start_process(request: Request, done: "Synchronized[int]") -> None:
    global _searcher

    def add(count: int) -> None:
        with done.get_lock():
            done.value += count

    die_with_parent()
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)  # The pool ends its processes with this.
    _searcher = Searcher(request, add)


def _search(part: Part) -> PartResult:
    return _searcher.search(part)
