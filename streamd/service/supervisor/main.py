"""The daemon's first process. It starts and watches the others, reloads the settings, and reports to systemd."""

import logging
import signal
import socket
import sys
import time
from collections.abc import Callable
from dataclasses import dataclass
from math import inf
from pathlib import Path
from typing import cast

from msgspec.structs import replace

from streamd import keys
from streamd.config.schema import Config
from streamd.errors import StreamdError
from streamd.service.ipc import control_messages
from streamd.service.ipc.runtime_dir import RuntimeDir, claim
from streamd.service.ipc.sockets import dealer, listen, send, waiting
from streamd.service.process.child import FAILED, MISCONFIGURED
from streamd.service.process.group import Exit, ProcessGroup, catch
from streamd.service.process.systemd import notify
from streamd.service.supervisor.console_settings import with_console_config
from streamd.service.supervisor.process_specs import check_service, daemon_specs
from streamd.store.retention import remember

log = logging.getLogger(__name__)

_REPORT_EVERY = 1.0
_ROLLBACK_WINDOW = 60.0
"""For this many seconds after a reload, a process that cannot start brings the previous settings back."""
_STOP_SIGNALS = {signal.SIGTERM, signal.SIGINT}


@dataclass(frozen=True)
class Settings:
    """What the config file and the command line give. The console's settings are not among them."""

    config: Config
    file: Path | None
    advice: str | None
    """A suggestion to show the user."""


def supervise(load: Callable[[], Settings]) -> int:
    """Run until a signal, or until every source is a file that has ended. Returns the exit status.

    SIGHUP calls `load` again. SIGUSR1, which the console sends, reads only the console's edits.
    """
    caught = catch(*_STOP_SIGNALS, signal.SIGHUP, signal.SIGUSR1)
    settings = load()
    check_service(settings.config)
    with claim() as runtime:
        supervisor = _Supervisor(runtime, settings)
        try:
            while not caught & _STOP_SIGNALS:
                for number, source in ((signal.SIGHUP, load), (signal.SIGUSR1, lambda: supervisor.settings)):
                    if number in caught:
                        caught.remove(number)
                        supervisor.reload(source)
                for ended in supervisor.poll():
                    if not caught & _STOP_SIGNALS and (status := supervisor.handle_exit(ended)) is not None:
                        return status
            return 0
        finally:
            notify("STOPPING=1")
            supervisor.group.stop()


def _offer_sign_in(http: str) -> None:
    """Make the console's token if there is none, and show a person at a terminal the link that signs in."""
    try:
        token = keys.ensure_token("console")
    except OSError as error:  # A full disk must not keep the cameras from starting.
        log.error("the console stays locked until `streamd keys token` can make its token: %s", error)
        return
    if sys.stdout and sys.stdout.isatty():
        print(f"Open the console: {keys.console_link(http, token)}", flush=True)


class _Supervisor:
    def __init__(self, runtime: RuntimeDir, settings: Settings) -> None:
        self.group = ProcessGroup(runtime.folder)
        self._runtime = runtime
        self._hub = dealer(runtime.control, probe=False)
        self._listener: tuple[str, socket.socket] | None = None
        self._revision = 0
        self._hub_revision = -1
        """The revision of the settings that the hub last said it has."""
        self._has_objects = False
        self._has_pets = False
        self._has_started = False
        self._reported_at = -inf
        self._reload_error: str | None = None
        self._rollback: Settings | None = None
        """The settings to go back to if a process cannot start with the new ones."""
        self._apply(settings)
        if not self._full_config.cameras:
            log.warning(
                "no camera yet: add one in the console at %s, or give a SOURCE or a --config file",
                keys.console_url(settings.config.http),
            )

    def reload(self, load: Callable[[], Settings]) -> None:
        """Apply the settings that `load` returns. If they are wrong, keep the old ones and report why."""
        before = self.settings
        try:
            settings = load()
            self._apply(settings)
        except StreamdError as error:
            self._reject_settings(str(error))
        else:
            log.info("reloaded the settings")
            self._reload_error = None if settings is not before else self._reload_error
            self._rollback = before if settings.config != before.config else self._rollback

    def poll(self) -> list[Exit]:
        """Exchange news with the hub, watch the children for a moment, and return those that have ended."""
        is_waiting = self._hub_revision != self._revision or not self._has_started
        if is_waiting or time.monotonic() - self._reported_at >= _REPORT_EVERY:
            self._report()
        exits = self.group.poll(0.15) if is_waiting else self.group.poll()
        for parts in waiting(self._hub):
            self._receive(cast(control_messages.Status, control_messages.decode_answer(parts[0].buffer)))
        return exits

    def _apply(self, settings: Settings) -> None:
        config, plan = with_console_config(settings.config, has_file=settings.file is not None)
        check_service(config)
        if self._listener is None or self._listener[0] != config.http:
            # The supervisor owns the socket, so that a busy port is refused at once and a restarting console
            # turns nobody away.
            self._listener = config.http, listen(config.http)
            _offer_sign_in(config.http)
        self.settings = settings
        self._full_config = config
        file = str(settings.file.absolute()) if settings.file else None
        self._plan = replace(plan, advice=settings.advice, config_file=file)
        self._revision += 1
        remember(config)
        self._applied_at = time.monotonic()
        self._report()
        self._update_processes()

    def _update_processes(self) -> None:
        assert self._listener
        self.group.apply(
            daemon_specs(
                self._full_config, self._plan, self._runtime, self._listener[1], self._has_objects, self._has_pets
            )
        )

    def _report(self) -> None:
        """Send the hub the counts of restarts, and the settings if it may lack them. It answers with its status."""
        self._reported_at = time.monotonic()
        report = control_messages.SupervisorReport(
            restarts=self.group.restarts,
            problems=[control_messages.Problem(kind="config", message=self._reload_error)]
            if self._reload_error
            else [],
            plan=None if self._hub_revision == self._revision else self._plan,
            revision=self._revision,
        )
        send(self._hub, [control_messages.encode(report)])

    def _receive(self, status: control_messages.Status) -> None:
        self._hub_revision = status.revision
        if (bool(status.objects), bool(status.pets)) != (self._has_objects, self._has_pets):
            self._has_objects = bool(status.objects)
            self._has_pets = bool(status.pets)
            self._update_processes()
        # Readiness does not depend on remote workers, because restarting the daemon would not bring them back.
        if status.ready or self._full_config.workers == 0:
            self._has_started = True
            if time.monotonic() - self._applied_at > _ROLLBACK_WINDOW:
                self._rollback = None
            online = sum(camera.online for camera in status.cameras.values())
            summary = f"{online} of {len(status.cameras)} cameras online, {len(status.problems)} problems"
            notify(f"READY=1\nWATCHDOG=1\nSTATUS={summary}")

    def handle_exit(self, ended: Exit) -> int | None:
        """Return the daemon's exit status if this child's end should stop it. Roll back settings that fail."""
        if ended.role == "hub":
            self._hub_revision = -1
            if ended.status in (0, 1):
                return ended.status
        if ended.status not in (FAILED, MISCONFIGURED) or ended.had_worked:
            return None
        if self._rollback is not None:
            previous = self._rollback
            self.reload(lambda: previous)
            self._rollback = None
            self._reject_settings(f"{ended.name} could not start with the new settings")
        elif not self._has_started:
            return MISCONFIGURED if ended.status == MISCONFIGURED else 1
        return None

    def _reject_settings(self, cause: str) -> None:
        self._reload_error = f"the old settings stay in force: {cause}"
        log.error("%s", self._reload_error)
