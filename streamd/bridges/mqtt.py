"""The MQTT bridge. It retains state and updates it after an outage. Events go out at once or not at all."""

import io
import signal
import sys
import time
from contextlib import suppress
from queue import SimpleQueue
from typing import Any

import msgspec
from paho.mqtt.client import Client, MQTTMessage
from paho.mqtt.enums import CallbackAPIVersion
from PIL import Image

from streamd.bridges.connection import ConnectionState, tls_context
from streamd.bridges.home_assistant import HostState, Topics
from streamd.bridges.names import node_name
from streamd.bridges.presence import Presence, Subject
from streamd.client import subscribe
from streamd.config.schema import DEFAULT_VISIT_GAP, Mqtt
from streamd.errors import JournalError, NotRunning
from streamd.events import JOURNALLED, Detections, Wrapped
from streamd.service.ipc import control_messages
from streamd.service.ipc.control_client import ControlClient
from streamd.service.ipc.runtime_dir import RuntimeDir
from streamd.service.people.track_crops import find_track_crop, find_visit_picture
from streamd.service.process.child import KeepAlive
from streamd.service.process.group import catch
from streamd.store.enrolled import Enrolled
from streamd.store.journal_reader import History

_STALE_AFTER = 10.0
_KEEPALIVE = 15
_REFRESH_AT_LEAST_EVERY = 0.5
_RETAINED_ARRIVE_WITHIN = 0.5
_VISIT_FIELDS = ("visit", "camera", "cameras", "zones", "name", "person", "reason")
_ARRIVAL_FIELDS = ("camera", "track", "name", "person", "similarity", "reason", "zones", "attributes")


def main(report_alive: KeepAlive, runtime: RuntimeDir, broker: Mqtt) -> None:
    stop = catch(signal.SIGTERM)
    bridge = _Bridge(broker, ControlClient(runtime, patience=1))
    refreshed_at = 0.0
    with subscribe(runtime.events, (*JOURNALLED, "body.start/", "heartbeat/"), timeout=0.05) as events:
        is_stale = True
        while not stop:
            report_alive()
            try:
                event = dict(next(events))
                bridge.observe(event)
                is_stale |= event["type"] != "heartbeat"
                is_quiet = False
            except TimeoutError:
                is_quiet = True
            if (is_stale and is_quiet) or time.monotonic() - refreshed_at > _REFRESH_AT_LEAST_EVERY:
                is_stale = False
                refreshed_at = time.monotonic()
                with suppress(NotRunning):
                    bridge.refresh()
    bridge.close()


def _blank_picture() -> bytes:
    jpeg = io.BytesIO()
    Image.new("L", (160, 90), 128).save(jpeg, "JPEG")
    return jpeg.getvalue()


class _Bridge:
    def __init__(self, broker: Mqtt, control: ControlClient) -> None:
        node = node_name(broker)
        self._control = control
        self._connection = ConnectionState("mqtt", control)
        self._topics = Topics(broker, node)
        self._has_pictures = broker.pictures
        self._enrolled = Enrolled()
        self._presence = Presence()
        self._visit_gap = DEFAULT_VISIT_GAP
        self._started_at = time.time()
        self._boot: str | None = None
        self._verdicts: dict[str, set[tuple[str, str | None]]] = {}
        """For each open visit, the statuses and people that it has been announced with."""
        self._watched: set[str] | None = None
        """The cameras that may show a body. None means all."""
        self._is_first_connection = True
        self._last_seen: dict[tuple[str, str], float] = {}
        with suppress(JournalError):
            self._last_seen = {(person, camera): at for person, camera, at in History().last_seen()}
        self._named_tracks: set[str] = set()
        self._connected_at = 0.0
        self._retained: dict[str, bytes] = {}
        """What the broker retains, as far as we know."""
        self._published_state: HostState | None = None
        self._inbox: SimpleQueue[MQTTMessage | None] = SimpleQueue()
        """paho's thread puts None here for a new connection, and each message that the broker had retained."""
        client = Client(CallbackAPIVersion.VERSION2, f"streamd-{node}")
        self._client = client
        client.username_pw_set(broker.username, broker.password)
        is_secure = broker.tls or bool(broker.ca_file or broker.cert_file)
        if is_secure:
            client.tls_set_context(tls_context(broker))
        client.will_set(self._topics.availability, "offline", qos=1, retain=True)
        client.reconnect_delay_set(1, 5)
        client.on_connect = self._on_connect
        client.on_message = self._on_message
        client.on_connect_fail = lambda *_: self._connection.set(f"cannot connect: {sys.exception()}")
        client.on_disconnect = self._on_disconnect
        client.connect_async(broker.host, broker.port or (8883 if is_secure else 1883), _KEEPALIVE)
        client.loop_start()

    def observe(self, event: Wrapped) -> None:
        if event["type"] in JOURNALLED:
            self._presence.observe(event, self._visit_gap, time.monotonic())
        if event["boot"] != self._boot:
            with suppress(NotRunning):
                self._catch_up(event["boot"])
        if event["type"] in JOURNALLED:
            self._forward(event)
        elif event["type"] == "body.start" and self._watched is not None:
            self._watched.add(event["camera"])

    def _forward(self, event: Wrapped) -> None:
        """Publish an event. A face's `identity` is also published as an arrival, and a visit's verdict as a visit."""
        is_verdict = event["type"].startswith("visit.") and event["kind"] == "person" and self._is_new_verdict(event)
        is_arrival = (
            event["type"] == "identity" and event["kind"] == "face" and event["track"].startswith(event["boot"])
        )
        if event["type"] == "track.end":
            self._named_tracks.discard(event["track"])
        if is_arrival and event["person"]:
            self._named_tracks.add(event["track"])
            self._last_seen.pop((event["person"], event["camera"]), None)
            self._last_seen[event["person"], event["camera"]] = event["time"]
        elif is_arrival and event["track"] in self._named_tracks:
            is_arrival = False  # A name is being withdrawn.
        # Events are not kept for a broker that is away, so they are sent at QoS 0 and only while they are fresh.
        is_fresh = event["time"] + 0.5 >= max(time.time() - _STALE_AFTER, self._connected_at)
        if not self._client.is_connected() or not is_fresh:
            return
        self._client.publish(self._topics.event(event), msgspec.json.encode(event))
        if is_verdict:
            if self._has_pictures:
                # Without a picture, the last visitor's would be shown as this one's.
                picture = find_visit_picture(event["visit"], "scene", self._control) or _blank_picture()
                self._client.publish(self._topics.visit_picture, picture)
            visit = {"event_type": event["status"], **{key: event[key] for key in _VISIT_FIELDS}}
            self._client.publish(self._topics.visit, msgspec.json.encode(visit))
        if is_arrival:
            with suppress(NotRunning):
                has_picture = self._has_pictures and self._control.plan().config.keep_snapshots_days
                if has_picture and (face := find_track_crop(event["track"], self._control)):
                    self._client.publish(self._topics.camera(event["camera"], "picture"), face.jpeg)
            arrival = {"event_type": event["status"], **{key: event[key] for key in _ARRIVAL_FIELDS}}
            self._client.publish(self._topics.camera(event["camera"], "arrival"), msgspec.json.encode(arrival))

    def _is_new_verdict(self, event: Wrapped) -> bool:
        """Return whether an open visit has a status or a person that it has not been announced with."""
        if event["type"] == "visit.end":
            verdicts = self._verdicts.pop(event["visit"], set())
            if event["merged_into"]:
                self._verdicts.setdefault(event["merged_into"], set()).update(verdicts)
            return False
        verdicts = self._verdicts.setdefault(event["visit"], set())
        is_new = (event["status"], event["person"]) not in verdicts
        verdicts.add((event["status"], event["person"]))
        return is_new

    def refresh(self) -> None:
        """Bring the broker's retained messages up to date. Raises `NotRunning`."""
        status = self._connection.report()
        config = self._control.plan().config
        enrolled = self._enrolled
        enrolled.refresh()
        self._visit_gap = config.visit_gap_seconds
        self._look_at_scenes(status)
        if not self._client.is_connected() or time.time() - self._connected_at < _RETAINED_ARRIVE_WITHIN:
            return
        self._read_inbox()
        self._last_seen = {key: at for key, at in self._last_seen.items() if key[0] not in enrolled.people.former}
        zones = {name: list(camera.zones) for name, camera in config.cameras.items()}
        host = HostState(
            cameras={name: (camera.online, camera.faces) for name, camera in status.cameras.items()},
            names=enrolled.labels,
            last_seen=list(self._last_seen.items()),
            snapshots=bool(config.keep_snapshots_days),
            objects=enrolled.objects,
            counts={name: self._presence.count(name, zones.get(name, []), time.monotonic()) for name in status.cameras},
            present_people=self._presence.people(enrolled.people.current_id),
            present_objects=self._presence.objects(),
        )
        if host != self._published_state:
            self._publish_retained(host)

    def _publish_retained(self, host: HostState) -> None:
        topics = self._topics
        wanted = {**topics.retained(host), topics.availability: b"online"}
        # Until its file can be read, nothing shows that a person or object that is not listed has been removed.
        kept = {
            topic: b""
            for topic in self._retained
            if (self._enrolled.gallery_version is None and topics.is_about("person", topic))
            or (self._enrolled.catalogue_version is None and topics.is_about("object", topic))
        }
        cleared = self._retained.keys() - wanted.keys() - kept.keys()
        for topic in cleared:
            self._client.publish(topic, b"", retain=True)
        if self._has_pictures and any(topics.is_about("person", topic) for topic in cleared):
            # The broker retains no picture, but Home Assistant shows the last one, and it may be of this person.
            for topic in (topics.visit_picture, *(topics.camera(name, "picture") for name in host.cameras)):
                self._client.publish(topic, _blank_picture())
        for topic, body in wanted.items():
            if self._retained.get(topic) != body:
                self._client.publish(topic, body, retain=True)
        self._retained = kept | wanted
        self._published_state = host

    def _read_inbox(self) -> None:
        """Learn what the broker retains. Whoever it held as present when this process started stays so for a while."""
        was_present = set()
        while not self._inbox.empty():
            message = self._inbox.get()
            self._published_state = None
            if message is None:
                self._retained = {}
            else:
                self._retained.setdefault(message.topic, b"")
                if message.payload.startswith(b'{"present":"ON"'):
                    was_present.add(message.topic)
        if self._is_first_connection:
            self._is_first_connection = False
            enrolled: dict[Subject, dict[str, str]] = {
                "person": self._enrolled.people.names,
                "object": self._enrolled.objects,
            }
            for kind, names in enrolled.items():
                for which in names:
                    if self._topics.presence(kind, which) in was_present:
                        self._presence.hold(kind, which, time.monotonic())

    def _catch_up(self, boot: str) -> None:
        """Take the visits from the hub, after this process or the hub has started. Raises `NotRunning`."""
        visits = self._control.recent_visits()
        self._presence.restart(visits, time.monotonic())
        # A visit that has only just started is still to come as an event.
        earlier = [visit for visit in visits if visit["time"] < self._started_at and visit["type"] != "visit.end"]
        self._verdicts = {visit["visit"]: {(visit["status"], visit["person"])} for visit in earlier}
        self._watched = None
        self._boot = boot

    def _look_at_scenes(self, status: control_messages.Status) -> None:
        """Ask what is in view of each camera that may show something. Raises `NotRunning`."""
        scenes: dict[str, Detections | None] = dict.fromkeys(status.cameras)
        for name, camera in status.cameras.items():
            if camera.online and (camera.tracks or self._watched is None or name in self._watched):
                scenes[name] = self._control.ask(control_messages.AskScene(name), control_messages.Scene).detections
        self._watched = {name for name, scene in scenes.items() if scene and not scene.is_empty}
        offline = {name for name, camera in status.cameras.items() if not (camera.online and status.ready)}
        self._presence.see(scenes, offline, time.monotonic())

    def close(self) -> None:
        """Publish that this host is offline, since the broker sends no last will after a clean disconnection."""
        self._client.on_disconnect = None  # Leaving is not an outage to report.
        if self._client.is_connected():
            with suppress(RuntimeError):
                self._client.publish(self._topics.availability, "offline", qos=1, retain=True).wait_for_publish(1)
            self._client.disconnect()

    def _on_connect(self, client: Client, _: Any, flags: Any, reason: Any, properties: Any) -> None:
        self._connection.set(f"the broker refuses: {reason}" if reason.is_failure else None)
        if not reason.is_failure:
            self._connected_at = time.time()
            self._inbox.put(None)
            client.subscribe([(topic, 0) for topic in self._topics.retained_filters])

    def _on_disconnect(self, client: Client, *_: Any) -> None:
        if self._connected_at:
            self._connection.set("the connection was lost")
        self._connected_at = 0

    def _on_message(self, client: Client, _: Any, message: MQTTMessage) -> None:
        if message.retain:
            self._inbox.put(message)
