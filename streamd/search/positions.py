"""Writes places in a video for people to read."""


def position(seconds: float) -> str:
    """Write a place in a video as players show it: 2:05.3, or 1:02:05.3."""
    minutes, tenths = divmod(round(seconds * 10), 600)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02}:{tenths / 10:04.1f}" if hours else f"{minutes}:{tenths / 10:04.1f}"


def span(start: float | None, end: float | None) -> str:
    """Return an empty text for a photo, which has no times."""
    return "" if start is None or end is None else f"{position(start)}–{position(end)}"
