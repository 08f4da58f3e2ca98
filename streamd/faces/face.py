"""What detectors give."""

from itertools import zip_longest

from msgspec import Struct

from streamd.geometry import Box, shifted

Point = tuple[float, float]


class Face(Struct, frozen=True):
    """Coordinates are pixels of the picture that was searched; left and right are the picture's."""

    box: Box
    score: float
    landmarks: tuple[Point, ...] | None = None
    """Left eye, right eye, nose tip, left and right mouth corner. None if it is not a human face."""
    pose: tuple[float, float, float] | None = None
    """Degrees of yaw (positive faces the picture's left), pitch (up) and roll (clockwise)."""

    def moved(self, dx: float, dy: float) -> "Face":
        landmarks = self.landmarks and tuple((x + dx, y + dy) for x, y in self.landmarks)
        return Face(shifted(self.box, dx, dy), self.score, landmarks, self.pose)


def as_points(rows: list[list[float]]) -> tuple[Point, ...]:
    return tuple((x, y) for x, y in rows)


class Funnel(Struct):
    """What a search rejected, stage by stage."""

    windows: int = 0
    rejections: list[int] = []
    accepted: int = 0
    candidates: dict[str, int] = {}
    """Rejections after the cascade, by the name of the stage."""

    def reject(self, stage: str, count: int) -> None:
        self.candidates[stage] = self.candidates.get(stage, 0) + count

    def add(self, other: "Funnel") -> None:
        self.windows += other.windows
        self.accepted += other.accepted
        self.rejections = [a + b for a, b in zip_longest(self.rejections, other.rejections, fillvalue=0)]
        for stage, count in other.candidates.items():
            self.reject(stage, count)


class Confidence(Struct, frozen=True):
    """A detector's scores at which a track goes on, may start, and starts without a second sighting."""

    keep: float
    start: float
    sure: float
