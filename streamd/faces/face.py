"""Every detector returns `Face`s, and says with a `Confidence` what their scores mean."""

from msgspec import Struct

from streamd.geometry import Box, shifted

Point = tuple[float, float]


class Face(Struct, frozen=True):
    """Its coordinates are pixels of the picture that was scanned. Left and right are the picture's."""

    box: Box
    score: float
    landmarks: tuple[Point, ...] | None = None
    """They are the left eye, right eye, nose tip, and left and right mouth corner, or None if it is no human face."""
    pose: tuple[float, float, float] | None = None
    """It is yaw, pitch and roll in degrees. They are positive towards the picture's left, up and clockwise."""

    def moved(self, dx: float, dy: float) -> "Face":
        landmarks = self.landmarks and tuple((x + dx, y + dy) for x, y in self.landmarks)
        return Face(box=shifted(self.box, dx, dy), score=self.score, landmarks=landmarks, pose=self.pose)


def as_points(rows: list[list[float]]) -> tuple[Point, ...]:
    return tuple((x, y) for x, y in rows)


class Confidence(Struct, frozen=True):
    """Holds the scores at which a track goes on, may start, and starts without a second view."""

    keep: float
    start: float
    sure: float
