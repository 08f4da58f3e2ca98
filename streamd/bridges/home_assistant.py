"""Every MQTT topic, and the retained messages that describe this host to Home Assistant.

Users' names appear only in JSON values, never in a topic, an id or a template.
"""

from dataclasses import dataclass
from datetime import UTC, datetime
from importlib.metadata import version
from typing import Any, get_args

import msgspec

from streamd.bridges.names import slug
from streamd.bridges.presence import PeopleCount, Subject, Whereabouts
from streamd.config.schema import Mqtt
from streamd.events import Status, Wrapped

_VERSION = version("streamd")
_RETAINED = (
    "camera/+/state", "camera/+/availability", "camera/+/people", "camera/+/zone/+/people", "person/+/state",
    "person/+/presence", "object/+/presence",
)  # fmt: skip


@dataclass(frozen=True)
class HostState:
    cameras: dict[str, tuple[bool, int]]
    """Whether each is online, and how many faces it tracks."""
    names: dict[str, str]
    last_seen: list[tuple[tuple[str, str], float]]
    """The time for each person and camera. The newest comes last."""
    snapshots: bool
    objects: dict[str, str]
    counts: dict[str, PeopleCount]
    """By camera."""
    present_people: dict[str, Whereabouts]
    present_objects: dict[str, Whereabouts]


class Topics:
    def __init__(self, broker: Mqtt, node: str) -> None:
        self._broker = broker
        self._node = node
        self._device = f"streamd_{node}"
        self._base = f"{broker.prefix}/{node}"
        self.availability = f"{self._base}/availability"
        self.visit = f"{self._base}/visit"
        self.visit_picture = f"{self._base}/visit/picture"
        self.retained_filters = [
            *(f"{self._base}/{levels}" for levels in _RETAINED),
            f"{broker.discovery_prefix}/+/{self._device}/+/config",
        ]
        """These match the retained topics that may have to be cleared."""

    def event(self, event: Wrapped) -> str:
        return f"{self._base}/event/{event['type']}" + (f"/{slug(event['camera'])}" if event["camera"] else "")

    def camera(self, name: str, leaf: str) -> str:
        return f"{self._base}/camera/{slug(name)}/{leaf}"

    def person(self, person: str) -> str:
        return f"{self._base}/person/{slug(person)}/state"

    def zone(self, camera: str, zone: str) -> str:
        return self.camera(camera, f"zone/{slug(zone)}/people")

    def presence(self, kind: Subject, which: str) -> str:
        return f"{self._base}/{kind}/{slug(which)}/presence"

    def is_about(self, kind: Subject, topic: str) -> bool:
        """Return whether a retained topic belongs to a person, or to an object."""
        if topic.endswith("/config"):
            return topic.split("/")[-2].startswith(f"{kind}_")
        return topic.startswith(f"{self._base}/{kind}/")

    def retained(self, state: HostState) -> dict[str, bytes]:
        """Return the retained messages by topic.

        Discovery comes first, so that Home Assistant listens for the states.
        """
        messages = self._discovery_messages(state) if self._broker.discovery else {}
        seen = [(person, camera, at) for (person, camera), at in state.last_seen if person in state.names]
        last_person = {camera: person for person, camera, _ in seen}
        last_place = {
            person: (camera, datetime.fromtimestamp(at, UTC).isoformat(timespec="seconds"))
            for person, camera, at in seen
        }
        for name, (is_online, faces) in state.cameras.items():
            person = last_person.get(name)
            messages[self.camera(name, "availability")] = b"online" if is_online else b"offline"
            messages[self.camera(name, "state")] = {
                "camera": name,
                "face": "ON" if faces else "OFF",
                "faces": faces,
                "last_person": person and state.names[person],
                "last_person_id": person,
            }
        for person, name in state.names.items():
            where, when = last_place.get(person, (None, None))
            messages[self.person(person)] = {"person_name": name, "camera": where, "time": when}
        for name, count in state.counts.items():
            messages[self.camera(name, "people")] = str(count.total).encode()  # Home Assistant reads None as unknown.
            messages |= {self.zone(name, zone): str(people).encode() for zone, people in count.zones.items()}
        for kind, names, present in _subjects(state):
            for which in names:
                place = present.get(which, Whereabouts())
                messages[self.presence(kind, which)] = {
                    "present": "ON" if which in present else "OFF",
                    "cameras": place.cameras,
                    "zones": place.zones,
                }
        return {
            topic: body if isinstance(body, bytes) else msgspec.json.encode(body) for topic, body in messages.items()
        }

    def _discovery_messages(self, state: HostState) -> dict[str, Any]:
        """Return Home Assistant's description of each entity, by topic."""
        host = {"identifiers": [self._device], "name": f"streamd {self._node}", "sw_version": _VERSION}
        messages: dict[str, Any] = {}

        def add(component: str, key: str, needs_online: str | None = None, **settings: Any) -> None:
            messages[f"{self._broker.discovery_prefix}/{component}/{self._device}/{key}/config"] = {
                "unique_id": f"{self._device}_{key}",
                "origin": {"name": "streamd", "sw_version": _VERSION},
                "availability": [{"topic": topic} for topic in (self.availability, needs_online) if topic],
                "availability_mode": "all",
                **settings,
            }

        for name in state.cameras:
            key = f"camera_{slug(name)}"
            device = {"identifiers": [f"{self._device}_{key}"], "name": name}
            add(
                "binary_sensor",
                f"{key}_face",
                needs_online=self.camera(name, "availability"),
                name="Face",
                device=device,
                state_topic=self.camera(name, "state"),
                value_template="{{ value_json.face }}",
                device_class="occupancy",
            )
            add(
                "sensor",
                f"{key}_last_person",
                name="Last person",
                device=device,
                state_topic=self.camera(name, "state"),
                value_template="{{ value_json.last_person }}",
                icon="mdi:account",
            )
            add(
                "event",
                f"{key}_arrival",
                name="Arrival",
                device=device,
                state_topic=self.camera(name, "arrival"),
                event_types=get_args(Status),
            )
            counters = {f"{key}_people": ("People", self.camera(name, "people"))}
            for zone in state.counts[name].zones:
                counters[f"zone_{slug(f'{name}/{zone}')}"] = f"People in {zone}", self.zone(name, zone)
            for counter, (title, topic) in counters.items():
                add(
                    "sensor",
                    counter,
                    needs_online=self.camera(name, "availability"),
                    name=title,
                    device=device,
                    state_topic=topic,
                    state_class="measurement",
                    icon="mdi:account-multiple",
                )
            if state.snapshots and self._broker.pictures:
                add(
                    "image",
                    f"{key}_picture",
                    name="Last arrival",
                    device=device,
                    image_topic=self.camera(name, "picture"),
                    content_type="image/jpeg",
                )
        for person, name in state.names.items():
            add(
                "sensor",
                f"person_{slug(person)}",
                name=f"{name} last seen",
                device=host,
                state_topic=self.person(person),
                json_attributes_topic=self.person(person),
                value_template="{{ value_json.camera }}",
                icon="mdi:account-eye",
            )
        for kind, names, _ in _subjects(state):
            for which, name in names.items():
                add(
                    "binary_sensor",
                    f"{kind}_{slug(which)}_present",
                    name=f"{name} present",
                    device=host,
                    state_topic=self.presence(kind, which),
                    json_attributes_topic=self.presence(kind, which),
                    value_template="{{ value_json.present }}",
                    device_class="occupancy",
                )
        add("event", "visit", name="Visit", device=host, state_topic=self.visit, event_types=get_args(Status))
        if self._broker.pictures:
            add(
                "image",
                "visit_picture",
                name="Last visit",
                device=host,
                image_topic=self.visit_picture,
                content_type="image/jpeg",
            )
        return messages


def _subjects(state: HostState) -> list[tuple[Subject, dict[str, str], dict[str, Whereabouts]]]:
    """Return the names of all, and the places of those who are present, for people and for objects."""
    return [("person", state.names, state.present_people), ("object", state.objects, state.present_objects)]
