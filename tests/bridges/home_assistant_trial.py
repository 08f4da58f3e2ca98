"""The entities and example automations in real Home Assistant core, outside CI. See docs/home-assistant.md."""

import json
import os
import signal
import subprocess
import time
from contextlib import ExitStack, contextmanager
from itertools import cycle
from threading import Thread

import cv2
import httpx
import numpy as np
import pytest
import zmq

from harness.daemon import Daemon
from harness.peers import Server, running
from harness.scenes import label
from harness.support import NAME, ROOT, free_port, program, streamd, wait_for
from streamd.store.gallery import Gallery


class HomeAssistant:
    def __init__(self, folder, broker_port):
        self.port = free_port()
        self.states = {}
        self.history = []
        self.notifications = []
        folder.mkdir()
        (folder / "configuration.yaml").touch()
        script = ROOT / "harness/home_assistant_core.py"
        self._command = os.environ["HOME_ASSISTANT_PYTHON"], "-I", script, folder, broker_port, self.port

    @contextmanager
    def run(self):
        self.states = {}
        with running(*self._command, stdout=subprocess.PIPE) as process:
            Thread(target=self._read, args=(process.stdout,), daemon=True).start()
            wait_for(lambda: "started" in self.states or process.poll(), 240)
            assert process.poll() is None
            yield
            process.terminate()
            process.wait(60)

    def state(self, entity):
        return self.states.get(entity, {}).get("state")

    def picture(self, entity):
        address = f"http://127.0.0.1:{self.port}{self.states[entity]['attributes']['entity_picture']}"
        return cv2.imdecode(np.frombuffer(httpx.get(address).raise_for_status().content, np.uint8), cv2.IMREAD_COLOR)

    def _read(self, lines):
        for line in map(json.loads, lines):
            if "notification" in line:
                self.notifications.append(line["notification"])
            else:
                self.states[line.get("entity", "started")] = line
                self.history.append((line.get("entity"), line.get("state")))


@contextmanager
def camera(endpoint, view):
    """Push the next of `view["frames"]` five times a second, with noise as from a sensor."""
    is_on = True

    def push():
        random = np.random.default_rng(0)
        with zmq.Context.instance().socket(zmq.REQ) as socket:
            socket.setsockopt(zmq.REQ_RELAXED, 1)
            socket.linger = 0
            socket.connect(endpoint)
            while is_on:
                frame = next(view["frames"])
                frame = cv2.add(frame, random.integers(0, 3, frame.shape, np.uint8))
                socket.send_multipart([b'{"msg": "door"}', cv2.imencode(".jpg", frame)[1].tobytes()])
                if socket.poll(1000):
                    socket.recv()
                time.sleep(0.2)

    Thread(target=push, daemon=True).start()
    try:
        yield
    finally:
        is_on = False


@pytest.mark.timeout(900)
def test_entities_appear_and_automations_fire_once(tmp_path, clip, portraits):
    Gallery().rename(NAME, "Ada")
    cv2.imwrite(tmp_path / "parcel.png", label(1))
    streamd("objects", "add", "Parcel", tmp_path / "parcel.png")
    port, pushed = free_port(), f"127.0.0.1:{free_port()}"
    (tmp_path / "mosquitto.conf").write_text(f"allow_anonymous true\nlistener {port} 127.0.0.1\n")
    (tmp_path / "c.toml").write_text(
        f"visit_gap_seconds = 5\n[mqtt]\nhost = '127.0.0.1'\nport = {port}\nnode = 'home'\n"
        f"[cameras.door]\nsource = 'zmq://{pushed}'\nzones.mat = [[0, 0], [0.5, 0], [0.5, 1], [0, 1]]\n"
    )
    floor = np.repeat(np.linspace(60, 160, 480, dtype=np.uint8)[:, None, None], 640, 1).repeat(3, 2)
    view = {"frames": cycle([floor])}
    home = HomeAssistant(tmp_path / "home", port)
    ada, parcel = "binary_sensor.streamd_home_ada_present", "binary_sensor.streamd_home_parcel_present"
    visit, picture = "event.streamd_home_visit", "image.streamd_home_last_visit"

    def show(person=None, has_parcel=False):
        """The person sways, since a face that never moves is taken for a poster."""
        frames = [floor.copy() for _ in range(10)]
        for number, frame in enumerate(frames):
            if person is not None:
                x = 10 * abs(number - 5)
                frame[90:390, x : x + 300] = cv2.resize(
                    person[: person.shape[1]], (300, 300), None, 0, 0, cv2.INTER_AREA
                )
            if has_parcel:
                frame[80:400, 380:620] = label(1)
        view["frames"] = cycle(frames)

    def until(states):
        wait_for(lambda: all(home.state(entity) == state for entity, state in states.items()), 120)

    def comes_back(presence="off"):
        """Wait until the entities have been unavailable and are as they were, and see that nothing has fired."""
        wait_for(lambda: (visit, "unavailable") in home.history, 60)
        until({ada: presence, parcel: presence, "sensor.door_people": "1"})
        time.sleep(3)
        assert home.state(visit) != "unavailable" and home.notifications == []
        home.history.clear()

    with (
        Server(port, program("mosquitto"), "-c", tmp_path / "mosquitto.conf") as broker,
        camera(f"tcp://{pushed}", view),
        ExitStack() as daemons,
    ):
        daemon = daemons.enter_context(Daemon(tmp_path, "--config", "c.toml"))
        with home.run():
            until({ada: "off", parcel: "off", "sensor.door_people": "0", "binary_sensor.door_face": "off"})
            show(portraits[0], has_parcel=True)
            until({ada: "on", parcel: "on", "sensor.door_people": "1", "sensor.door_people_in_mat": "1"})
            assert home.states[visit]["attributes"]["name"] == "Ada"
            assert home.picture(picture).shape == floor.shape
            wait_for(lambda: sorted(home.notifications) == ["Ada has come", "Somebody is at the door"])
            home.notifications.clear()
            home.history.clear()

            daemons.close()
            daemon = daemons.enter_context(Daemon(tmp_path, "--config", "c.toml"))
            comes_back("on")

            show(has_parcel=True)
            until({ada: "off", "sensor.door_people": "0"})
            show(portraits[1])
            wait_for(lambda: len(home.notifications) == 3, 120)
            assert sorted(home.notifications) == ["A stranger at door", "Somebody is at the door", "The parcel is gone"]
            home.notifications.clear()
            home.history.clear()

            os.kill(daemon.child("mqtt"), signal.SIGKILL)
            comes_back()
            broker.stop()
            broker.start()
            comes_back()
        with home.run():
            comes_back()
            assert home.states[visit]["attributes"]["event_type"] == "unknown"

            Gallery().remove("Ada")
            until({ada: None, "sensor.streamd_home_ada_last_seen": None})
            assert np.ptp(home.picture(picture)) == 0
