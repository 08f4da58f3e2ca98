"""RTSP cameras. FFmpeg speaks the protocol through a relay in this process, which owns the connection.

The relay does what FFmpeg cannot. It answers SHA-256 Digest challenges, which FFmpeg 8 does not know. It counts every
refused login, checks certificates as the rest of streamd does, and notices lost packets.
"""

import secrets
import select
import socket
import ssl
import threading
import time
from collections.abc import Generator
from contextlib import suppress
from math import inf

from streamd.capture.auth import Authenticator
from streamd.capture.causes import NO_ANSWER, TimedOut, network_error, no_tls, status_cause
from streamd.capture.decoder import Coded
from streamd.capture.live import Source
from streamd.capture.login_limit import LoginLimit
from streamd.capture.network import CONNECT_TIMEOUT, MOST_REDIRECTS, tls_context
from streamd.capture.playout import LONGEST_WAIT
from streamd.capture.rtsp_messages import Message, Splitter
from streamd.capture.sources import LIVE_OPTIONS, LIVE_TIMEOUTS, demux, open_container
from streamd.config.camera_url import CameraUrl, parse_url
from streamd.config.schema import Camera
from streamd.errors import ConfigError, SourceError

_UNSUPPORTED_TRANSPORT = 461
_BATCH_BYTES = 1 << 19
_LAST_BATCH_WITHIN = 1.0
"""A busy host may take this long to read the last batch. Spreading a part of it out would delay every later frame."""
_CHUNK = 1 << 18
"""Larger than a TLS record, so that no decrypted bytes are left where `poll` cannot see them."""


class RtspSource(Source):
    def __init__(self, camera: Camera) -> None:
        self._camera = camera
        self._limit = LoginLimit(camera.url)
        self._batches = _Batches()

    def batch(self, seconds: float) -> None:
        if seconds != self._batches.seconds and self._camera.transport == "tcp":
            self.batched_until = inf if seconds else time.monotonic() + _LAST_BATCH_WITHIN
            self._batches.change(seconds)

    def packets(self, stop: threading.Event) -> Generator[Coded, None, None]:
        camera = self._camera
        relay = _Relay(camera, Authenticator(camera.url, self._limit), stop, self, self._batches)
        # The description says all that is needed, so FFmpeg need not analyse the stream.
        options = LIVE_OPTIONS | {"analyzeduration": "1", "probesize": "32", "allowed_media_types": "video"}
        options["rtsp_transport"] = camera.transport
        try:
            with open_container(camera, relay.address, container_options=options, timeout=LIVE_TIMEOUTS) as container:
                for coded in demux(container):
                    if relay.error is None:  # After a failure, FFmpeg only hands out what it had buffered.
                        yield coded
        except SourceError as error:
            raise relay.error or error from None
        finally:
            relay.finish()
        if relay.error:
            raise relay.error


class _Batches:
    """Has the kernel collect a socket's data for a while. Waking for a packet costs more than passing it on."""

    def __init__(self) -> None:
        self.seconds = 0.0
        self._lock = threading.Lock()
        self._collecting: socket.socket | None = None

    def change(self, seconds: float) -> None:
        """Set the length of a batch, and end the present one."""
        with self._lock:
            self.seconds = seconds
            self._stop_collecting()

    def wait(self, upstream: socket.socket, poller: select.poll) -> None:
        """Return when a batch is due or full, or another of the poller's sockets is readable."""
        with self._lock:
            seconds = self.seconds
            upstream.setsockopt(socket.SOL_SOCKET, socket.SO_RCVLOWAT, _BATCH_BYTES)
            self._collecting = upstream
        poller.poll(1000 * seconds)
        with self._lock:
            self._stop_collecting()

    def _stop_collecting(self) -> None:
        if self._collecting:  # Linux wakes the thread that polls the socket, if it has any data.
            self._collecting.setsockopt(socket.SOL_SOCKET, socket.SO_RCVLOWAT, 1)
            self._collecting = None


def _connect(camera: Camera, url: CameraUrl) -> socket.socket:
    host = url.host.strip("[]")
    try:
        connection = socket.create_connection((host, url.port), CONNECT_TIMEOUT)
    except OSError as error:
        raise network_error(error, url) from None
    except UnicodeError:
        raise SourceError("the host's name is not valid") from None
    if url.scheme == "rtsps":
        try:
            connection = tls_context(camera).wrap_socket(connection, server_hostname=host)
        except ssl.SSLError as error:
            raise network_error(error, url) from None
        except OSError:  # A plain server hangs up on the handshake, or waits for the end of its first line.
            raise TimedOut(no_tls(url)) from None
    connection.settimeout(LONGEST_WAIT)
    return connection


class _Relay:
    """Passes one session between FFmpeg and the camera, in a thread.

    It listens on loopback until a client asks for its secret address, so other users of the host cannot get in.
    """

    def __init__(
        self, camera: Camera, auth: Authenticator, stop: threading.Event, source: Source, batches: _Batches
    ) -> None:
        self.error: SourceError | None = None
        self._camera = camera
        self._url = camera.url
        self._auth = auth
        self._stop = stop
        self._source = source
        self._batches = batches
        self._spent = 0.0
        self._is_finished = False
        self._is_playing = False
        self._has_answered = False
        self._request = Message(first_line="", headers=[])
        self._sequence = 0
        self._redirects = 0
        self._answer_due = inf
        self._from_camera = Splitter()
        self._upstream = _connect(camera, self._url)
        # FFmpeg opens its UDP ports in the address family of the server that it sees.
        is_ipv6 = self._upstream.family == socket.AF_INET6
        self._listener = socket.create_server(("::1" if is_ipv6 else "127.0.0.1", 0), family=self._upstream.family)
        host = "[::1]" if is_ipv6 else "127.0.0.1"
        self.address = f"rtsp://{host}:{self._listener.getsockname()[1]}/{secrets.token_hex(16)}"
        self._thread = threading.Thread(target=self._run, daemon=True)
        self._thread.start()

    def finish(self) -> None:
        self._thread.join(0.2)  # FFmpeg's TEARDOWN may still be on its way.
        self._is_finished = True

    def _run(self) -> None:
        client = None
        try:
            with self._listener:
                client = self._accept()
            self._pass_on(client)
        except SourceError as error:
            self.error = error
        except OSError as error:
            self.error = network_error(error, self._url)
        finally:
            self._upstream.close()
            if client:
                client.close()

    def _accept(self) -> socket.socket:
        self._listener.settimeout(CONNECT_TIMEOUT)
        while True:
            client, _ = self._listener.accept()
            client.settimeout(CONNECT_TIMEOUT)
            with suppress(OSError):
                if self.address.encode() in client.recv(_CHUNK, socket.MSG_PEEK):
                    client.settimeout(LONGEST_WAIT)
                    client.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                    return client
            client.close()

    def _pass_on(self, client: socket.socket) -> None:
        from_client = Splitter()
        give_up = inf
        while not self._is_finished and time.monotonic() < give_up:
            poller = select.poll()
            poller.register(client, select.POLLIN)
            poller.register(self._upstream, select.POLLIN)
            if self._batches.seconds and not poller.poll(0):
                self._batches.wait(self._upstream, poller)
            ready = dict(poller.poll(250))
            if client.fileno() in ready:
                if not (data := client.recv(_CHUNK)):
                    return
                for item in from_client.feed(data):
                    self._send_to_camera(item)
            elif ready and not self._receive(client):
                return
            if time.monotonic() > self._answer_due:
                raise TimedOut(NO_ANSWER)
            if self._stop.is_set():
                give_up = min(give_up, time.monotonic() + 0.25)

    def _receive(self, client: socket.socket) -> bool:
        """Pass on what the camera has sent. Return False at the end of the stream."""
        is_encrypted = isinstance(self._upstream, ssl.SSLSocket)
        if is_encrypted:
            self._upstream.setblocking(False)  # What has arrived may be only a part of a TLS record.
        try:
            data = self._upstream.recv(_CHUNK)
        except ssl.SSLWantReadError:
            return True
        except ConnectionResetError:
            data = b""
        finally:
            if is_encrypted:
                self._upstream.settimeout(LONGEST_WAIT)
        if not data:
            self._check_hang_up()
            return False
        splitter = self._from_camera
        gaps = splitter.gaps
        for item in splitter.feed(data):
            if isinstance(item, bytes):
                client.sendall(item)
            elif answer := self._take_answer(item):
                client.sendall(answer.encode())
        self._source.lost += splitter.gaps - gaps
        before = self._spent
        self._spent = time.thread_time()
        self._source.cpu_seconds += self._spent - before
        return True

    def _check_hang_up(self) -> None:
        if self._is_playing:
            return
        if self._has_answered:
            raise SourceError("the camera closed the connection")
        advice = "; if that port is encrypted, write rtsps://" if self._url.scheme == "rtsp" else ""
        raise SourceError(f"the camera closed the connection without an answer{advice}")

    def _send_to_camera(self, item: Message | bytes) -> None:
        if isinstance(item, bytes):
            self._upstream.sendall(item)
        elif item.status:
            self._upstream.sendall(item.encode())
        else:
            self._request = item
            self._send_request()

    def _send_request(self) -> None:
        method, _, rest = self._request.first_line.partition(" ")
        uri, _, version = rest.rpartition(" ")
        if uri.startswith(self.address):
            below = uri.removeprefix(self.address)
            uri = self._url.without_login.removesuffix("/" if below else "") + below
        self._sequence += 1
        request = Message(
            first_line=f"{method} {uri} {version}", headers=self._request.headers, body=self._request.body
        )
        request = request.with_header("CSeq", str(self._sequence))
        self._upstream.sendall(request.with_header("Authorization", self._auth.header(method, uri)).encode())
        if not self._is_playing:
            self._answer_due = time.monotonic() + LONGEST_WAIT

    def _take_answer(self, message: Message) -> Message | None:
        """Return the camera's message as FFmpeg should get it, or None if the request was sent again."""
        if message.first_line.startswith("HTTP/"):
            raise SourceError("that port speaks HTTP, not RTSP; RTSP is usually on port 554")
        if (status := message.status) is None:
            return message
        self._has_answered = True
        self._answer_due = inf
        method = self._request.first_line.partition(" ")[0]
        challenges = message.values("WWW-Authenticate")
        if self._is_playing:  # A refused keep-alive does not end the stream.
            self._auth.renew(challenges)
        elif self._auth.must_repeat(status, challenges) or self._follow_redirect(status, message):
            self._send_request()
            return None
        elif status == _UNSUPPORTED_TRANSPORT:
            raise SourceError(f"the camera refuses the transport {self._camera.transport}")
        elif status >= 300:
            raise SourceError(status_cause(status, self._url))
        elif method == "PLAY":
            self._auth.accept()
            self._is_playing = True
        transport = message.value("Transport")
        if "server_port=" in transport and "source=" not in transport:  # FFmpeg would send its UDP reports to us.
            message = message.with_header("Transport", f"{transport};source={self._upstream.getpeername()[0]}")
        return message.with_header("CSeq", self._request.value("CSeq"))

    def _follow_redirect(self, status: int, message: Message) -> bool:
        if not 300 <= status < 400 or self._redirects >= MOST_REDIRECTS:
            return False
        try:
            url = parse_url(message.value("Location"))
        except ConfigError:
            return False
        if url.scheme not in ("rtsps", self._url.scheme):
            return False
        self._redirects += 1
        self._upstream.close()
        self._upstream = _connect(self._camera, url)
        self._url = url
        self._from_camera = Splitter()
        return True
