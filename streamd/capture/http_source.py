"""HTTP cameras: MJPEG streams, snapshot addresses, HLS, and other video that FFmpeg can demux.

Every request goes through httpx, also those for HLS segments, so one login and one certificate check cover them all.
"""

import io
import re
import threading
import time
from collections.abc import Callable, Generator, Iterator
from contextlib import closing, contextmanager
from itertools import chain

import av
import httpx

from streamd.capture.auth import Authenticator
from streamd.capture.causes import NO_ANSWER, TimedOut, network_error, no_tls, status_cause
from streamd.capture.decoder import Coded, PicturePackets
from streamd.capture.jpeg_stream import JPEG_START, LARGEST_JPEG, split_jpegs
from streamd.capture.live import Source
from streamd.capture.login_limit import LoginLimit, LoginRefused
from streamd.capture.network import CONNECT_TIMEOUT, MOST_REDIRECTS, tls_context
from streamd.capture.playout import LONGEST_WAIT
from streamd.capture.sources import LIVE_OPTIONS, LIVE_TIMEOUTS, accelerator, demux, hwaccel_error, open_container
from streamd.config.schema import Camera
from streamd.errors import SourceError

_TRIES = 3
_RETRY_AFTER = 0.2
_SHORTEST_TIMEOUT = 2.0
_SEGMENT_LENGTH = re.compile(rb"#EXT-X-TARGETDURATION:([0-9]{1,3})")
_HLS_OPTIONS = {
    "http_persistent": "0",  # FFmpeg cannot reuse a connection that it did not open.
    "http_multiple": "0",
    "live_start_index": "-1",
    "protocol_whitelist": "http,https",
}


class _Busy(SourceError):
    """The camera answered with no picture, as many do now and then."""


class HttpSource(Source):
    def __init__(self, camera: Camera, poll_interval: Callable[[], float]) -> None:
        self._camera = camera
        self._poll_interval = poll_interval
        self._limit = LoginLimit(camera.url)
        self._pictures = PicturePackets()

    def packets(self, stop: threading.Event) -> Generator[Coded, None, None]:
        """An address that answers with a single picture is asked again and again."""
        self.expected_gap = 0
        self.trouble = None
        self._pictures = PicturePackets(accelerator(self._camera))
        is_polled = False
        failures = 0
        timeout = LONGEST_WAIT
        with closing(_Session(self._camera, Authenticator(self._camera.url, self._limit), stop)) as session:
            while not stop.is_set():
                began = time.monotonic()
                count = 0
                try:
                    for coded in self._request(session, timeout):
                        if count == 0 and is_polled:
                            self.expected_gap = max(self._poll_interval(), time.monotonic() - began)
                        count += coded.packet.size > 0
                        self.trouble = None
                        yield coded
                    if count == 0:
                        raise _Busy("no picture in the answer")
                except SourceError as error:
                    failures += 1
                    may_pass = is_polled or (isinstance(error, _Busy) and failures < _TRIES)
                    if isinstance(error, LoginRefused) or count > 1 or not (may_pass or count):
                        raise
                    if not count:  # `Connection` ends the polling if the failures last.
                        self.lost += 1
                        self.trouble = None if isinstance(error, TimedOut) else str(error)
                        timeout = min(2 * timeout, LONGEST_WAIT)
                        stop.wait(_RETRY_AFTER)
                        continue
                if count > 1:
                    return
                is_polled = True
                took = time.monotonic() - began
                timeout = min(max(2 * took, _SHORTEST_TIMEOUT), LONGEST_WAIT)
                stop.wait(self._poll_interval() - took)

    def _request(self, session: "_Session", timeout: float) -> Iterator[Coded]:
        with closing(session.get(self._camera.url.without_login, timeout)) as response:
            kind = response.headers.get("Content-Type", "").lower()
            chunks = session.body(response)
            head = b""
            while len(head) < len(b"#EXTM3U") and (chunk := next(chunks, b"")):
                head += chunk
            if not head:
                return
            chunks = chain([head], chunks)
            if head.startswith(JPEG_START) or head.lstrip().startswith(b"--") or kind.startswith("multipart/"):
                # A snapshot may carry further pictures behind its end, such as a preview.
                length = int(response.headers.get("Content-Length", 0))
                is_snapshot = kind.startswith("image/") and 0 < length <= LARGEST_JPEG
                for jpeg in list(split_jpegs(chunks))[:1] if is_snapshot else split_jpegs(chunks):
                    yield self._pack(jpeg)
            elif head.lstrip().startswith(b"<"):
                raise SourceError("the answer is a web page, not video; use the address of the stream or snapshot")
            else:
                yield from self._demux(session, chunks, str(response.url), is_hls=head.startswith(b"#EXTM3U"))

    def _pack(self, jpeg: bytes) -> Coded:
        try:
            return self._pictures.pack(jpeg, "mjpeg")
        except av.FFmpegError:
            raise hwaccel_error(self._camera) from None

    def _demux(self, session: "_Session", chunks: Iterator[bytes], url: str, is_hls: bool) -> Iterator[Coded]:
        errors: list[SourceError] = []

        def open_part(address: str, flags: int, options: dict[str, str]) -> _Body:
            return _Body(self._watch_playlist(session.download(address, options)), address, errors.append)

        if is_hls:
            body = _Body(self._watch_playlist(chunks), url, errors.append)
            arguments = {"format": "hls", "container_options": LIVE_OPTIONS | _HLS_OPTIONS, "io_open": open_part}
        else:
            body = _Body(chunks, "stream", errors.append)
            arguments = {"container_options": LIVE_OPTIONS | {"protocol_whitelist": "none"}}
        try:
            with open_container(self._camera, body, timeout=LIVE_TIMEOUTS, **arguments) as container:
                for coded in demux(container):
                    if coded.packet.size:  # FFmpeg has got past the segments that failed.
                        self.lost += len(errors)
                        errors.clear()
                    yield coded
        except SourceError as error:
            raise (errors[-1] if errors else error) from None
        if errors:
            raise errors[-1]

    def _watch_playlist(self, chunks: Iterator[bytes]) -> Iterator[bytes]:
        """Learn from an HLS playlist how long the silences between its segments will be."""
        first = next(chunks, b"")
        if first.startswith(b"#EXTM3U") and (found := _SEGMENT_LENGTH.search(first)):
            self.expected_gap = min(int(found[1]), LONGEST_WAIT)
        yield first
        yield from chunks


class _Body(io.RawIOBase):
    """A response as a file for FFmpeg. An error ends the file and is reported aside: PyAV would print it."""

    def __init__(self, chunks: Iterator[bytes], name: str, report: Callable[[SourceError], None]) -> None:
        self.name = name
        self._chunks = chunks
        self._report = report
        self._rest = b""

    def readable(self) -> bool:
        return True

    def read(self, size: int = -1) -> bytes:
        try:
            data = self._rest or next(self._chunks, b"")
        except SourceError as error:
            self._report(error)
            return b""
        self._rest = data[size:]
        return data[:size]


class _Session:
    def __init__(self, camera: Camera, auth: Authenticator, stop: threading.Event) -> None:
        self._url = camera.url
        self._auth = auth
        self._stop = stop
        headers = {"User-Agent": "streamd", "Accept-Encoding": "identity"}
        self._client = httpx.Client(verify=tls_context(camera), headers=headers, trust_env=False)

    def close(self) -> None:
        self._client.close()

    def get(self, address: str, timeout: float, headers: dict[str, str] | None = None) -> httpx.Response:
        """Return a successful response, whose body is still to be read."""
        timeouts = httpx.Timeout(timeout, connect=min(CONNECT_TIMEOUT, timeout))
        with self._translating_errors():
            for _ in range(MOST_REDIRECTS + 1):
                response = self._send(self._client.build_request("GET", address, headers=headers, timeout=timeouts))
                if response.is_success:
                    return response
                response.close()
                if response.next_request is None:
                    cause = status_cause(response.status_code, self._url)
                    raise _Busy(cause) if response.is_server_error else SourceError(cause)
                address = str(response.next_request.url)
        raise SourceError("the camera redirects too often")

    def body(self, response: httpx.Response) -> Iterator[bytes]:
        with self._translating_errors():
            for chunk in response.iter_bytes():
                if self._stop.is_set():
                    return
                yield chunk

    def download(self, address: str, options: dict[str, str]) -> Iterator[bytes]:
        """Yield the bytes of a playlist or segment that FFmpeg asks for. Its options may name a range."""
        if address.startswith("crypto"):
            raise SourceError("encrypted HLS is not supported")
        headers = {}
        if "end_offset" in options:
            headers["Range"] = f"bytes={options.get('offset', 0)}-{int(options['end_offset']) - 1}"
        for tries in range(1, _TRIES + 1):
            if self._stop.is_set():
                return
            try:
                response = self.get(address, LONGEST_WAIT, headers)
            except _Busy:
                if tries == _TRIES:
                    raise
                self._stop.wait(_RETRY_AFTER)
            else:
                with closing(response):
                    yield from self.body(response)
                return

    def _send(self, request: httpx.Request) -> httpx.Response:
        """The login goes only to the camera's own host, and never over a link less secure than the configured one."""
        own = httpx.URL(self._url.without_login)
        if request.url.host != own.host or request.url.scheme not in ("https", own.scheme):
            return self._client.send(request, stream=True)
        while True:
            if header := self._auth.header("GET", request.url.raw_path.decode()):
                others = [pair for pair in request.headers.raw if pair[0] != b"Authorization"]
                request.headers = httpx.Headers([*others, (b"Authorization", header.encode(errors="surrogateescape"))])
            response = self._client.send(request, stream=True)
            if not response.is_success:
                response.close()
            if not self._auth.must_repeat(response.status_code, response.headers.get_list("WWW-Authenticate")):
                if response.is_success:
                    self._auth.accept()
                return response

    @contextmanager
    def _translating_errors(self) -> Iterator[None]:
        try:
            yield
        except (httpx.InvalidURL, httpx.UnsupportedProtocol, UnicodeError):
            raise SourceError("the address is not valid") from None
        except httpx.HTTPError as error:
            cause: BaseException | None = error
            while cause is not None and not isinstance(cause, OSError):
                cause = cause.__cause__ or cause.__context__
            if isinstance(error, httpx.ConnectTimeout) and "handshake" in str(cause):
                raise TimedOut(no_tls(self._url)) from None
            if isinstance(error, httpx.TimeoutException):
                raise TimedOut(NO_ANSWER) from None
            if isinstance(error, httpx.ConnectError) and isinstance(cause, ConnectionResetError):
                raise SourceError(no_tls(self._url)) from None
            if isinstance(cause, OSError):
                raise network_error(cause, self._url) from None
            raise SourceError("the answer broke off, or is not HTTP") from None
