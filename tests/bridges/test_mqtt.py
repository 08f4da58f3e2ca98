"""Against mosquitto."""

import getpass
import json
import os
import re
import signal
import socket
import ssl
import subprocess
import time
from contextlib import ExitStack, contextmanager

import pytest
from paho.mqtt.client import CallbackAPIVersion, Client

from harness.daemon import Daemon
from harness.peers import Server, certificate, home_made_certificates
from harness.support import NAME, free_port, program, wait_for
from streamd.bridges.mqtt import _blank_picture
from streamd.store.gallery import Gallery
from streamd.tls import client_context

CAMERA = "Tür + #1 {{ x }}"


@contextmanager
def listener(port):
    heard, client = [], Client(CallbackAPIVersion.VERSION2)
    client.username_pw_set("streamd", "p@ss")
    client.on_connect = lambda *_: client.subscribe("#")
    client.on_message = lambda _, __, message: heard.append(message)
    client.connect("127.0.0.1", port)
    client.loop_start()
    try:
        yield heard
    finally:
        client.disconnect()
        client.loop_stop()


def retained(port):
    with listener(port) as heard:
        time.sleep(0.4)
    return {message.topic: message.payload for message in heard if message.retain}


def messages(heard):
    return [(message.topic, message.payload) for message in heard]


def arrivals(heard):
    return [json.loads(message.payload) for message in heard if message.topic.endswith("/arrival")]


def test_discovery_arrivals_an_outage_and_a_removal(tmp_path, clip):
    port, secure, (cert, key) = free_port(), free_port(), certificate(tmp_path)
    subprocess.run([program("mosquitto_passwd"), "-c", "-b", tmp_path / "users", "streamd", "p@ss"], check=True)
    (tmp_path / "mosquitto.conf").write_text(
        f"user {getpass.getuser()}\npassword_file {tmp_path}/users\nlistener {port} 127.0.0.1\n"
        f"listener {secure} 127.0.0.1\ncertfile {cert}\nkeyfile {key}\n"
    )
    settings = (
        f"keep_snapshots_days = 1\n[cameras.'{CAMERA}']\nsource = '{clip}'\nloop = true\n"
        "zones.'#/+' = [[0, 0], [1, 0], [1, 1], [0, 1]]\n"
        f"[mqtt]\nhost = 'localhost'\nport = {secure}\nusername = 'streamd'\npassword = 'p@ss'\nnode = 'n'\n"
    )
    (tmp_path / "c.toml").write_text(settings + "tls = true\n")
    (person,) = Gallery().people()
    with (
        Server(port, program("mosquitto"), "-c", tmp_path / "mosquitto.conf") as broker,
        Daemon(tmp_path, "--config", "c.toml") as daemon,
    ):
        wait_for(lambda: "CERTIFICATE_VERIFY_FAILED" in daemon.log, 60)
        with listener(port) as heard:
            (tmp_path / "c.toml").write_text(settings + "ca_file = 'cert.pem'\n")
            daemon.process.send_signal(signal.SIGHUP)
            wait_for(
                lambda: {(a["event_type"], a["name"]) for a in arrivals(heard)} == {("known", NAME), ("unknown", None)},
                60,
            )
        held = retained(port)
        entities = {
            json.loads(body)["name"]: json.loads(body) | {"at": at}
            for at, body in held.items()
            if at.endswith("/config")
        }
        assert {name: entity["at"].split("/")[1] for name, entity in entities.items()} == {
            "Face": "binary_sensor", "Last person": "sensor", "Arrival": "event", "Last arrival": "image",
            f"{NAME} last seen": "sensor", f"{NAME} present": "binary_sensor", "Visit": "event", "Last visit": "image",
            "People": "sensor", "People in #/+": "sensor",
        }  # fmt: skip
        assert all(
            re.fullmatch(r"homeassistant/\w+/[\w-]+/[\w-]+/config", e["at"], re.ASCII) for e in entities.values()
        )
        assert all(held[source["topic"]] == b"online" for e in entities.values() for source in e["availability"])
        assert entities["Arrival"]["event_types"] == ["known", "unknown", "unclear"]
        assert entities["Face"]["device"]["name"] == CAMERA
        assert json.loads(held[entities["Last person"]["state_topic"]])["last_person"] == NAME
        assert json.loads(held[entities[f"{NAME} last seen"]["state_topic"]])["camera"] == CAMERA
        assert {json.loads(m.payload)["face"] for m in heard if m.topic == entities["Face"]["state_topic"]} >= {"ON"}
        assert any(m.topic == entities["Last arrival"]["image_topic"] and m.payload[:2] == b"\xff\xd8" for m in heard)
        assert any(m.topic.startswith("streamd/n/event/track.start/") for m in heard)
        assert not [at for at in held if "/event/track" in at or at.endswith(("/arrival", "/picture", "/visit"))]
        assert json.loads(held[entities[f"{NAME} present"]["state_topic"]])["present"] == "ON"

        broker.stop()
        wait_for(lambda: "mqtt" in daemon.problems())
        while daemon.receive(0):
            pass
        missed = daemon.expect("identity")["track"]
        os.kill(daemon.child("mqtt"), signal.SIGSTOP)  # so that we are listening before it is back
        time.sleep(0.6)
        broker.start()
        with listener(port) as heard:
            time.sleep(0.2)
            os.kill(daemon.child("mqtt"), signal.SIGCONT)
            wait_for(lambda: arrivals(heard), 40)
            assert missed not in [arrival["track"] for arrival in arrivals(heard)]
            assert retained(port).keys() == held.keys()

            for counter in ("People", "People in #/+"):
                wait_for(lambda at=entities[counter]["state_topic"]: (at, b"1") in messages(heard), 60)
            assert not [payload for at, payload in messages(heard) if at == "streamd/n/visit" and b"Neil" in payload]

            os.kill(daemon.child("mqtt"), signal.SIGKILL)
            Gallery().remove(NAME)
            wait_for(lambda: ("streamd/n/availability", b"offline") in messages(heard))
            for image in ("Last visit", "Last arrival"):
                wait_for(lambda at=entities[image]["image_topic"]: (at, _blank_picture()) in messages(heard), 60)
        wait_for(lambda: person.id not in repr(held := retained(port)) and "Neil" not in repr(held))
        daemon.process.terminate()
        daemon.finish()
        assert retained(port)["streamd/n/availability"] == b"offline"
        assert "p@ss" not in daemon.log and "Traceback" not in daemon.log


def test_an_authority_from_mosquittos_manual_is_trusted_and_stopping_is_quiet(tmp_path):
    port = free_port()
    authority, cert, key = home_made_certificates(tmp_path)
    (tmp_path / "mosquitto.conf").write_text(
        f"user {getpass.getuser()}\nallow_anonymous true\nlistener {port} 127.0.0.1\ncertfile {cert}\nkeyfile {key}\n"
    )
    (tmp_path / "c.toml").write_text(
        f"recognizer = 'builtin'\n[mqtt]\nhost = 'localhost'\nport = {port}\nca_file = '{authority}'\n"
    )
    with ExitStack() as stack:
        daemon = stack.enter_context(Daemon(tmp_path, "--config", "c.toml"))
        # The broker starts after the hub's last start-up line, which could otherwise follow the connection's.
        wait_for(lambda: "metrics on /metrics" in daemon.log, 60)
        stack.enter_context(Server(port, program("mosquitto"), "-c", tmp_path / "mosquitto.conf"))
        wait_for(lambda: "mqtt: connected" in daemon.log, 60)
        daemon.process.terminate()
        assert daemon.finish() == 0
        assert daemon.log.endswith("mqtt: connected\n")

        for ca_file, name in [(certificate(tmp_path)[0], "localhost"), (authority, "other"), (None, "localhost")]:
            with socket.create_connection(("127.0.0.1", port)) as plain, pytest.raises(ssl.SSLCertVerificationError):
                client_context(ca_file).wrap_socket(plain, server_hostname=name)


def test_a_visit_comes_after_its_picture_and_a_missing_gallery_clears_no_topics(tmp_path, clip):
    port = free_port()
    (tmp_path / "mosquitto.conf").write_text(f"allow_anonymous true\nlistener {port} 127.0.0.1\n")
    (tmp_path / "c.toml").write_text(f"[mqtt]\nhost = '127.0.0.1'\nport = {port}\nnode = 'n'\n")
    (person,) = Gallery().people()

    def topics_about(word):
        return [topic for topic in retained(port) if word in topic]

    with Server(port, program("mosquitto"), "-c", tmp_path / "mosquitto.conf"):
        with listener(port) as heard, Daemon(tmp_path, clip, "--loop", "--config", "c.toml"):
            wait_for(lambda: [m for m in heard if m.topic == "streamd/n/visit" and b"Neil" in m.payload], 90)
            (_, picture), (_, visit) = [one for one in messages(heard) if one[0].startswith("streamd/n/visit")][:2]
            assert picture[:2] == b"\xff\xd8" and picture != _blank_picture()
            assert json.loads(visit)["cameras"] == ["door"]
            wait_for(lambda: len(topics_about(person.id)) == 4 and topics_about("door"), 60)
        Gallery().path.rename(tmp_path / "elsewhere")
        with Daemon(tmp_path, "--config", "c.toml"):
            wait_for(lambda: not topics_about("door"), 60)  # The bridge has cleared what it no longer wants.
            assert len(topics_about(person.id)) == 4
