"""Who and what is present, and how many people each camera sees, worked out from visits and scenes."""

from collections import Counter, deque
from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass, field
from typing import Literal, TypeAlias

from streamd.events import Detections, SeenBody, SeenFace, Wrapped

Subject: TypeAlias = Literal["person", "object"]

_RESTART_HOLD = 30.0
"""After a restart, whoever was present has this many seconds to be found again."""
_HIDDEN_HOLD = 60.0
"""An object that was not taken is present until its camera has not seen it for this many seconds."""
_FIRST_COUNT_AFTER = 15.0
"""A camera that has just come online may need this many seconds to find who is there."""
_COUNT_HOLD = 2.0
"""A count is the highest of this many seconds, since a body can be missed in a few frames."""


@dataclass(frozen=True)
class Whereabouts:
    cameras: list[str] = field(default_factory=list)
    zones: list[str] = field(default_factory=list)

    def plus(self, cameras: Iterable[str], zones: Iterable[str]) -> "Whereabouts":
        return Whereabouts(cameras=sorted({*self.cameras, *cameras}), zones=sorted({*self.zones, *zones}))


@dataclass(frozen=True)
class PeopleCount:
    """A count is None while it is too early to say that nobody is there."""

    total: int | None
    zones: dict[str, int | None]


@dataclass
class _Sighting:
    """An object at one camera."""

    zones: list[str]
    until: float


class Presence:
    """Times are on the monotonic clock."""

    def __init__(self) -> None:
        self._visits: dict[str, Wrapped] = {}
        """The newest event of each open visit."""
        self._held: dict[tuple[Subject, str], float] = {}
        """Until when somebody or something counts as present without being seen."""
        self._sightings: dict[tuple[str, str], _Sighting] = {}
        """By object and camera."""
        self._counts: dict[str, deque[tuple[float, Counter[str | None]]]] = {}
        """For each camera, recent counts by zone. None stands for the whole picture."""
        self._online_since: dict[str, float] = {}

    def restart(self, visits: Iterable[Wrapped], now: float) -> None:
        """Replace the visits with a hub's own, each given by its newest event."""
        for visit in self._visits.values():
            if visit["person"]:
                self.hold("person", visit["person"], now)
        self._visits = {visit["visit"]: visit for visit in visits if visit["type"] != "visit.end"}
        self._online_since = {}

    def hold(self, kind: Subject, which: str, now: float) -> None:
        self._held[kind, which] = now + _RESTART_HOLD

    def observe(self, event: Wrapped, visit_gap: float, now: float) -> None:
        if event["type"] in ("visit.start", "visit.update"):
            self._visits[event["visit"]] = event
            self._held.pop(("person", event["person"]), None)
        elif event["type"] == "visit.end":
            was_open = self._visits.pop(event["visit"], None)
            is_cut_short = event["interrupted"] or event["time"] - event["started"] - event["duration"] < visit_gap / 2
            if was_open and event["person"] and is_cut_short and not event["merged_into"]:
                self.hold("person", event["person"], now)
        elif event["type"] == "track.end" and event["cause"] == "taken":
            self._sightings.pop((event["object"], event["camera"]), None)

    def see(self, scenes: dict[str, Detections | None], offline: Collection[str], now: float) -> None:
        """Take what every camera sees now. One that sees nothing may give None."""
        in_visits = {track for visit in self._visits.values() for track in visit["tracks"]}
        self._counts = {camera: self._counts.get(camera, deque()) for camera in scenes}
        self._online_since = {camera: self._online_since.get(camera, now) for camera in scenes if camera not in offline}
        for camera, scene in scenes.items():
            recent = self._counts[camera]
            people = people_in(scene, in_visits) if scene else []
            recent.append((now, Counter(zone for one in people for zone in (None, *one.zones))))
            while recent[0][0] < now - _COUNT_HOLD:
                recent.popleft()
            for seen in scene.objects if scene else ():
                self._sightings[seen.object, camera] = _Sighting(seen.zones, now + _HIDDEN_HOLD)
                self._held.pop(("object", seen.object), None)
        for (which, camera), sighting in list(self._sightings.items()):
            if camera in offline:
                sighting.until = now + _HIDDEN_HOLD
            elif camera not in scenes or now > sighting.until:
                del self._sightings[which, camera]
        self._held = {key: until for key, until in self._held.items() if until > now}

    def count(self, camera: str, zones: Iterable[str], now: float) -> PeopleCount:
        highest: Counter[str | None] = Counter()
        for _, counts in self._counts[camera]:
            highest |= counts
        nobody = 0 if now - self._online_since.get(camera, now) >= _FIRST_COUNT_AFTER else None
        return PeopleCount(total=highest[None] or nobody, zones={zone: highest[zone] or nobody for zone in zones})

    def people(self, current_id: Callable[[str], str]) -> dict[str, Whereabouts]:
        """Return the people who have an open visit. `current_id` follows merges."""
        present = {current_id(which): Whereabouts() for kind, which in self._held if kind == "person"}
        for visit in self._visits.values():
            if visit["person"]:
                person = current_id(visit["person"])
                present[person] = present.get(person, Whereabouts()).plus(visit["cameras"], visit["zones"])
        return present

    def objects(self) -> dict[str, Whereabouts]:
        present = {which: Whereabouts() for kind, which in self._held if kind == "object"}
        for (which, camera), sighting in self._sightings.items():
            present[which] = present.get(which, Whereabouts()).plus([camera], sighting.zones)
        return present


def people_in(scene: Detections, in_visits: Collection[str]) -> list[SeenBody | SeenFace]:
    """Return one entry for each person in a scene: every body, and the faces that no body accounts for.

    A face counts only if its track is in a visit, which leaves out posters and prints.
    """
    faces = [face for face in scene.faces if face.track in in_visits]
    for body in sorted(scene.bodies, key=lambda body: body.box[2] * body.box[3]):
        if own := [face for face in faces if _is_inside(face.box, body.box)]:
            faces.remove(min(own, key=lambda face: face.box[1]))
    return [*scene.bodies, *faces]


def _is_inside(face: list[int], body: list[int]) -> bool:
    """Return whether a face's centre is in a body's box, which may have cut off the head."""
    x, y, width, height = body
    centre_x = face[0] + face[2] / 2
    centre_y = face[1] + face[3] / 2
    return x <= centre_x <= x + width and y - face[3] <= centre_y <= y + height
