"""Every MQTT topic, and the retained messages that describe this host to Home Assistant.

Users' names stand only in JSON values: never in a topic, an id or a template.
"""

from dataclasses import dataclass
from datetime import UTC, datetime
from importlib.metadata import version
from typing import Any, get_args

import msgspec

from streamd.bridges.names import slug
from streamd.config.schema import Mqtt
from streamd.events import Status, Wrapped
from streamd.service.ipc.control_messages import CameraStatus

_VERSION = version("streamd")


@dataclass(frozen=True)
class Household:
    cameras: dict[str, CameraStatus]
    names: dict[str, str]
    last_seen: dict[tuple[str, str], float]
    """By person and camera; the newest comes last."""
    snapshots: bool


class Topics:
    def __init__(self, broker: Mqtt, node: str) -> None:
        self._broker, self._node, self._device = broker, node, f"streamd_{node}"
        self._base = f"{broker.prefix}/{node}"
        self.availability = f"{self._base}/availability"
        self.own = [
            *(f"{self._base}/{level}" for level in ("camera/+/state", "camera/+/availability", "person/+/state")),
            f"{broker.discovery_prefix}/+/{self._device}/+/config",
        ]
        """Filters for what is retained and may have to be cleared."""

    def event(self, event: Wrapped) -> str:
        return f"{self._base}/event/{event['type']}" + (f"/{slug(event['camera'])}" if event["camera"] else "")

    def camera(self, name: str, leaf: str) -> str:
        return f"{self._base}/camera/{slug(name)}/{leaf}"

    def person(self, person: str) -> str:
        return f"{self._base}/person/{slug(person)}/state"

    def is_about_person(self, topic: str) -> bool:
        description = f"{self._broker.discovery_prefix}/sensor/{self._device}/person_"
        return topic.startswith((f"{self._base}/person/", description))

    def retained(self, home: Household) -> dict[str, bytes]:
        """Descriptions first, so that Home Assistant is listening when the states come."""
        messages = self._descriptions(home) if self._broker.discovery else {}
        seen = [(person, camera, at) for (person, camera), at in home.last_seen.items() if person in home.names]
        last_person = {camera: person for person, camera, _ in seen}
        last_place = {
            person: (camera, datetime.fromtimestamp(at, UTC).isoformat(timespec="seconds"))
            for person, camera, at in seen
        }
        for name, camera in home.cameras.items():
            person = last_person.get(name)
            messages[self.camera(name, "availability")] = b"online" if camera.online else b"offline"
            messages[self.camera(name, "state")] = {
                "camera": name,
                "face": "ON" if camera.faces else "OFF",
                "faces": camera.faces,
                "last_person": person and home.names[person],
                "last_person_id": person,
            }
        for person, name in home.names.items():
            where, when = last_place.get(person, (None, None))
            messages[self.person(person)] = {"person_name": name, "camera": where, "time": when}
        return {
            topic: body if isinstance(body, bytes) else msgspec.json.encode(body) for topic, body in messages.items()
        }

    def _descriptions(self, home: Household) -> dict[str, Any]:
        host = {"identifiers": [self._device], "name": f"streamd {self._node}", "sw_version": _VERSION}
        described: dict[str, Any] = {}

        def describe(component: str, key: str, name: str, device: dict[str, Any], also: list[str], **rest: Any) -> None:
            described[f"{self._broker.discovery_prefix}/{component}/{self._device}/{key}/config"] = {
                "name": name,
                "unique_id": f"{self._device}_{key}",
                "device": device,
                "origin": {"name": "streamd", "sw_version": _VERSION},
                "availability": [{"topic": topic} for topic in (self.availability, *also)],
                "availability_mode": "all",
                **rest,
            }

        for name in home.cameras:
            key, state = f"camera_{slug(name)}", self.camera(name, "state")
            device, online = (
                {"identifiers": [f"{self._device}_{key}"], "name": name},
                [self.camera(name, "availability")],
            )
            face = {"value_template": "{{ value_json.face }}", "device_class": "occupancy"}
            describe("binary_sensor", f"{key}_face", "Face", device, online, state_topic=state, **face)
            last = {"value_template": "{{ value_json.last_person }}", "icon": "mdi:account"}
            describe("sensor", f"{key}_last_person", "Last person", device, [], state_topic=state, **last)
            arrival = {"state_topic": self.camera(name, "arrival"), "event_types": get_args(Status)}
            describe("event", f"{key}_arrival", "Arrival", device, [], **arrival)
            if home.snapshots:
                picture = {"image_topic": self.camera(name, "picture"), "content_type": "image/jpeg"}
                describe("image", f"{key}_picture", "Last arrival", device, [], **picture)
        for person, name in home.names.items():
            place = {"state_topic": self.person(person), "json_attributes_topic": self.person(person)}
            place |= {"value_template": "{{ value_json.camera }}", "icon": "mdi:account-eye"}
            describe("sensor", f"person_{slug(person)}", f"{name} last seen", host, [], **place)
        return described
