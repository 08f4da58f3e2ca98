"""Keys, and workers that join from outside. The daemon binds every interface; all traffic is on loopback."""

import os
import shutil
import signal
from http.client import HTTPConnection

import pytest
import zmq

import streamd as package
from harness.daemon import Daemon, total, worker
from harness.support import NAME, SFACE, free_port, of_type, shared, streamd, wait_for
from streamd.keys import KeyPair, add_client, remove_client
from streamd.service.ipc import wire
from streamd.service.ipc.sockets import dealer


def test_only_an_allowed_key_gets_events_or_frames(tmp_path, clip):
    assert "ada.key" in streamd("keys", "add", "ada", cwd=tmp_path).stdout
    assert (tmp_path / "ada.key").stat().st_mode & 0o777 == 0o600
    add_client("pool", "worker", tmp_path / "pool.key")
    ada, pool = KeyPair.read(tmp_path / "ada.key"), KeyPair.read(tmp_path / "pool.key")
    KeyPair.new(ada.server).write(tmp_path / "stranger.key")
    port = free_port()
    with Daemon(
        tmp_path, clip, "--loop", "--publish", "tcp://*:{port}", "--worker-listen", f"tcp://*:{port}"
    ) as daemon:
        keys = None, tmp_path / "stranger.key", tmp_path / "pool.key"
        refused = [
            package.subscribe(daemon.endpoint, timeout=0.3, key=key, after=after) for key in keys for after in (None, 0)
        ]
        workers = [dealer(f"tcp://127.0.0.1:{port}", key) for key in (None, KeyPair.new(ada.server), ada, pool)]
        with package.subscribe(daemon.endpoint, "identity/", 60, after=0, key=tmp_path / "ada.key") as allowed:
            assert next(allowed)["name"] == NAME
        assert [bool(socket.poll(300)) for socket in workers] == [False, False, False, True]
        for subscription in refused:
            with pytest.raises(TimeoutError):
                next(subscription)
        assert not daemon.receive(0) and total(daemon.scrape(), "refused_messages_total", socket="key")

        with zmq.Context.instance().socket(zmq.SUB) as connected:
            ada.present(connected)
            connected.subscribe("")
            connected.connect(daemon.endpoint)
            assert connected.poll(10_000)
            hub = daemon.child("hub")
            remove_client("ada")
            wait_for(lambda: daemon.children().get("hub") not in (None, hub))
            daemon.until_ready()
            while connected.poll(0):
                connected.recv_multipart()
            assert not connected.poll(2000)
        for socket in (*workers, *refused):
            socket.close()


def test_one_worker_serves_two_hubs_with_their_own_galleries_and_drains(tmp_path, clip, sample):
    ports, probes = [free_port(), free_port()], f"127.0.0.1:{free_port()}"
    add_client("pool", "worker", tmp_path / "pool.key")
    other = {"STREAMD_DATA_DIR": str(tmp_path / "other")}
    shutil.copytree(f"{os.environ['STREAMD_DATA_DIR']}/keys", tmp_path / "other/keys")
    hubs = [(clip, "--loop", "--workers", 0, "--worker-listen", f"tcp://*:{port}") for port in ports]
    joining = [f"--connect=tcp://127.0.0.1:{port}" for port in ports] + ["--key", tmp_path / "pool.key"]
    with (
        Daemon(tmp_path, *hubs[0]) as first,
        Daemon(tmp_path, *hubs[1], env=other) as second,
        worker(tmp_path / "a", *joining, "--http", probes) as leaver,
    ):
        first.expect("identity", name=NAME)
        second.expect("identity", reason="nobody is enrolled")
        streamd("people", "add", "Eileen", sample[0], env=os.environ | other)
        second.expect("identity", name="Eileen")
        connection = HTTPConnection(probes)
        connection.request("GET", "/readyz")
        assert connection.getresponse().status == 200

        leaver.send_signal(signal.SIGTERM)
        assert leaver.wait(10) == 0 and "ERROR" not in leaver.stderr.read()
        wait_for(lambda: first.request("GET", "/readyz")[0] == 503)
        with worker(tmp_path / "b", *joining):
            first.events.clear()
            first.expect("identity", name=NAME)
    assert {event["name"] for event in of_type(second.events, "identity")} == {None, "Eileen"}
    assert not [*(tmp_path / "a").iterdir(), *(tmp_path / "b").iterdir()]


def test_a_worker_without_the_hubs_model_is_refused_by_name(tmp_path, clip):
    streamd("models", "add", shared(SFACE))
    endpoint = f"tcp://127.0.0.1:{free_port()}"
    with (
        Daemon(tmp_path, clip, "--workers", 0, "--worker-listen", endpoint) as daemon,
        worker(tmp_path / "a", "--connect", endpoint) as refused,
    ):
        assert refused.wait(60) == 78
        assert "the hub has recognizer sface fb143eea" in refused.stderr.read()
        assert "mismatch" in daemon.problems() and "recognizer sface" in daemon.log


def test_a_worker_refuses_a_hub_of_another_version(tmp_path):
    with zmq.Context.instance().socket(zmq.ROUTER) as hub:
        hub.rcvtimeo, endpoint = 60_000, f"tcp://127.0.0.1:{free_port()}"
        hub.bind(endpoint)
        with worker(tmp_path / "a", "--connect", endpoint) as refused:
            sender, _ = hub.recv_multipart()
            hub.send_multipart([sender, *wire.pack(wire.Welcome({"streamd": "0.0.1"}))])
            assert refused.wait(30) == 78
            assert "the hub has streamd 0.0.1, and the worker 0." in refused.stderr.read()
    assert "needs a --key" in streamd("worker", "--connect", "tcp://hub.example:5571", status=1).stderr
    assert "onnxruntime-gpu" in streamd("worker", "--connect", endpoint, "--provider", "cuda", status=1).stderr
