"""SIGHUP, and what the daemon tells systemd."""

import os
import signal
import socket
import time
from contextlib import closing

import pytest

from harness.daemon import Daemon, total
from harness.support import NAME, of_type, streamd, wait_for
from streamd import events
from streamd.store.journal import JournalWriter, journal_path
from streamd.store.journal_reader import History

EVERYWHERE = "[[0, 0], [1, 0], [1, 1], [0, 1]]"


def test_a_reload_touches_only_what_changed(tmp_path, clip):
    def camera(name, more=""):
        return f"[cameras.{name}]\nsource = '{clip}'\nloop = true\n{more}\n"

    def reload(text):
        (tmp_path / "c.toml").write_text("workers = 1\n" + text)
        daemon.process.send_signal(signal.SIGHUP)

    (tmp_path / "c.toml").write_text("workers = 1\n" + camera("door") + camera("old"))
    with Daemon(tmp_path, "--config", "c.toml") as daemon:
        boot = daemon.expect("track.start", camera="old")["boot"]
        wait_for(lambda: total(daemon.scrape(), "camera_up") == 2)
        before = daemon.children()

        reload(camera("door", f"zones.all = {EVERYWHERE}\nmax_fps = 8") + camera("new", f"masks.all = {EVERYWHERE}"))
        daemon.expect("camera.offline", camera="old", cause="it was removed")
        daemon.expect("track.end", camera="door", zones=["all"])
        wait_for(lambda: total(daemon.scrape(), "candidate_rejections_total", camera="new", stage="mask"))
        assert {sample.labels.get("camera") for sample in daemon.scrape()} == {None, "door", "new"}
        assert not [event for event in of_type(daemon.events, "track.start") if event["camera"] == "new"]
        assert all(daemon.children()[name] == before[name] for name in ("hub", "worker-1", "capture-door", "console"))

        reload("min_fase = 30\n")
        wait_for(lambda: "config" in daemon.problems())
        assert "did you mean 'min_face'" in streamd("status").stdout
        daemon.expect("detections", camera="door", boot=boot)

        reload("detector = 'missing.xml'\n" + camera("door"))  # only a worker finds this out
        wait_for(lambda: "could not start with the new settings" in daemon.log)
        daemon.expect("identity", camera="door", name=NAME, where=lambda event: event["boot"] != boot)
        assert daemon.children()["capture-door"] == before["capture-door"]

        reload(camera("door"))
        wait_for(lambda: not daemon.problems())


def test_a_run_without_the_config_file_erases_nothing_that_it_keeps(tmp_path):
    old = events.Envelopes("builtin").wrap(events.CameraOnline(), "door") | {"time": time.time() - 100 * 86400}
    with closing(JournalWriter()) as writer:
        writer.append([old])
    for days, kept in ((365, 1), (None, 1), (30, 0)):
        (tmp_path / "c.toml").write_text(f"keep_events_days = {days}")
        with Daemon(tmp_path, *(("--config", "c.toml") if days else ())).until_ready():
            assert len(History().after(0, 9)[0]) == kept
    (tmp_path / "c.toml").write_text("keep_events_days = 0")
    with Daemon(tmp_path, "--config", "c.toml").until_ready():
        assert not journal_path().exists()


def test_the_watchdog_is_fed_only_while_the_pipeline_is_alive(tmp_path, clip):
    with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as manager:
        manager.bind(str(tmp_path / "notify"))
        manager.settimeout(60)
        with Daemon(tmp_path, clip, "--loop", env={"NOTIFY_SOCKET": str(tmp_path / "notify")}) as daemon:
            assert manager.recv(999).startswith(b"READY=1\nWATCHDOG=1\nSTATUS=")
            assert daemon.request("GET", "/readyz")[0] == 200
            os.kill(daemon.child("hub"), signal.SIGSTOP)
            manager.settimeout(1.5)
            with pytest.raises(TimeoutError):
                for _ in range(10):  # those that were on their way
                    manager.recv(999)
            manager.settimeout(60)
            assert b"WATCHDOG=1" in manager.recv(999)
            assert "hub froze" in daemon.log
            daemon.process.terminate()
            wait_for(lambda: manager.recv(999) == b"STOPPING=1")
