"""Saves changes to console.json, and waits until the daemon has applied them."""

import hashlib
import os
import signal
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from copy import deepcopy
from threading import Lock
from typing import Annotated

import msgspec
from msgspec import Meta

from streamd.console.routing import HttpError
from streamd.errors import NotRunning
from streamd.service.ipc.control_client import ControlClient
from streamd.service.process.child import supervisor_pid
from streamd.store.console_config import ConsoleConfig, RuleList

_APPLY_TIMEOUT = 10.0
Version = Annotated[
    str | None, Meta(description="The version that was read. If it has changed since, the answer is 412.")
]


def version_of(shown: object) -> str:
    """Return a value that changes whenever `shown` does. Give it no secret, since a guess could be checked."""
    return hashlib.sha256(msgspec.json.encode(shown, order="sorted")).hexdigest()[:16]


def check_version(given: str | None, current: str) -> None:
    if given not in (None, current):
        raise HttpError(412, "this was changed elsewhere after you opened it, so nothing was saved; open it again")


class ConfigEditor:
    def __init__(self, control: ControlClient) -> None:
        self._control = control
        self._lock = Lock()

    @contextmanager
    def changing(self) -> Iterator[ConsoleConfig]:
        """Yield the console's config for editing, then save it. A change that the daemon does not apply is undone."""
        with self._lock:
            before = ConsoleConfig.read()
            edits = deepcopy(before)
            yield edits
            edits.revision = max(before.revision, self._control.plan().console_revision) + 1
            _save(edits)
            if not _wait_until(lambda: self._control.plan().console_revision == edits.revision):
                before.revision = edits.revision + 1
                _save(before)
                raise HttpError(503, "streamd did not apply the change, so it was not saved; try again")

    def rename_in_rules(self, key: RuleList, name: str, new_name: str) -> None:
        """Keep the console's notification rules working after a person or object was renamed."""
        if ConsoleConfig.read().rename_in_rules(key, name, new_name):
            with self.changing() as edits:
                edits.rename_in_rules(key, name, new_name)

    def reload_daemon(self) -> bool:
        """Make the daemon read all its settings again and look for new models. Return whether it did."""
        with self._lock:
            revision = self._control.status().revision
            os.kill(supervisor_pid(), signal.SIGHUP)
            return _wait_until(lambda: self._control.status().revision > revision)


def _save(config: ConsoleConfig) -> None:
    try:
        config.write()
    except OSError as error:
        raise HttpError(507, f"cannot save that: {error.strerror}") from None
    os.kill(supervisor_pid(), signal.SIGUSR1)


def _wait_until(is_applied: Callable[[], bool]) -> bool:
    deadline = time.monotonic() + _APPLY_TIMEOUT
    while time.monotonic() < deadline:
        with suppress(NotRunning):  # Some changes restart the hub.
            if is_applied():
                return True
        time.sleep(0.05)
    return False
