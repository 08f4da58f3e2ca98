"""Gives a picture its true shape. Recorders often store only every second column, which hides every face."""

from streamd.config.schema import MOST_STRETCH

_NEGLIGIBLE = 0.02
_SQUEEZED_SIZES = {
    "16:9": {(960, 1080), (944, 1080), (960, 1088), (640, 720), (1280, 1440), (1344, 1520), (1440, 1620), (1920, 2160)},
    "4:3": {(1024, 1536), (1280, 1944), (1296, 1944), (704, 288), (704, 240), (720, 288), (720, 240), (640, 240)},
}
"""The modes that recorders call 1080N, 720N, 4M-N, 4K-N, 3M-N, 5M-N and 2CIF."""


def square_size(width: int, height: int, pixel_aspect: float, aspect: float | None) -> tuple[int, int]:
    """Return the size with square pixels. One side grows, so no detail is lost. `aspect` overrides the tag."""
    stretch = aspect * height / width if aspect else pixel_aspect
    is_nonsense = not aspect and not 1 / MOST_STRETCH <= stretch <= MOST_STRETCH
    if is_nonsense or abs(stretch - 1) < _NEGLIGIBLE:
        return width, height
    return (round(width * stretch), height) if stretch > 1 else (width, round(height / stretch))


def likely_aspect(width: int, height: int) -> str | None:
    """Return the true shape of a picture whose size is one that recorders squeeze pictures to."""
    return next((aspect for aspect, sizes in _SQUEEZED_SIZES.items() if (width, height) in sizes), None)


def aspect_advice(aspect: str) -> str:
    return f'its size suggests a squeezed picture, in which faces are missed; if so, set aspect = "{aspect}"'
