"""Subscribers that miss nothing. The publisher, journal and replay socket are real; the events are made up."""

import json
import shutil
import subprocess
import sys
import threading
import time
from contextlib import contextmanager
from itertools import islice

import pytest
import zmq

import streamd
from harness.peers import running
from harness.support import ROOT, existing, free_port, program, wait_for
from streamd import events
from streamd.config.endpoints import replay_endpoint
from streamd.errors import JournalError
from streamd.service.ipc.sockets import Refusals
from streamd.service.publishing.clock import WallClock
from streamd.service.publishing.journal_thread import JournalThread
from streamd.service.publishing.publisher import Publisher
from streamd.service.publishing.replay import Replayer
from streamd.store.journal import JournalWriter, journal_path
from streamd.store.retention import EventLimits


@pytest.fixture
def endpoint():
    port = free_port()
    Replayer([f"tcp://127.0.0.1:{port + 100}"], Refusals())
    return f"tcp://127.0.0.1:{port}"


@contextmanager
def booted(endpoint, writer=None):
    """Gives a function that publishes numbered events, or a heartbeat."""

    def start():
        try:
            return Publisher([endpoint], events.Envelopes("builtin"), recorder, dict, Refusals())
        except streamd.StreamdError:
            return None  # ZeroMQ lets go of the last one's port in its own time

    def publish(*numbers):
        for number in numbers:
            publisher.publish(events.CameraOffline(str(number)), "odd" if number % 2 else "even")
        if not numbers:
            publisher.publish(events.Heartbeat(True, []), "odd")
        publisher.flush()

    recorder = JournalThread(writer or JournalWriter(), WallClock())
    publisher = wait_for(start)
    try:
        yield publish
    finally:
        publisher.close()


def numbers(subscription, count):
    return [int(event["cause"]) for event in islice(subscription, count)]


def joined(subscription, publish):
    """Heartbeats go out until one has come."""
    while not subscription._socket.poll(20):
        publish()


def test_one_that_was_down_gets_each_event_once_and_in_order(endpoint):
    with booted(endpoint) as publish:
        publish(*range(1200))
    with streamd.subscribe(endpoint, "camera.offline/even/", 10, after=0) as first:
        assert numbers(first, 300) == list(range(0, 600, 2))
    with booted(endpoint) as publish, streamd.subscribe(endpoint, "camera.", 10, after=first.offset) as second:
        joined(second, publish)
        publish(*range(1200, 1300))
        assert numbers(second, 701) == list(range(599, 1300))
        publish(1300)
        assert numbers(second, 1) == [1300]


def test_a_restart_and_a_full_queue_are_noticed_unasked(endpoint):
    with streamd.subscribe(endpoint, "camera.", 10) as subscription:
        with booted(endpoint) as publish:
            joined(subscription, publish)
            publish(0)
            assert numbers(subscription, 1) == [0]
        with booted(f"tcp://127.0.0.1:{free_port()}") as unheard:
            unheard(1, 2)
        with booted(endpoint) as publish:
            joined(subscription, publish)
            assert numbers(subscription, 2) == [1, 2]  # a heartbeat alone shows the gap
            publish(*range(3, 12_000))
        assert numbers(subscription, 2000) == list(range(3, 2003))


@pytest.mark.parametrize("how", ["expired", "deleted"])
def test_it_is_told_of_events_that_are_gone(endpoint, how):
    with booted(endpoint) as publish:
        publish(*range(10))
    with streamd.subscribe(endpoint, timeout=10, after=0) as subscription:
        saved = next(subscription)["offset"]
    if how == "deleted":
        journal_path().unlink()
        threading.Event().wait(1)  # a new journal's offsets start from the clock's second
    with booted(endpoint) as publish:
        publish(10, 11)
    JournalWriter().prune(time.time(), EventLimits(most=2))
    with streamd.subscribe(endpoint, timeout=10, after=saved) as subscription:
        with pytest.raises(streamd.EventsExpired):
            next(subscription)
        assert numbers(subscription, 2) == [10, 11]


def test_events_of_a_stalled_disk_come_once(endpoint):
    class Stalling(JournalWriter):
        going = threading.Event()

        def append(self, batch, lost=0):
            if batch and batch[0]["cause"] != "0":
                self.going.wait()
            return super().append(batch, lost)

    with booted(endpoint, Stalling()) as publish, streamd.subscribe(endpoint, "camera.", 10) as subscription:
        joined(subscription, publish)
        publish(0)
        assert next(subscription)["offset"]
        publish(1, 2)
        assert [event["offset"] for event in islice(subscription, 2)] == [None, None]
        Stalling.going.set()
        wait_for(lambda: len(ask(endpoint, {"after": 0})["events"]) == 3)
        publish(3)
        assert numbers(subscription, 1) == [3]


def ask(endpoint, request):
    with zmq.Context.instance().socket(zmq.REQ) as socket:
        socket.connect(replay_endpoint(endpoint))
        socket.send_json(request)
        assert socket.poll(5000)
        return socket.recv_json()


def test_a_damaged_journal_is_left_alone_and_named(endpoint):
    journal_path().parent.mkdir()
    journal_path().write_bytes(b"not a database" * 100)
    with booted(endpoint) as publish, streamd.subscribe(endpoint, timeout=10, after=5) as subscription:
        publish(0)
        with pytest.raises(JournalError, match="not a database"):
            next(subscription)
    assert journal_path().read_bytes() == b"not a database" * 100
    assert "unknown field" in ask(endpoint, {"offset": 1})["error"]


@pytest.mark.parametrize("script", ["subscriber.py", "subscriber.mjs"])
def test_the_examples_resume_where_they_stopped(tmp_path, endpoint, script):
    command = [sys.executable, shutil.copy(ROOT / "examples" / script, tmp_path)]
    if script.endswith("mjs"):
        modules = existing(f"{sys.prefix}/node/node_modules/zeromq", "npm's zeromq, which .ci/run installs").parent
        (tmp_path / "node_modules").symlink_to(modules)
        command[0] = program("node")
    command += [endpoint, replay_endpoint(endpoint), tmp_path / "offset"]
    for first in (0, 6):
        with booted(endpoint) as publish:
            publish(first, first + 1)
            with running(*command, stdout=subprocess.PIPE) as example:
                got = [json.loads(example.stdout.readline()) for _ in range(2)]
                threading.Event().wait(0.3)
                for number in range(first + 2, first + 6):
                    publish(number)
                    got.append(json.loads(example.stdout.readline()))
                wait_for(lambda got=got: (tmp_path / "offset").read_text() == str(got[-1]["offset"]))
        assert [int(event["cause"]) for event in got] == list(range(first, first + 6))
