"""Every MQTT topic, and the retained messages that describe this host to Home Assistant.

Users' names appear only in JSON values, never in a topic, an id or a template.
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
class HostState:
    cameras: dict[str, CameraStatus]
    names: dict[str, str]
    last_seen: dict[tuple[str, str], float]
    """The time for each person and camera. The newest comes last."""
    snapshots: bool


class Topics:
    def __init__(self, broker: Mqtt, node: str) -> None:
        self._broker = broker
        self._node = node
        self._device = f"streamd_{node}"
        self._base = f"{broker.prefix}/{node}"
        self.availability = f"{self._base}/availability"
        self.retained_filters = [
            *(f"{self._base}/{level}" for level in ("camera/+/state", "camera/+/availability", "person/+/state")),
            f"{broker.discovery_prefix}/+/{self._device}/+/config",
        ]
        """These match the retained topics that may have to be cleared."""

    def event(self, event: Wrapped) -> str:
        return f"{self._base}/event/{event['type']}" + (f"/{slug(event['camera'])}" if event["camera"] else "")

    def camera(self, name: str, leaf: str) -> str:
        return f"{self._base}/camera/{slug(name)}/{leaf}"

    def person(self, person: str) -> str:
        return f"{self._base}/person/{slug(person)}/state"

    def is_about_person(self, topic: str) -> bool:
        description = f"{self._broker.discovery_prefix}/sensor/{self._device}/person_"
        return topic.startswith((f"{self._base}/person/", description))

    def retained(self, state: HostState) -> dict[str, bytes]:
        """Return the retained messages by topic.

        Discovery comes first, so that Home Assistant listens for the states.
        """
        messages = self._discovery_messages(state) if self._broker.discovery else {}
        seen = [(person, camera, at) for (person, camera), at in state.last_seen.items() if person in state.names]
        last_person = {camera: person for person, camera, _ in seen}
        last_place = {
            person: (camera, datetime.fromtimestamp(at, UTC).isoformat(timespec="seconds"))
            for person, camera, at in seen
        }
        for name, camera in state.cameras.items():
            person = last_person.get(name)
            messages[self.camera(name, "availability")] = b"online" if camera.online else b"offline"
            messages[self.camera(name, "state")] = {
                "camera": name,
                "face": "ON" if camera.faces else "OFF",
                "faces": camera.faces,
                "last_person": person and state.names[person],
                "last_person_id": person,
            }
        for person, name in state.names.items():
            where, when = last_place.get(person, (None, None))
            messages[self.person(person)] = {"person_name": name, "camera": where, "time": when}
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
            if state.snapshots:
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
        return messages
