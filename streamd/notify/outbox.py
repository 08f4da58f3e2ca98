"""The messages that wait to be sent: their order, their retries, and when they are given up."""

from collections import Counter

from streamd.notify.destinations import SendError
from streamd.notify.message import Message
from streamd.notify.state import Pending

STALE_AFTER = 900.0
"""Nothing is sent about what happened more than this many seconds ago."""
MOST_WAITING = 100
"""The limit for each destination."""
_LONGEST_DELAY = 60.0


class Outbox:
    """Each destination is sent one message at a time. `pending` is changed in place."""

    def __init__(self, pending: list[Pending]) -> None:
        self.counts: Counter[str] = Counter()
        """Messages that were `sent` or `dropped`, and attempts that `failed`."""
        self.failures: dict[str, str] = {}
        """For each destination, what has gone wrong since it last took a message."""
        self._pending = pending
        self._in_flight: dict[str, Pending] = {}

    @property
    def is_sending(self) -> bool:
        return bool(self._in_flight)

    def add(self, message: Message, destination: str, has_picture: bool, now: float) -> None:
        waiting = [one for one in self.waiting() if one.destination == destination]
        if len(waiting) >= MOST_WAITING:
            self._drop(waiting[0], f"more than {MOST_WAITING} messages were waiting")
        stale_at = (now if message.type == "camera.offline" else message.time) + STALE_AFTER  # An outage goes on.
        self._pending.append(
            Pending(message=message, destination=destination, has_picture=has_picture, stale_at=stale_at)
        )

    def waiting(self, message_id: str | None = None) -> list[Pending]:
        """Return what can still be changed or cancelled: everything, or the copies of one message."""
        unsent = (one for one in self._pending if self._in_flight.get(one.destination) is not one)
        return [one for one in unsent if message_id in (None, one.message.id)]

    def cancel(self, pending: Pending) -> None:
        """Forget a message that waits, or one that was taken and will not be sent."""
        if self._in_flight.get(pending.destination) is pending:
            del self._in_flight[pending.destination]
        self._pending.remove(pending)

    def take_due(self, now: float) -> list[Pending]:
        """Return the next message of each destination that is idle. Call `finish` or `cancel` for each."""
        taken = []
        for pending in self.waiting():
            if now > pending.stale_at:
                self._drop(pending, f"a message could not be sent within {STALE_AFTER / 60:g} minutes")
            # A delay above the longest means that the clock was set back.
            elif pending.destination not in self._in_flight and not 0 < pending.due - now <= _LONGEST_DELAY:
                self._in_flight[pending.destination] = pending
                taken.append(pending)
        return taken

    def finish(self, pending: Pending, error: SendError | None, now: float) -> None:
        del self._in_flight[pending.destination]
        if error is None:
            self.cancel(pending)
            self.counts["sent"] += 1
            self.failures.pop(pending.destination, None)
            return
        self.counts["failed"] += 1
        self.failures[pending.destination] = str(error)
        pending.due = now + min(2**pending.attempts, _LONGEST_DELAY)
        pending.attempts += 1
        if error.is_final:
            self._drop(pending, str(error))

    def _drop(self, pending: Pending, cause: str) -> None:
        self.cancel(pending)
        self.counts["dropped"] += 1
        self.failures.setdefault(pending.destination, cause)
