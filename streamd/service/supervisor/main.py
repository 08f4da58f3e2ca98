"""The daemon's first process: starts the others, watches them from outside, reloads, and answers to systemd."""

import logging
import signal
import socket
import sys
import time
from collections.abc import Callable
from math import inf

from streamd import keys
from streamd.config.schema import Config
from streamd.errors import StreamdError
from streamd.service.ipc import control_messages
from streamd.service.ipc.runtime_dir import RuntimeDir, claim
from streamd.service.ipc.sockets import dealer, listen, send, waiting
from streamd.service.process.child import FAILED, MISCONFIGURED
from streamd.service.process.group import Exit, ProcessGroup, catch
from streamd.service.process.systemd import notify
from streamd.service.supervisor.process_specs import check_service, daemon_specs, with_console_config
from streamd.store.retention import remember

log = logging.getLogger(__name__)

_PULSE_EVERY, _ON_TRIAL_FOR = 1.0, 60.0
_STOP = {signal.SIGTERM, signal.SIGINT}


def supervise(load: Callable[[], Config]) -> int:
    """Run until a signal, or until every source is a file that has ended. Returns the exit status.

    SIGHUP calls `load` again. SIGUSR1, which the console sends, reads only the console's edits.
    """
    caught = catch(*_STOP, signal.SIGHUP, signal.SIGUSR1)
    config = load()
    check_service(config)
    with claim() as runtime:
        supervisor = _Supervisor(runtime, config)
        try:
            while not caught & _STOP:
                for number, source in ((signal.SIGHUP, load), (signal.SIGUSR1, lambda: supervisor.config)):
                    if number in caught:
                        caught.remove(number)
                        supervisor.reload(source)
                if (status := supervisor.turn(lambda: bool(caught & _STOP))) is not None:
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
    def __init__(self, runtime: RuntimeDir, config: Config) -> None:
        self.group = ProcessGroup()
        self._runtime, self._hub = runtime, dealer(runtime.control, probe=False)
        self._listener: tuple[str, socket.socket] | None = None
        self._revision, self._hub_has = 0, -1
        self._has_objects = self._has_started = False
        self._pulsed = -inf
        self._refusal: str | None = None
        self._proven: Config | None = None
        """The settings to go back to, while new ones are on trial."""
        self._apply(config)
        if not self._full.cameras:
            log.warning(
                "no camera yet: add one in the console at %s, or give a SOURCE or a --config file",
                keys.console_url(config.http),
            )

    def reload(self, load: Callable[[], Config]) -> None:
        before = self.config
        try:
            config = load()
            check_service(config)
            self._apply(config)
        except StreamdError as error:
            self._refuse(str(error))
        else:
            log.info("reloaded the settings")
            self._refusal = None if config is not before else self._refusal
            self._proven = before if config != before else self._proven

    def turn(self, is_stopping: Callable[[], bool]) -> int | None:
        """The exit status, if it is time to stop."""
        is_waiting = self._hub_has != self._revision or not self._has_started
        if is_waiting or time.monotonic() - self._pulsed >= _PULSE_EVERY:
            self._pulse()
        exits = self.group.tend(0.15) if is_waiting else self.group.tend()
        for parts in waiting(self._hub):
            status = control_messages.decode_answer(parts[0].buffer)
            assert isinstance(status, control_messages.Status)
            self._hear(status)
        for ended in () if is_stopping() else exits:
            if (verdict := self._judge(ended)) is not None:
                return verdict
        return None

    def _apply(self, config: Config) -> None:
        full, plan = with_console_config(config)
        if self._listener is None or self._listener[0] != config.http:
            # Here, so that a busy port is refused at once, and a console that restarts turns nobody away.
            self._listener = config.http, listen(config.http)
            _offer_sign_in(config.http)
        self.config, self._full, self._plan, self._revision = config, full, plan, self._revision + 1
        remember(config)
        self._applied = time.monotonic()
        self._pulse()
        self._arrange()

    def _arrange(self) -> None:
        assert self._listener
        self.group.become(daemon_specs(self._full, self._plan, self._runtime, self._listener[1], self._has_objects))

    def _pulse(self) -> None:
        self._pulsed = time.monotonic()
        problems = [control_messages.Problem("config", self._refusal)] if self._refusal else []
        plan = None if self._hub_has == self._revision else self._plan
        send(
            self._hub,
            [control_messages.encode(control_messages.Pulse(self.group.restarts, problems, plan, self._revision))],
        )

    def _hear(self, status: control_messages.Status) -> None:
        self._hub_has = status.revision
        if bool(status.objects) != self._has_objects:
            self._has_objects = bool(status.objects)
            self._arrange()
        # Remote workers come and go as they like, and a restart here would not bring them back.
        if status.ready or self.config.workers == 0:
            self._has_started = True
            if time.monotonic() - self._applied > _ON_TRIAL_FOR:
                self._proven = None
            online = sum(camera.online for camera in status.cameras.values())
            summary = f"{online} of {len(status.cameras)} cameras online, {len(status.problems)} problems"
            notify(f"READY=1\nWATCHDOG=1\nSTATUS={summary}")

    def _judge(self, ended: Exit) -> int | None:
        if ended.role == "hub":
            self._hub_has = -1
            if ended.status in (0, 1):
                return ended.status
        if ended.status not in (FAILED, MISCONFIGURED) or ended.had_worked:
            return None
        if self._proven is not None:
            proven, self._proven = self._proven, None
            self.reload(lambda: proven)
            self._proven = None
            self._refuse(f"{ended.name} could not start with the new settings")
        elif not self._has_started:
            return MISCONFIGURED if ended.status == MISCONFIGURED else 1
        return None

    def _refuse(self, cause: str) -> None:
        self._refusal = f"the old settings stay in force: {cause}"
        log.error("%s", self._refusal)
