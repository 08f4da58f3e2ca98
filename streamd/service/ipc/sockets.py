"""These functions open, secure and read the daemon's sockets."""

import logging
import os
import socket as os_socket
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from threading import Thread
from typing import Any, TypeAlias

import zmq

from streamd import keys
from streamd.config.endpoints import http_address, stays_on_host
from streamd.errors import ConfigError, StreamdError

log = logging.getLogger(__name__)

Socket: TypeAlias = "zmq.Socket[bytes]"
LARGEST_PART = 256_000_000
"""ZeroMQ drops a peer that announces more bytes than this, before it sets memory aside."""
LARGEST_REQUEST = 4096
"""A subscriber may send this many bytes. Larger requests are counted; above `_DROPPED_ABOVE`, it is cut off."""
_DROPPED_ABOVE = 16_000_000
_MESSAGES_PER_READ = 64
# These are plain integers, as pyzmq's enums take longer to combine than a small message takes to send.
_POLLIN = int(zmq.POLLIN)
_DONTWAIT = int(zmq.DONTWAIT)
_SNDMORE_DONTWAIT = int(zmq.DONTWAIT | zmq.SNDMORE)


class Refusals:
    """This counts the messages that were dropped, by socket, and logs few of them."""

    def __init__(self) -> None:
        self.counts: Counter[str] = Counter()

    def note(self, where: str, why: object) -> None:
        self.counts[where] += 1
        count = self.counts[where]
        if count.bit_count() == 1:
            log.warning("dropped a message on the %s socket (%d so far): %.200r", where, count, str(why))


def open_socket(kind: int, for_requests: bool = False) -> Socket:
    socket: Socket = zmq.Context.instance().socket(kind)
    socket.linger = 0
    socket.reconnect_ivl = 20
    # Only sockets that bind get a size limit. One that connects would never reconnect after tripping it.
    if kind in (zmq.ROUTER, zmq.XPUB):
        socket.maxmsgsize = _DROPPED_ABOVE if for_requests else LARGEST_PART
    if kind == zmq.ROUTER:
        socket.router_mandatory = 1
    if for_requests:
        socket.rcvhwm = 16
    return socket


def dealer(endpoint: str, key: keys.KeyPair | None = None, probe: bool = True) -> Socket:
    """Connect a socket that queues nothing while the hub is away. With `probe`, each new hub gets an empty message."""
    socket = open_socket(zmq.DEALER)
    socket.immediate = 1
    socket.probe_router = probe
    socket.ipv6 = "[" in endpoint
    if endpoint.startswith("tcp://"):
        socket.reconnect_ivl = 250
        socket.connect_timeout = 1000
        socket.handshake_ivl = 3000
        keep_alive(socket)
    if key:
        key.present(socket)
    try:
        socket.connect(endpoint)
    except zmq.ZMQError as error:
        raise ConfigError(f"cannot connect to {endpoint}: {os.strerror(error.errno or 0)}") from None
    return socket


def keep_alive(socket: Socket) -> None:
    """ZeroMQ's own thread answers these pings, so only a frozen process or a broken link misses them."""
    socket.heartbeat_ivl = 500
    socket.heartbeat_timeout = 2000


def send(socket: Socket, parts: Sequence[Any]) -> bool:
    """Send without waiting. Return False if the peer is gone or takes no more."""
    try:
        for part in parts[:-1]:
            socket.send(part, _SNDMORE_DONTWAIT, copy=False)
        socket.send(parts[-1], _DONTWAIT, copy=False)
    except zmq.ZMQError:
        return False
    return True


def readable(sockets: Iterable[Socket], seconds: float) -> list[Socket]:
    ready: list[tuple[Any, int]] = zmq.zmq_poll([(socket, _POLLIN) for socket in sockets], round(1000 * seconds))
    return [socket for socket, _ in ready]


def receive(socket: Socket) -> list[zmq.Frame]:
    """Return the next message. The socket must be readable."""
    parts = [socket.recv(_DONTWAIT, copy=False)]
    while parts[-1].more:
        parts.append(socket.recv(copy=False))
    return parts


def waiting(socket: Socket) -> Iterator[list[zmq.Frame]]:
    """Yield the messages that have arrived, but not so many that other sockets starve."""
    for _ in range(_MESSAGES_PER_READ):
        try:
            yield receive(socket)
        except zmq.Again:
            return


def check_keys(endpoint: str, role: keys.Role) -> None:
    if not stays_on_host(endpoint) and not keys.has_list(role):
        option = "" if role == "subscriber" else f" --{role}"
        raise ConfigError(
            f"{endpoint} is beyond loopback, so it needs a list of allowed {role}s: run `streamd keys add NAME{option}`"
        )


def bind(socket: Socket, endpoint: str, role: keys.Role, refusals: Refusals) -> None:
    """Bind the socket. Beyond loopback, CURVE admits only this role's keys, and later binds inherit that."""
    if not stays_on_host(endpoint):
        check_keys(endpoint, role)
        _authenticator().configure_curve_callback(role, _KeyChecker(refusals))
        socket.zap_domain = role.encode()
        socket.curve_secretkey = keys.server_key().secret.encode()
        socket.curve_server = True
    socket.ipv6 = "[" in endpoint
    try:
        if _is_listening(endpoint):
            raise zmq.ZMQError(zmq.EADDRINUSE)
        socket.bind(endpoint.replace("//localhost:", "//127.0.0.1:"))
    except zmq.ZMQError as error:
        raise StreamdError(f"cannot listen on {endpoint}: {os.strerror(error.errno or 0)}") from None


def finish_sending() -> None:
    """Ending the context sends what closed sockets still hold. It is not waited for long: some may be open."""
    if _authenticator.cache_info().currsize:
        _authenticator().stop()
    ending = Thread(target=zmq.Context.instance().term, daemon=True)
    ending.start()
    ending.join(1.2)


@cache
def _authenticator() -> Any:
    from zmq.auth.thread import ThreadAuthenticator  # It imports asyncio, which most daemons never need.

    authenticator = ThreadAuthenticator(zmq.Context.instance())
    authenticator.start()
    return authenticator


class _KeyChecker:
    """This reads the list of keys at each connection, so that a new key works at once."""

    def __init__(self, refusals: Refusals) -> None:
        self._refusals = refusals

    def callback(self, role: keys.Role, key: bytes) -> bool:
        try:
            known = key.decode() in keys.allowed(role).values()
        except (OSError, ValueError):
            known = False
        if not known:
            self._refusals.note("key", f"a {role} with the unknown key {key.decode()}")
        return known


def _is_listening(endpoint: str) -> bool:
    """ZeroMQ would take over another program's ipc path without a word."""
    if not endpoint.startswith("ipc://") or len(os.fsencode(endpoint)) > zmq.IPC_PATH_MAX_LEN:
        return False
    with os_socket.socket(os_socket.AF_UNIX) as probe:
        return probe.connect_ex(endpoint.removeprefix("ipc://")) == 0


def listen(address: str) -> os_socket.socket:
    """Return a listening socket for HTTP on HOST:PORT."""
    host, port = http_address(address)
    try:
        return os_socket.create_server((host, port), family=os_socket.AF_INET6 if ":" in host else os_socket.AF_INET)
    except OSError as error:
        raise StreamdError(f"cannot serve HTTP on {address}: {str(error.strerror).partition(' (')[0]}") from None
