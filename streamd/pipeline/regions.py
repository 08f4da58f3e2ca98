"""Chooses the parts of a frame that a job looks at."""

import numpy as np

from streamd.capture.frame import Frame
from streamd.geometry import Box, Region, bounding_region, intersections, merged, size_of, surroundings
from streamd.pipeline.jobs import Expected

_NEARLY_ALL = 0.8
_ROOM = 0.4


def regions_with_tracks(
    regions: list[Region], expected: list[Expected], margin: float, frame: Frame
) -> tuple[list[Region], list[Expected]]:
    """Grow the regions over the tracks that they touch or that are due, and return them with those tracks.

    `margin` is the room around a track, as a share of its size.
    """
    _, _, width, height = frame.whole
    waiting = expected
    tracks: list[Expected] = []
    # A track's surroundings can grow a region until it touches the next track.
    while waiting and regions != [frame.whole]:
        touched = intersections(np.array([track.box for track in waiting]), np.array(regions)).sum(1)
        joining = [track for track, hit in zip(waiting, touched, strict=True) if hit or track.is_due]
        if not joining:
            break
        tracks += joining
        waiting = [track for track, hit in zip(waiting, touched, strict=True) if not (hit or track.is_due)]
        regions = merged([*regions, *(surroundings(t.box, margin * size_of(t.box), width, height) for t in joining)])
    if sum(w * h for _, _, w, h in regions) > _NEARLY_ALL * width * height:
        return [frame.whole], expected
    return regions, tracks


def window_around(boxes: list[Box], least_side: int, frame: Frame) -> Region:
    """Return a region with room around all the boxes. It is square, as far as the frame allows."""
    _, _, width, height = frame.whole
    x, y, across, down = bounding_region([surroundings(box, _ROOM * size_of(box), width, height) for box in boxes])
    side = max(across, down, least_side)
    columns = min(side, width)
    rows = min(side, height)
    left = min(max(x - (columns - across) // 2, 0), width - columns)
    top = min(max(y - (rows - down) // 2, 0), height - rows)
    return left, top, columns, rows
