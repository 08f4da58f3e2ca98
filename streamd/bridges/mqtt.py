"""The MQTT bridge. It retains state and updates it after an outage. Events go out at once or not at all."""

import signal
import sys
import time
from contextlib import suppress
from queue import SimpleQueue
from typing import Any

import msgspec
from paho.mqtt.client import Client, MQTTMessage
from paho.mqtt.enums import CallbackAPIVersion

from streamd.bridges.home_assistant import HostState, Topics
from streamd.bridges.link import ConnectionState, tls_context
from streamd.bridges.names import node_name
from streamd.client import subscribe
from streamd.config.schema import Mqtt
from streamd.errors import GalleryError, JournalError, NotRunning
from streamd.events import JOURNALLED, Wrapped
from streamd.service.ipc.control_client import ControlClient
from streamd.service.ipc.runtime_dir import RuntimeDir
from streamd.service.people.track_crops import find_track_crop
from streamd.service.process.child import KeepAlive
from streamd.service.process.group import catch
from streamd.store.gallery import Gallery
from streamd.store.journal_reader import History

_STALE_AFTER = 10.0
_KEEPALIVE = 15
_REFRESH_AT_LEAST_EVERY = 0.5
_ARRIVAL_FIELDS = ("camera", "track", "name", "person", "similarity", "reason", "zones", "attributes")


def main(report_alive: KeepAlive, runtime: RuntimeDir, broker: Mqtt) -> None:
    stop = catch(signal.SIGTERM)
    bridge = _Bridge(broker, ControlClient(runtime, patience=1))
    refreshed_at = 0.0
    with subscribe(runtime.events, JOURNALLED, timeout=0.05) as events:
        is_stale = True
        while not stop:
            report_alive()
            try:
                bridge.forward(dict(next(events)))
                is_stale = True
                is_quiet = False
            except TimeoutError:
                is_quiet = True
            if (is_stale and is_quiet) or time.monotonic() - refreshed_at > _REFRESH_AT_LEAST_EVERY:
                is_stale = False
                refreshed_at = time.monotonic()
                with suppress(NotRunning):
                    bridge.refresh()
    bridge.close()


class _Bridge:
    def __init__(self, broker: Mqtt, control: ControlClient) -> None:
        node = node_name(broker)
        self._control = control
        self._connection = ConnectionState("mqtt", control)
        self._topics = Topics(broker, node)
        self._gallery = Gallery()
        self._people: tuple[int, dict[str, str]] = 0, {}
        self._has_read_gallery = False
        self._last_seen: dict[tuple[str, str], float] = {}
        with suppress(JournalError):
            self._last_seen = {(person, camera): at for person, camera, at in History().last_seen()}
        self._named_tracks: set[str] = set()
        self._connected_at = 0.0
        self._retained: dict[str, bytes] = {}
        """What the broker retains, as far as we know."""
        self._published_state: object = None
        self._inbox: SimpleQueue[str | None] = SimpleQueue()
        """paho's thread puts None here for a new connection, and each topic that the broker had retained."""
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

    def forward(self, event: Wrapped) -> None:
        """Publish an event. An `identity` of a face is also published as an arrival."""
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
        if is_arrival:
            with suppress(NotRunning):
                if self._control.plan().config.keep_snapshots_days and (
                    face := find_track_crop(event["track"], self._control)
                ):
                    self._client.publish(self._topics.camera(event["camera"], "picture"), face.jpeg)
            arrival = {"event_type": event["status"], **{key: event[key] for key in _ARRIVAL_FIELDS}}
            self._client.publish(self._topics.camera(event["camera"], "arrival"), msgspec.json.encode(arrival))

    def refresh(self) -> None:
        """Bring the broker's retained messages up to date. Raises `NotRunning`."""
        status = self._connection.report()
        config = self._control.plan().config
        self._read_gallery()
        while not self._inbox.empty():
            topic = self._inbox.get()
            self._published_state = None
            if topic is None:
                self._retained = {}
            else:
                self._retained.setdefault(topic, b"")
        cameras = [(name, camera.online, camera.faces) for name, camera in status.cameras.items()]
        state = cameras, self._people[0], list(self._last_seen.values())[-1:], config.keep_snapshots_days
        if state == self._published_state or not self._client.is_connected():
            return
        host = HostState(
            cameras=status.cameras,
            names=self._people[1],
            last_seen=self._last_seen,
            snapshots=bool(config.keep_snapshots_days),
        )
        wanted = {**self._topics.retained(host), self._topics.availability: b"online"}
        # Until the gallery can be read, nothing shows that the people who are not listed have been removed.
        about_people = filter(self._topics.is_about_person, self._retained)
        kept = {} if self._has_read_gallery else dict.fromkeys(about_people, b"")
        for topic in self._retained.keys() - wanted.keys() - kept.keys():
            self._client.publish(topic, b"", retain=True)
        for topic, body in wanted.items():
            if self._retained.get(topic) != body:
                self._client.publish(topic, body, retain=True)
        self._retained = kept | wanted
        self._published_state = state

    def _read_gallery(self) -> None:
        """Read the people if they have changed. While the gallery is missing or damaged, the last ones stay."""
        with suppress(GalleryError):
            if self._gallery.path.exists() and (
                not self._has_read_gallery or self._gallery.version() != self._people[0]
            ):
                self._people = self._gallery.version(), {person.id: person.name for person in self._gallery.people()}
                self._last_seen = {key: at for key, at in self._last_seen.items() if key[0] in self._people[1]}
                self._has_read_gallery = True
                self._published_state = None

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
            self._inbox.put(message.topic)
