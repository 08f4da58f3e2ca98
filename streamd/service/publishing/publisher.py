"""Numbers, journals and publishes events, on a thread so that nothing here can hold up the hub."""

import time
from collections import Counter
from collections.abc import Callable, Mapping
from queue import Empty, SimpleQueue
from threading import Thread
from typing import TypeAlias

import msgspec
import zmq

from streamd.events import JOURNALLED, Detections, Envelopes, Event, topic
from streamd.service.ipc.sockets import LARGEST_REQUEST, Refusals, bind, open_socket, send, waiting
from streamd.service.publishing.journal_thread import JournalThread

_BACKLOG, _MERGED_AT_ONCE = 5000, 200
Batch: TypeAlias = list[tuple[Event, str | None]]
"""Events, each with its camera."""


class Publisher:
    """`endpoints` beyond loopback must come last. `enrolled` gives the present names by id."""

    def __init__(
        self,
        endpoints: list[str],
        envelopes: Envelopes,
        recorder: JournalThread,
        enrolled: Callable[[], Mapping[str, str]],
        refusals: Refusals,
    ) -> None:
        self.counts: Counter[str] = Counter()
        self._envelopes, self._recorder, self._enrolled, self._refusals = envelopes, recorder, enrolled, refusals
        self._queue: SimpleQueue[Batch | None] = SimpleQueue()
        self._gathered: Batch = []
        self._recovered = False
        self._socket = open_socket(zmq.XPUB, for_requests=True)  # unlike PUB, it shows what subscribers send
        for endpoint in endpoints:
            bind(self._socket, endpoint, "subscriber", refusals)
        self.thread = Thread(target=self._work, daemon=True)
        self.thread.start()

    def publish(self, event: Event, camera: str | None) -> None:
        if isinstance(event, Detections) and self._queue.qsize() > _BACKLOG:
            self.counts["dropped"] += 1
        else:
            self._gathered.append((event, camera))

    def flush(self) -> None:
        """Nothing goes out before this. Waking the thread costs more than sending, so it is done once a turn."""
        if self._gathered:
            self._queue.put(self._gathered)
            self._gathered = []

    def close(self) -> None:
        self.flush()
        self._queue.put(None)
        self.thread.join()
        self._socket.close(linger=1000)

    def _work(self) -> None:
        due = 0.0
        while True:
            if time.monotonic() >= due:
                due = time.monotonic() + 1
                self._tend()
            try:
                taken = [self._queue.get(timeout=1)]
            except Empty:
                continue
            taken += [self._queue.get() for _ in range(min(self._queue.qsize(), _MERGED_AT_ONCE))]
            self._send([item for batch in taken for item in batch or ()])
            if None in taken:
                self._recorder.close()
                return

    def _tend(self) -> None:
        if not self._recovered:
            self._recorder.loose_ends(self._envelopes.boot, self._enrolled(), self._recover)
        self._recorder.tend()
        for parts in waiting(self._socket):
            if len(parts) > 1 or len(parts[0]) > LARGEST_REQUEST or parts[0].bytes[:1] not in (b"\0", b"\1"):
                self._refusals.note("events", "not a subscription")

    def _recover(self, endings: Batch) -> None:
        if not self._recovered:
            self._recovered = True
            self._queue.put(endings)

    def _send(self, batch: Batch) -> None:
        wrapped = [self._envelopes.wrap(*item) for item in batch]
        newest = self._recorder.newest
        if journalled := [event for event in wrapped if event["type"] in JOURNALLED]:
            self._recorder.record(journalled)
        for event in wrapped:
            if "offset" in event:
                newest = event["offset"] or newest
                self.counts["journalled" if event["offset"] else "unjournalled"] += 1
            else:
                event["newest_offset"] = newest
                self.counts["live"] += 1
            send(self._socket, [topic(event["type"], event["camera"]).encode(), msgspec.json.encode(event)])
