"""The sender's process. It follows the daemon's events, and sends each message from a thread of its own."""

import logging
import signal
import time
from contextlib import suppress
from math import inf
from queue import SimpleQueue
from threading import Thread

import msgspec
import psutil
from msgspec.structs import replace

from streamd.client import subscribe
from streamd.config.schema import NotifyRule
from streamd.errors import ConfigError, JournalError, NotRunning
from streamd.events import Wrapped
from streamd.notify.chooser import Chooser
from streamd.notify.destinations import Destination, SendError, destination_key, open_destination
from streamd.notify.message import Message, console_address
from streamd.notify.outbox import STALE_AFTER, Outbox
from streamd.notify.rules import look_up
from streamd.notify.state import Pending, State, state_path
from streamd.service.camera.preview import fetch_preview
from streamd.service.ipc import control_messages
from streamd.service.ipc.control_client import ControlClient
from streamd.service.ipc.runtime_dir import RuntimeDir
from streamd.service.people.track_crops import find_visit_picture
from streamd.service.process.child import KeepAlive
from streamd.service.process.group import catch
from streamd.store.enrolled import Enrolled
from streamd.store.journal_reader import Filter, History

log = logging.getLogger(__name__)

_TYPES = ("visit.start", "visit.update", "visit.end", "track.start", "track.end")
_TICK = 0.1
_REFRESH_EVERY = 1.0
_SAVE_TIME_EVERY = 30.0
_STOP_TIMEOUT = 3.0
_PREVIEW_WIDTH = 1280
_PREVIEW_WITHIN = 30.0
"""For this many seconds, what a camera shows now is still a picture of what happened to an object."""


def main(report_alive: KeepAlive, runtime: RuntimeDir, rules: list[NotifyRule]) -> None:
    stop = catch(signal.SIGTERM)
    control = ControlClient(runtime, patience=1)
    topics = [*_TYPES, "heartbeat/"]
    if any(rule.covers_objects and rule.zones for rule in rules):
        topics.append("detections/")  # No other event says that an object was moved into a zone.
    sender = None
    with subscribe(runtime.events, topics, timeout=_TICK) as events:
        while not stop:
            report_alive(loading=sender is None)
            with suppress(NotRunning):
                sender = sender or _Sender(runtime, control, rules)
                with suppress(TimeoutError):
                    sender.observe(dict(next(events)))
                sender.poll()
        if sender:
            # A run on files ends right after its last events.
            deadline = time.monotonic() + 2 * _TICK
            with suppress(NotRunning, TimeoutError):
                while time.monotonic() < deadline:
                    sender.observe(dict(next(events)))
            sender.close()


class _Sender:
    """Raises `NotRunning` when it is made while the hub does not answer."""

    def __init__(self, runtime: RuntimeDir, control: ControlClient, rules: list[NotifyRule]) -> None:
        self._config = control.plan().config
        self._revision = -1
        self._runtime = runtime
        self._control = control
        self._rules = rules
        self._state = State.read()
        self._state.handled_until = self._state.handled_until or psutil.Process().create_time()
        self._destinations: dict[str, Destination] = {}
        self._unusable: dict[str, str] = {}
        """Why a destination's address is wrong. One that was stored by the console must not stop the others."""
        for rule in rules:
            try:
                self._destinations[destination_key(rule)] = open_destination(rule)
            except ConfigError as error:
                self._unusable[destination_key(rule)] = str(error)
        self._state.pending = [one for one in self._state.pending if one.destination in self._destinations]
        self._outbox = Outbox(self._state.pending)
        self._chooser = Chooser(self._state.notified, self._outbox, self._config.visit_gap_seconds)
        self._enrolled = Enrolled()
        self._looked_up: object = None
        """The versions of the gallery and the catalogue in which the rules' names were looked up."""
        self._results: SimpleQueue[tuple[Pending, SendError | None]] = SimpleQueue()
        self._boot: str | None = None
        self._logged_failures: list[str] = []
        self._write_problem: str | None = None
        self._saved = b""
        self._saved_at = -inf
        self._has_changed = False
        self._refreshed_at = -inf

    def observe(self, event: Wrapped) -> None:
        if event["boot"] != self._boot:
            self._catch_up(event["boot"])
        if event["type"].startswith("visit.") or event.get("kind") == "object":
            self._read_names()
            self._has_changed = True
        self._chooser.observe(event, time.time())
        self._state.handled_until = event["time"]

    def poll(self) -> None:
        """Collect results, store the state, and start the messages that are due."""
        self._collect()
        if time.monotonic() - self._refreshed_at >= _REFRESH_EVERY:
            self._refreshed_at = time.monotonic()
            self._has_changed = True
            with suppress(NotRunning):
                self._refresh()
        if self._has_changed:
            self._save()
        self._start_due()

    def close(self) -> None:
        """Wait briefly for the messages that are due or on their way, so that the next start does not repeat them."""
        self._collect()
        self._start_due()
        deadline = time.monotonic() + _STOP_TIMEOUT
        while self._outbox.is_sending and time.monotonic() < deadline:
            time.sleep(_TICK)
            self._collect()
            self._save()
        self._saved = b""
        self._save()

    def _catch_up(self, boot: str) -> None:
        """Handle what was published while this process or its connection was down. Raises `NotRunning`."""
        now = time.time()
        since = min(self._state.handled_until, now) - 1
        recent = [visit for visit in self._control.recent_visits() if visit["time"] >= since]
        missed: list[Wrapped] = []
        with suppress(JournalError):
            missed = list(History().search(Filter(since=max(since, now - STALE_AFTER)), _TYPES))
        self._read_names()
        self._chooser.begin_boot(boot, self._state.handled_until)
        for event in sorted([*missed, *recent], key=lambda event: event["time"]):
            self._chooser.observe(event, now)
        self._chooser.begin_boot(boot, self._state.handled_until)
        self._boot = boot

    def _read_names(self) -> None:
        self._enrolled.refresh()
        versions = self._enrolled.gallery_version, self._enrolled.catalogue_version
        if versions != self._looked_up:
            self._looked_up = versions
            self._chooser.set_rules(look_up(self._rules, self._enrolled, self._state.ids))

    def _refresh(self) -> None:
        """Report problems and counts to the hub, and learn which cameras are offline. Raises `NotRunning`."""
        self._read_names()
        failures = self._find_failures()
        for failure in failures:
            if failure not in self._logged_failures:
                log.warning("%s", failure)
        self._logged_failures = failures
        # These are not logged, since the log holds no names.
        problems = [*failures, *(one for rule in self._chooser.rules for one in rule.problems(self._config.cameras))]
        counts = dict(self._outbox.counts)
        self._outbox.counts.clear()
        report = control_messages.Report(
            kind="notify", problem=f"notifications: {'; '.join(problems)}" if problems else None, counts=counts
        )
        status = self._control.ask(report, control_messages.Status)
        if status.revision != self._revision:
            self._config = self._control.plan().config
            self._revision = status.revision
            self._chooser.visit_gap = self._config.visit_gap_seconds
        causes = {one.camera: one.message for one in status.problems if one.kind == "offline" and one.camera}
        online = {name: camera.online for name, camera in status.cameras.items()}
        self._chooser.observe_cameras(online, causes, time.time())
        self._chooser.forget_old(time.time())

    def _find_failures(self) -> list[str]:
        failures = self._outbox.failures | self._unusable
        problems = [self._write_problem] if self._write_problem else []
        for rule in self._chooser.rules:
            if cause := failures.pop(rule.destination, None):
                problems.append(f"{rule.label} could not send: {cause}")
        return problems

    def _save(self) -> None:
        """Write the state if it has changed.

        While a person or an object is there, it is also written now and then, to tell how long a crash has lasted.
        """
        self._has_changed = False
        is_anyone_there = any(one.subject and one.ended is None for one in self._state.notified.values())
        is_due = (is_anyone_there or self._write_problem) and time.monotonic() - self._saved_at >= _SAVE_TIME_EVERY
        content = msgspec.json.encode(replace(self._state, handled_until=0))
        if content == self._saved and not is_due:
            return
        self._saved = content
        self._saved_at = time.monotonic()
        try:
            self._state.write()
            self._write_problem = None
        except OSError as error:
            self._write_problem = f"{state_path()}: {error.strerror}, so a restart may repeat a message"

    def _start_due(self) -> None:
        # What waited during a stop is sent only once newer events have had the chance to correct it.
        for pending in self._outbox.take_due(time.time()) if self._boot else ():
            if message := self._named(pending.message):
                Thread(target=self._send, args=(pending, message), daemon=True).start()
            else:
                self._outbox.cancel(pending)

    def _collect(self) -> None:
        while not self._results.empty():
            self._outbox.finish(*self._results.get(), time.time())
            self._has_changed = True

    def _named(self, message: Message) -> Message | None:
        """Return the message with the present name of its person or object, or None if they have been removed."""
        people = self._enrolled.people
        if message.person:
            person = people.current_id(message.person)
            named = replace(
                message, person=person, name=people.names.get(person), external_id=people.external_ids.get(person)
            )
            return None if person in people.removed else named
        if message.object:
            name = self._enrolled.objects.get(message.object)
            return replace(message, name=name) if name else None
        return message

    def _send(self, pending: Pending, message: Message) -> None:
        error = None
        try:
            picture = self._picture(message) if pending.has_picture else None
            self._destinations[pending.destination].send(message, message.link(console_address(self._config)), picture)
        except SendError as failure:
            error = failure
        except Exception as failure:  # Its text or traceback could show the address.
            error = SendError(f"sending raised {type(failure).__name__}")
        self._results.put((pending, error))

    def _picture(self, message: Message) -> bytes | None:
        if message.visit:
            return find_visit_picture(message.visit, "scene", self._control)
        if message.object and time.time() - message.time <= _PREVIEW_WITHIN:
            return fetch_preview(self._runtime.preview(message.cameras[0]), _PREVIEW_WIDTH) or None
        return None
