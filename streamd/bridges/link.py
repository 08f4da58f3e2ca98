"""What the bridges share in reaching a broker."""

import logging
import ssl

from streamd.config.schema import Broker
from streamd.service.ipc import control_messages
from streamd.service.ipc.control_client import ControlClient
from streamd.tls import client_context

log = logging.getLogger(__name__)


def tls_context(broker: Broker) -> ssl.SSLContext:
    return client_context(broker.ca_file, broker.cert_file, broker.key_file)


class Health:
    """A bridge's state, for the log and the hub."""

    def __init__(self, kind: control_messages.ProblemKind, control: ControlClient) -> None:
        self._kind, self._control = kind, control
        self._problem: str | None = "not connected yet"

    def set(self, problem: str | None) -> None:
        if problem != self._problem:
            log.warning("%s", problem) if problem else log.info("connected")
        self._problem = problem

    def report(self) -> control_messages.Status:
        """Raises `NotRunning`."""
        problem = self._problem and f"{self._kind.upper()}: {self._problem}"
        return self._control.ask(control_messages.Report(self._kind, problem), control_messages.Status)
