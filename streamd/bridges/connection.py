"""What every bridge needs for its connection: TLS settings, and reporting its state to the hub."""

import logging
import ssl

from streamd.config.schema import Broker
from streamd.service.ipc import control_messages
from streamd.service.ipc.control_client import ControlClient
from streamd.tls import client_context

log = logging.getLogger(__name__)


def tls_context(broker: Broker) -> ssl.SSLContext:
    return client_context(broker.ca_file, broker.cert_file, broker.key_file)


class ConnectionState:
    """Holds what is wrong with a bridge's connection, logs changes, and reports it to the hub."""

    def __init__(self, kind: control_messages.ProblemKind, control: ControlClient) -> None:
        self._kind = kind
        self._control = control
        self._problem: str | None = "not connected yet"

    def set(self, problem: str | None) -> None:
        if problem != self._problem:
            log.log(logging.WARNING if problem else logging.INFO, "%s", problem or "connected")
        self._problem = problem

    def report(self) -> control_messages.Status:
        """Send the problem to the hub, and return the hub's status. Raises `NotRunning`."""
        problem = self._problem and f"{self._kind.upper()}: {self._problem}"
        return self._control.ask(control_messages.Report(kind=self._kind, problem=problem), control_messages.Status)
