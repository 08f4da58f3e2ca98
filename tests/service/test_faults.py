"""Processes that die, disks that fill, and messages that make no sense."""

import json
import os
import random
import signal
import socket
import sqlite3
import time
from contextlib import closing

import msgspec
import zmq

from harness.daemon import Daemon, total
from harness.support import NAME, STREAMD, free_port, of_type, streamd, wait_for
from streamd.config.paths import data_dir
from streamd.service.ipc import wire
from streamd.service.ipc.runtime_dir import running
from streamd.service.ipc.sockets import dealer


def test_no_child_outlives_the_supervisor_and_the_next_start_ends_its_tracks(tmp_path, clip):
    with Daemon(tmp_path, clip, "--loop") as daemon:
        track = daemon.expect("identity", name=NAME)["track"]
        left = running().folder
        os.kill(daemon.child("capture"), signal.SIGSTOP)
        daemon.process.kill()
        daemon.process.wait()
        wait_for(lambda: not daemon.members(), 5)
    assert "no streamd is running" in streamd("status", status=1).stderr
    with Daemon(tmp_path).until_ready():
        (end,) = map(json.loads, streamd("events", "--json", "--type", "track.end").stdout.splitlines())
    assert (end["track"], end["name"], end["status"], end["interrupted"]) == (track, NAME, "known", True)
    assert not left.exists()


def test_a_camera_whose_jobs_kill_workers_is_held_back(tmp_path, clip):
    port = free_port()
    with Daemon(tmp_path, clip, "--loop", "--workers", 0, "--worker-listen", f"tcp://127.0.0.1:{port}") as daemon:
        moments = []
        while len(moments) < 2 or moments[-1] - moments[-2] < 5:
            assert len(moments) < 10  # three strikes, each of up to three jobs that were out together
            with dealer(f"tcp://127.0.0.1:{port}") as worker:  # it dies with each job
                assert worker.poll(30_000)
                worker.recv()
                worker.send_multipart(wire.pack(wire.Ready(kind="faces", credit=1, detector="builtin")))
                worker.send_multipart(wire.pack(wire.CopyLoaded()))
                while worker.poll(30_000) and not isinstance(wire.unpack(worker.recv_multipart()[0]), wire.Job):
                    pass
                moments.append(time.monotonic())
        assert "crashing" in daemon.problems()


def test_a_journal_that_cannot_be_written_stops_nothing_and_catches_up(tmp_path, clip):
    with Daemon(tmp_path, clip, "--loop") as daemon:
        daemon.expect("track.start")
        with closing(sqlite3.connect(data_dir() / "journal.sqlite")) as other:
            other.execute("BEGIN IMMEDIATE")
            daemon.expect("track.start", offset=None)
            daemon.expect("detections")
            assert "journal" in daemon.problems()
            assert "problem: the " in streamd("status").stdout
        daemon.expect("track.start", where=lambda event: event["offset"])
        assert "journal" not in daemon.problems()
    stored = map(json.loads, streamd("events", "--json").stdout.splitlines())
    live = [event for event in daemon.events if "offset" in event]
    assert [(e["type"], e["seq"]) for e in stored][: len(live)] == [(e["type"], e["seq"]) for e in live]


def test_it_starts_and_detects_on_a_disk_that_takes_no_more(tmp_path, clip):
    streamd("analyze", clip, "--max-fps", 1)  # so that the kernels are cached
    limited = ["prlimit", "--fsize=6000", *STREAMD]  # room for the log, but not for a database's first pages
    with Daemon(tmp_path, clip, "--loop", command=limited) as daemon:
        daemon.expect("identity", name=NAME, offset=None)
        assert "journal" in daemon.problems()


def test_rubbish_on_any_socket_is_counted_and_dropped(tmp_path, clip):
    workers, rng = f"tcp://127.0.0.1:{free_port()}", random.Random(0)
    rubbish = [
        [rng.randbytes(50)],
        [b"\x91" * 100_000],
        [b"[" * 4000],
        [msgspec.msgpack.encode({"type": "Job", "ticket": "x"}), b"more"],
        wire.pack(wire.Done(number=7)),
        [b"x" * 5_000_000],
    ]
    with Daemon(tmp_path, clip, "--loop", "--worker-listen", workers) as daemon:
        boot = daemon.expect("track.start")["boot"]
        replay, runtime = f"tcp://127.0.0.1:{daemon.port + 100}", running()
        for name, endpoint, kind in [
            ("workers", workers, zmq.DEALER),
            ("captures", runtime.cameras, zmq.DEALER),
            ("control", runtime.control, zmq.DEALER),
            ("replay", replay, zmq.DEALER),
            ("events", daemon.endpoint, zmq.XSUB),
        ]:
            with zmq.Context.instance().socket(kind) as sender:
                sender.linger = 0
                sender.connect(endpoint)
                for parts in rubbish:
                    sender.send_multipart(parts)
                wait_for(
                    lambda name=name: total(daemon.scrape(), "refused_messages_total", socket=name) >= len(rubbish)
                )
        for port in (daemon.port, daemon.port + 100, int(daemon.http.split(":")[1])):
            with socket.create_connection(("127.0.0.1", port)) as raw:
                raw.sendall(rng.randbytes(1000))
        daemon.expect("identity", name=NAME, boot=boot)
        assert total(daemon.scrape(), "restarts_total") == 0
    assert len(daemon.log.splitlines()) < 30 and of_type(daemon.events, "detections")
