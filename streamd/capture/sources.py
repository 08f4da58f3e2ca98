"""Opens cameras and video files through PyAV. No message from here holds a URL: it may hold a password."""

import stat
from pathlib import Path

import av
from av.container import InputContainer

from streamd.config import Camera
from streamd.errors import SourceError

OPEN_TIMEOUT, READ_TIMEOUT = 8.0, 4.0
_TEXT_ART = {"ansi", "bintext", "idf", "xbin"}  # FFmpeg would play a text file as a video
_CAUSES = {
    "HTTPUnauthorizedError": "wrong username or password",
    "HTTPForbiddenError": "access is forbidden",
    "HTTPNotFoundError": "no stream at that path",
    "ExitError": "timed out",
}


def open_video(camera: Camera) -> InputContainer:
    try:
        if camera.is_file:
            if not stat.S_ISREG(Path(camera.source).stat().st_mode):
                raise SourceError("not a file")
            # A playlist inside a file must not make FFmpeg fetch anything.
            container = av.open(
                f"file:{camera.source}", options={"protocol_whitelist": "file"}, metadata_errors="ignore"
            )
        else:
            options = {"rtsp_transport": camera.transport, "allowed_media_types": "video", "analyzeduration": "500000"}
            container = av.open(
                camera.address(),
                format="v4l2" if camera.is_device else None,
                container_options=options,
                timeout=(OPEN_TIMEOUT, READ_TIMEOUT),
                metadata_errors="ignore",
            )
    except av.InvalidDataError:
        raise SourceError("not a photo or video" if camera.is_file else "no video in the answer") from None
    except (av.FFmpegError, OSError) as error:
        raise SourceError(cause_of(error)) from None
    streams = container.streams.video
    if not streams or streams[0].codec_context is None or streams[0].codec_context.name in _TEXT_ART:
        container.close()
        raise SourceError("not a photo or video")
    return container


def cause_of(error: av.FFmpegError | OSError) -> str:
    return _CAUSES.get(type(error).__name__) or str(error.strerror)
