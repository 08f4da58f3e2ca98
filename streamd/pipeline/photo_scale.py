"""Reports positions in a photo's own pixels, although a very large one is analysed at half size."""

from collections.abc import Iterable

from msgspec.structs import replace

from streamd.capture.photos import Photo
from streamd.events import BodyStart, Detections, Event, SeenFace, SeenObject, TrackStart


def at_full_size(events: Iterable[Event], photo: Photo) -> list[Event]:
    scale = round(max(photo.width, photo.height) / max(photo.pixels.shape[:2]))
    return [event if scale == 1 else _scaled(event, scale, photo) for event in events]


def _scaled(event: Event, scale: int, photo: Photo) -> Event:
    if isinstance(event, TrackStart | BodyStart):
        return replace(event, box=_box(event.box, scale))
    if isinstance(event, Detections):
        return replace(
            event,
            frame=replace(event.frame, width=photo.width, height=photo.height),
            faces=[_face(face, scale) for face in event.faces],
            objects=[_object(seen, scale) for seen in event.objects],
            bodies=[replace(body, box=_box(body.box, scale)) for body in event.bodies],
            animals=[replace(animal, box=_box(animal.box, scale)) for animal in event.animals],
        )
    return event


def _face(face: SeenFace, scale: int) -> SeenFace:
    return replace(face, box=_box(face.box, scale), landmarks=face.landmarks and _points(face.landmarks, scale))


def _object(seen: SeenObject, scale: int) -> SeenObject:
    pose = seen.pose
    if pose:
        pose = replace(pose, scale=pose.scale * scale, translation=[value * scale for value in pose.translation])
    return replace(seen, box=_box(seen.box, scale), corners=_points(seen.corners, scale), pose=pose)


def _box(box: list[int], scale: int) -> list[int]:
    return [value * scale for value in box]


def _points(points: list[list[float]], scale: int) -> list[list[float]]:
    return [[value * scale for value in point] for point in points]
