"""Opens cameras and video files through PyAV. No message from here holds a URL: it may hold a password."""

import errno
import stat
from pathlib import Path
from typing import Any

import av
from av.codec.hwaccel import HWAccel, hwdevices_available
from av.container import InputContainer

from streamd.config import Camera
from streamd.errors import SourceError

OPEN_TIMEOUT, READ_TIMEOUT = 8.0, 4.0
_TEXT_ART = {"ansi", "bintext", "idf", "xbin"}  # FFmpeg would play a text file as a video
# PyAV 18 fails on tags that are not UTF-8 unless it is told not to. PyAV 19 reads them, and has no such option.
_ANY_METADATA = {"metadata_errors": "ignore"} if av.__version__.startswith("18.") else {}
_CAUSES = {
    "HTTPUnauthorizedError": "wrong username or password",
    "HTTPForbiddenError": "access is forbidden",
    "HTTPNotFoundError": "no stream at that path",
    "ExitError": "timed out",
    "ProtocolNotFoundError": "not a kind of address that FFmpeg knows",
}


def _accelerator(camera: Camera) -> HWAccel | None:
    if camera.hwaccel is None:
        return None
    if camera.hwaccel not in hwdevices_available():
        raise SourceError(f"this PyAV has no hwaccel {camera.hwaccel!r}; it has {', '.join(hwdevices_available())}")
    return HWAccel(camera.hwaccel, allow_software_fallback=True)  # for the codecs that the device lacks


def open_video(camera: Camera) -> InputContainer:
    common: dict[str, Any] = {**_ANY_METADATA, "hwaccel": _accelerator(camera)}
    try:
        if camera.is_file:
            if not stat.S_ISREG(Path(camera.source).stat().st_mode):
                raise SourceError("not a file")
            # A playlist inside a file must not make FFmpeg fetch anything.
            container = av.open(f"file:{camera.source}", options={"protocol_whitelist": "file"}, **common)
        else:
            # RTSP's description says all that is needed, so there is nothing to wait for.
            probing = "1" if camera.source.lower().startswith("rtsp") else "500000"
            options = {"rtsp_transport": camera.transport, "allowed_media_types": "video", "analyzeduration": probing}
            # The fragment, which is never sent, hides the suffix: by it FFmpeg would pick a reader that needs a length.
            is_picture = camera.is_http and camera.source.lower().endswith((".jpg", ".jpeg", ".png"))
            container = av.open(
                camera.address() + "#" * is_picture,
                format="v4l2" if camera.is_device else None,
                container_options=options,
                timeout=(OPEN_TIMEOUT, READ_TIMEOUT),
                **common,
            )
    except av.InvalidDataError:
        raise SourceError("not a photo or video" if camera.is_file else "no video in the answer") from None
    except (av.FFmpegError, OSError) as error:
        if error.errno == errno.EPROTONOSUPPORT:  # RTSP's 461
            raise SourceError(f"the camera refuses the transport {camera.transport}") from None
        suspect = f" (with hwaccel {camera.hwaccel})" if camera.hwaccel else ""
        raise SourceError(cause_of(error) + suspect) from None
    assert isinstance(container, InputContainer)
    streams = container.streams.video
    if not streams or streams[0].codec_context is None or streams[0].codec_context.name in _TEXT_ART:
        container.close()
        raise SourceError("not a photo or video")
    return container


def cause_of(error: av.FFmpegError | OSError) -> str:
    return _CAUSES.get(type(error).__name__) or str(error.strerror)
