"""What a camera knows of a person's track beyond its events."""

from msgspec import Struct

from streamd.geometry import Box


class FaceViews(Struct, frozen=True, kw_only=True):
    """The embeddings of a track's best views, with the scores at which two tracks show one person."""

    embeddings: list[bytes]
    surely_same: float
    likely_same: float
    maybe_same: float


class Clues(Struct, frozen=True, kw_only=True, tag=True):
    """A camera sends these when they change, and with the track's end. They are never published or stored."""

    track: str
    box: Box
    zones: list[str]
    is_approaching: bool
    is_alive: bool = True
    """False for a face that has never moved and is no body's head, as on a poster."""
    is_print: bool = False
    """Whether it is a face that lies lower on a body than the head."""
    body: str | None = None
    """The track of the body whose head this face is."""
    views: FaceViews | None = None
    is_doubted: bool = False
    """Whether this body may have been confused with another since a face last showed who it is."""
    colours: bytes = b""
    """The colours of this body, or of this face's."""
