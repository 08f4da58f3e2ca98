"""Guesses the address of a camera's substream from that of its main stream."""

import re

from streamd.config.camera_url import hide_password
from streamd.config.schema import Camera

_MAKES = (
    (r"(/Streaming/Channels/\d*)01\b", r"\g<1>02"),  # Hikvision, Annke
    (r"/main/av_stream", "/sub/av_stream"),  # older Hikvision
    (r"subtype=0+\b", "subtype=1"),  # Dahua, Amcrest, Lorex, Imou
    (r"(Preview_\d+)_main\b", r"\1_sub"),  # Reolink
    (r"(channel\d+)_main\.bcs", r"\1_sub.bcs"),  # Reolink over RTMP or HTTP
    (r"/stream1$", "/stream2"),  # Tapo
    (r"/videoMain$", "/videoSub"),  # Foscam
    (r"/media/video1$", "/media/video2"),  # Uniview
    (r"(/unicast/c\d+)/s0/", r"\1/s1/"),  # Uniview recorders
    (r"(/axis-media/media\.amp)$", r"\1?resolution=640x360"),  # Axis
)


def likely_substream(camera: Camera) -> str | None:
    """Return the address, without any password, at which cameras of a common make serve their substream."""
    if not camera.is_url or camera.substream:
        return None
    for pattern, replacement in _MAKES:
        address, count = re.subn(pattern, replacement, camera.url.without_login, count=1, flags=re.IGNORECASE)
        if count:
            return hide_password(address.replace("@", "%40"))
    return None
