"""Numbers, journals and publishes events on its own thread, so that the hub never waits for that."""

import time
from collections import Counter
from collections.abc import Callable, Mapping
from queue import Empty, SimpleQueue
from threading import Lock, Thread
from typing import TypeAlias

import msgspec
import zmq

from streamd.events import JOURNALLED, Detections, Envelopes, Event, topic
from streamd.service.ipc.sockets import LARGEST_REQUEST, Refusals, bind, open_socket, send, waiting
from streamd.service.publishing.journal_thread import JournalThread

_LONGEST_BACKLOG = 5000
_BATCHES_AT_ONCE = 200
Batch: TypeAlias = list[tuple[Event, str | None]]
"""Events, each with its camera."""


class Publisher:
    """Endpoints beyond loopback must come last in `endpoints`. `enrolled` returns people's present names by id."""

    def __init__(
        self,
        endpoints: list[str],
        envelopes: Envelopes,
        journal: JournalThread,
        enrolled: Callable[[], Mapping[str, str]],
        refusals: Refusals,
    ) -> None:
        self.counts: Counter[str] = Counter()
        self.boot = envelopes.boot
        self._envelopes = envelopes
        self._journal = journal
        self._enrolled = enrolled
        self._refusals = refusals
        self._queue: SimpleQueue[Batch | None] = SimpleQueue()
        self._unflushed: Batch = []
        self._last_queued: Batch = []
        """The thread empties this list once it has sent it."""
        self._socket_lock = Lock()
        self._has_queued_endings = False
        self._socket = open_socket(zmq.XPUB, for_requests=True)  # Unlike PUB, XPUB shows what subscribers send.
        for endpoint in endpoints:
            bind(self._socket, endpoint, "subscriber", refusals)
        self.thread = Thread(target=self._serve, daemon=True)
        self.thread.start()

    def publish(self, event: Event, camera: str | None) -> None:
        """Queue an event until the next `flush`. Detections are dropped while the thread is far behind."""
        if isinstance(event, Detections) and self._queue.qsize() > _LONGEST_BACKLOG:
            self.counts["dropped"] += 1
        else:
            self._unflushed.append((event, camera))

    def flush(self) -> None:
        """Send the queued events. Detections need no journal, so they go out at once if nothing is ahead of them.

        Waking the thread costs more than sending does.
        """
        batch = self._unflushed
        if not batch:
            return
        self._unflushed = []
        can_skip_thread = not self._last_queued and all(isinstance(event, Detections) for event, _ in batch)
        if can_skip_thread and self._socket_lock.acquire(blocking=False):
            try:
                self._send(batch)
            finally:
                self._socket_lock.release()
        else:
            self._last_queued = batch
            self._queue.put(batch)

    def close(self) -> None:
        self.flush()
        self._queue.put(None)
        self.thread.join()
        self._socket.close(linger=1000)

    def _serve(self) -> None:
        poll_at = 0.0
        while True:
            if time.monotonic() >= poll_at:
                poll_at = time.monotonic() + 1
                with self._socket_lock:
                    self._poll()
            try:
                batches = [self._queue.get(timeout=1)]
            except Empty:
                continue
            batches += [self._queue.get() for _ in range(min(self._queue.qsize(), _BATCHES_AT_ONCE))]
            with self._socket_lock:
                self._send([item for batch in batches for item in batch or ()])
            for batch in filter(None, batches):
                batch.clear()
            if None in batches:
                self._journal.close()
                return

    def _poll(self) -> None:
        """Do what is due once a second: look after the journal, and count messages that are not subscriptions."""
        if not self._has_queued_endings:
            self._journal.find_missing_endings(self.boot, self._enrolled(), self._queue_endings)
        self._journal.poll()
        for parts in waiting(self._socket):
            if len(parts) > 1 or len(parts[0]) > LARGEST_REQUEST or parts[0].bytes[:1] not in (b"\0", b"\1"):
                self._refusals.note("events", "not a subscription")

    def _queue_endings(self, endings: Batch) -> None:
        if not self._has_queued_endings:
            self._has_queued_endings = True
            self._queue.put(endings)

    def _send(self, batch: Batch) -> None:
        wrapped = [self._envelopes.wrap(*item) for item in batch]
        newest = self._journal.newest
        if journalled := [event for event in wrapped if event["type"] in JOURNALLED]:
            self._journal.record(journalled)
        for event in wrapped:
            if "offset" in event:
                newest = event["offset"] or newest
                self.counts["journalled" if event["offset"] else "unjournalled"] += 1
            else:
                event["newest_offset"] = newest
                self.counts["live"] += 1
            send(self._socket, [topic(event["type"], event["camera"]).encode(), msgspec.json.encode(event)])
