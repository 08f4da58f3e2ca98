"""A search reports each object as a `FoundObject`. This module is light, for processes that never search."""

from typing import TypeAlias

from msgspec import Struct
from msgspec.structs import replace

Point: TypeAlias = tuple[float, float]
Row: TypeAlias = tuple[float, float, float]


class ObjectPose(Struct, frozen=True):
    """A model's point X is seen at about `scale * (rotation @ X)[:2] + translation`.

    The camera's x runs right, y down and z along its line of sight to the object.
    """

    rotation: tuple[Row, Row, Row]
    scale: float
    """One unit of the model, which is about the object's radius, spans this many pixels."""
    translation: Point
    """The object's centre is seen here, in pixels."""


class FoundObject(Struct, frozen=True):
    object: str
    """This is the object's id in the catalogue."""
    corners: tuple[Point, Point, Point, Point]
    """They are the enrolled photo's top left, top right, bottom right and bottom left, or a 3D model's upright bounds.
    """
    inliers: int
    """This many keypoints agree with the pose."""
    pose: ObjectPose | None = None

    def moved(self, dx: float, dy: float) -> "FoundObject":
        pose = self.pose
        if pose:
            pose = replace(pose, translation=(pose.translation[0] + dx, pose.translation[1] + dy))
        return replace(self, corners=tuple((x + dx, y + dy) for x, y in self.corners), pose=pose)
