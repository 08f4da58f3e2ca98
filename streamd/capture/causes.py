"""Says in the user's words why a source failed. No message holds a URL, as it may hold a password."""

import socket
import ssl
from http import HTTPStatus

import av

from streamd.config.camera_url import CameraUrl
from streamd.errors import SourceError

NO_ANSWER = "timed out waiting for the camera's answer"
_FFMPEG_CAUSES = {"ExitError": NO_ANSWER, "ProtocolNotFoundError": "not a kind of address that FFmpeg knows"}


class TimedOut(SourceError):
    """The camera did not answer, or sent no frame, in time."""


def ffmpeg_cause(error: av.FFmpegError | OSError) -> str:
    return _FFMPEG_CAUSES.get(type(error).__name__) or str(error.strerror)


def status_cause(status: int, url: CameraUrl) -> str:
    """Explain an HTTP or RTSP status that is not about the login."""
    if status < 500 and url.target in ("", "/"):
        return "no stream at that path: the address has none, and the camera's manual gives it"
    if status == HTTPStatus.NOT_FOUND:
        return "no stream at that path"
    if status in (453, HTTPStatus.SERVICE_UNAVAILABLE):  # 453 is RTSP's Not Enough Bandwidth
        return f"the camera is busy, or has too many viewers (status {status})"
    return f"the camera answers with status {status}" + ("; check the path" if status < 500 else "")


def network_error(error: OSError, url: CameraUrl) -> SourceError:
    if isinstance(error, ssl.SSLCertVerificationError):
        return SourceError(
            f"its certificate is not trusted ({error.verify_message.rstrip('.')}); "
            "give the certificate as ca_file, or set tls_verify = false"
        )
    if isinstance(error, ssl.SSLError):
        return SourceError(no_tls(url))
    if isinstance(error, TimeoutError):
        return TimedOut(NO_ANSWER)
    if isinstance(error, socket.gaierror):
        return SourceError("the host's name cannot be found")
    return SourceError(error.strerror or "the connection failed")


def no_tls(url: CameraUrl) -> str:
    return f"the TLS handshake failed; if that port is not encrypted, write {url.scheme.removesuffix('s')}://"
