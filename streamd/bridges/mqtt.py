"""The MQTT bridge. State is retained and brought up to date after an outage; events go out once, now or never."""

import signal
import sys
import time
from contextlib import suppress
from queue import SimpleQueue
from typing import Any

import msgspec
from paho.mqtt.client import Client, MQTTMessage
from paho.mqtt.enums import CallbackAPIVersion

from streamd.bridges.home_assistant import Household, Topics
from streamd.bridges.link import Health, tls_context
from streamd.bridges.names import node_name
from streamd.client import subscribe
from streamd.config.schema import Mqtt
from streamd.errors import GalleryError, JournalError, NotRunning
from streamd.events import JOURNALLED, Wrapped
from streamd.pipeline.roster import enrolled
from streamd.service.ipc.control_client import ControlClient
from streamd.service.ipc.runtime_dir import RuntimeDir
from streamd.service.people.track_crops import find_sighting
from streamd.service.process.child import Beat
from streamd.service.process.group import catch
from streamd.store.gallery import Gallery
from streamd.store.journal_reader import History

_STALE_AFTER = 10.0
_KEEPALIVE = 15
_REFRESH_AT_LEAST_EVERY = 0.5
_ARRIVAL = ("camera", "track", "name", "person", "similarity", "reason", "zones", "attributes")


def main(beat: Beat, runtime: RuntimeDir, broker: Mqtt) -> None:
    stop, bridge, refreshed = catch(signal.SIGTERM), _Bridge(broker, ControlClient(runtime, patience=1)), 0.0
    with subscribe(runtime.events, JOURNALLED, timeout=0.05) as events:
        is_stale = True
        while not stop:
            beat()
            try:
                bridge.forward(next(events))
                is_stale, is_quiet = True, False
            except TimeoutError:
                is_quiet = True
            if (is_stale and is_quiet) or time.monotonic() - refreshed > _REFRESH_AT_LEAST_EVERY:
                is_stale, refreshed = False, time.monotonic()
                with suppress(NotRunning):
                    bridge.refresh()
    bridge.close()


class _Bridge:
    def __init__(self, broker: Mqtt, control: ControlClient) -> None:
        node = node_name(broker)
        self._control, self._health, self._topics = control, Health("mqtt", control), Topics(broker, node)
        self._gallery = Gallery()
        self._people: tuple[int, dict[str, str]] = 0, {}
        self._has_read_gallery = False
        self._last_seen: dict[tuple[str, str], float] = {}
        with suppress(JournalError):
            self._last_seen = {(person, camera): at for person, camera, at in History().last_seen()}
        self._named: set[str] = set()
        self._connected_at = 0.0
        self._held: dict[str, bytes] = {}
        """What the broker retains, as far as we know."""
        self._sent: object = None
        self._heard: SimpleQueue[str | None] = SimpleQueue()
        """From paho's thread: None for a new connection, or a topic that the broker had retained."""
        client = self._client = Client(CallbackAPIVersion.VERSION2, f"streamd-{node}")
        client.username_pw_set(broker.username, broker.password)
        is_secure = broker.tls or bool(broker.ca_file or broker.cert_file)
        if is_secure:
            client.tls_set_context(tls_context(broker))
        client.will_set(self._topics.availability, "offline", qos=1, retain=True)
        client.reconnect_delay_set(1, 5)
        client.on_connect, client.on_message = self._on_connect, self._on_message
        client.on_connect_fail = lambda *_: self._health.set(f"cannot connect: {sys.exception()}")
        client.on_disconnect = self._on_disconnect
        client.connect_async(broker.host, broker.port or (8883 if is_secure else 1883), _KEEPALIVE)
        client.loop_start()

    def forward(self, event: Wrapped) -> None:
        is_arrival = (
            event["type"] == "identity" and event["kind"] == "face" and event["track"].startswith(event["boot"])
        )
        if event["type"] == "track.end":
            self._named.discard(event["track"])
        if is_arrival and event["person"]:
            self._named.add(event["track"])
            self._last_seen.pop((event["person"], event["camera"]), None)
            self._last_seen[event["person"], event["camera"]] = event["time"]
        elif is_arrival and event["track"] in self._named:
            is_arrival = False  # a name is being taken back
        # At QoS 0 nothing is kept for a broker that is away.
        if (
            not self._client.is_connected()
            or not max(time.time() - _STALE_AFTER, self._connected_at) <= event["time"] + 0.5
        ):
            return
        self._client.publish(self._topics.event(event), msgspec.json.encode(event))
        if is_arrival:
            with suppress(NotRunning):
                if self._control.plan().config.keep_snapshots_days and (
                    face := find_sighting(event["track"], self._control)
                ):
                    self._client.publish(self._topics.camera(event["camera"], "picture"), face.jpeg)
            arrival = {"event_type": event["status"], **{key: event[key] for key in _ARRIVAL}}
            self._client.publish(self._topics.camera(event["camera"], "arrival"), msgspec.json.encode(arrival))

    def refresh(self) -> None:
        status, config = self._health.report(), self._control.plan().config
        self._follow_gallery()
        while not self._heard.empty():
            topic, self._sent = self._heard.get(), None
            if topic is None:
                self._held = {}
            else:
                self._held.setdefault(topic, b"")
        cameras = [(name, camera.online, camera.faces) for name, camera in status.cameras.items()]
        state = cameras, self._people[0], list(self._last_seen.values())[-1:], config.keep_snapshots_days
        if state == self._sent or not self._client.is_connected():
            return
        home = Household(status.cameras, self._people[1], self._last_seen, bool(config.keep_snapshots_days))
        wanted = {**self._topics.retained(home), self._topics.availability: b"online"}
        # Until the gallery can be read, nothing shows that the people who are not listed have been removed.
        kept = {} if self._has_read_gallery else {t: b"" for t in self._held if self._topics.is_about_person(t)}
        for topic in self._held.keys() - wanted.keys() - kept.keys():
            self._client.publish(topic, b"", retain=True)
        for topic, body in wanted.items():
            if self._held.get(topic) != body:
                self._client.publish(topic, body, retain=True)
        self._held = kept | wanted
        self._sent = state

    def _follow_gallery(self) -> None:
        """A gallery that is missing or damaged is no removal, so the people last read stay. The hub reports it."""
        with suppress(GalleryError):
            if self._gallery.path.exists() and (
                not self._has_read_gallery or self._gallery.version() != self._people[0]
            ):
                self._people = enrolled(self._gallery)
                self._last_seen = {key: at for key, at in self._last_seen.items() if key[0] in self._people[1]}
                self._has_read_gallery = True
                self._sent = None

    def close(self) -> None:
        """A clean goodbye does not set off the last will."""
        self._client.on_disconnect = None  # Leaving is not an outage to report.
        if self._client.is_connected():
            with suppress(RuntimeError):
                self._client.publish(self._topics.availability, "offline", qos=1, retain=True).wait_for_publish(1)
            self._client.disconnect()

    def _on_connect(self, client: Client, _: Any, flags: Any, reason: Any, properties: Any) -> None:
        self._health.set(f"the broker refuses: {reason}" if reason.is_failure else None)
        if not reason.is_failure:
            self._connected_at = time.time()
            self._heard.put(None)
            client.subscribe([(topic, 0) for topic in self._topics.own])

    def _on_disconnect(self, client: Client, *_: Any) -> None:
        if self._connected_at:
            self._health.set("the connection was lost")
        self._connected_at = 0

    def _on_message(self, client: Client, _: Any, message: MQTTMessage) -> None:
        if message.retain:
            self._heard.put(message.topic)
