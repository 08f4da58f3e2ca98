"""Parses the addresses that the daemon listens on: HOST:PORT for HTTP, and ZeroMQ endpoints."""

import ipaddress
import re

from streamd.config.schema import DEFAULT_HTTP, DEFAULT_PUBLISH
from streamd.errors import ConfigError

REPLAY_PORT_OFFSET = 100
_TCP = re.compile(r"tcp://(\[[^]]+\]|[^:/\s]+):([0-9]{1,5})")


def is_loopback(host: str) -> bool:
    try:
        return host == "localhost" or ipaddress.ip_address(host.strip("[]")).is_loopback
    except ValueError:
        return False


def http_address(text: str) -> tuple[str, int]:
    """Split HOST:PORT. With no host it is loopback."""
    host, _, port = text.rpartition(":")
    if not re.fullmatch("[0-9]{1,5}", port) or int(port) > 65535 or "/" in host:
        raise ConfigError(f"http: {text!r} is not HOST:PORT, such as {DEFAULT_HTTP}")
    return host.strip("[]") or "127.0.0.1", int(port)


def _host_and_port(endpoint: str) -> tuple[str, int]:
    parts = _TCP.fullmatch(endpoint)
    if not parts or not 0 < int(parts[2]) < 65536:
        raise ConfigError(f"{endpoint!r} is not a ZeroMQ endpoint, such as {DEFAULT_PUBLISH} or ipc://PATH")
    return parts[1], int(parts[2])


def stays_on_host(endpoint: str) -> bool:
    return endpoint.startswith("ipc://") or is_loopback(_host_and_port(endpoint)[0])


def replay_endpoint(publish: str) -> str:
    """Return the default endpoint for replay requests of a daemon that publishes on `publish`."""
    if publish.startswith("ipc://"):
        return f"{publish}.replay"
    host, port = _host_and_port(publish)
    above = port + REPLAY_PORT_OFFSET
    return f"tcp://{host}:{above if above < 65536 else port - REPLAY_PORT_OFFSET}"
