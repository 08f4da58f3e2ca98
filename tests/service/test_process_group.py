"""The process group, with tiny children and no daemon."""

import multiprocessing
import os
import signal
import time
from contextlib import suppress
from itertools import pairwise

import psutil
import pytest

from streamd.service.process import group as group_module
from streamd.service.process.backoff import Backoff
from streamd.service.process.child import CRASHED, MISCONFIGURED, RESTART
from streamd.service.process.group import ProcessGroup, ProcessSpec

CHILD = """
import signal, threading, time
from streamd.errors import ConfigError

def main(keep_alive, behaviour):
    if behaviour == "crash":
        raise RuntimeError("a fault in the child")
    if behaviour == "misconfigured":
        raise ConfigError("a wrong setting")
    if isinstance(behaviour, int):
        return behaviour
    if behaviour == "ignore SIGTERM":
        signal.signal(signal.SIGTERM, signal.SIG_IGN)
    if behaviour in ("deadlock", "load"):
        keep_alive(loading=behaviour == "load")
        threading.Event().wait()
    while True:
        keep_alive()
        time.sleep(0.05)
"""


@pytest.fixture
def group(tmp_path, monkeypatch):
    (tmp_path / "tiny_child.py").write_text(CHILD)
    monkeypatch.syspath_prepend(tmp_path)
    for name in (
        "PYTHONPATH",
        "PYTHONSAFEPATH",
        "MALLOC_ARENA_MAX",
    ):  # Other tests must not inherit these.
        monkeypatch.setenv(name, "")
    start_method = multiprocessing.get_start_method(allow_none=True)
    group = ProcessGroup()
    yield group
    group.stop()
    multiprocessing.set_start_method(start_method, force=True)


def spec(behaviour="work", key=None):
    return ProcessSpec(role="tiny", module="tiny_child", arguments=(behaviour,), key=key)


def pids():
    return {child.name: child.pid for child in multiprocessing.active_children()}


def poll_until(group, condition):
    """Poll until `condition(exits so far)` holds, and return the exits."""
    exits = []
    deadline = time.monotonic() + 90
    while not condition(exits):
        assert time.monotonic() < deadline, exits
        exits += group.poll(0.05)
    return exits


def start(group, **specs):
    group.apply(specs)
    assert poll_until(group, lambda _: group.is_ready) == []
    return pids()


def test_a_crashing_child_is_restarted_only_after_its_back_off(group, monkeypatch, caplog):
    class Clock:
        now = 0.0

        def monotonic(self):
            return self.now

    clock = Clock()
    monkeypatch.setattr(group_module, "time", clock)
    group.apply({"bad": spec("crash")})
    for crashes, delay in enumerate((0.2, 0.4, 0.8)):  # The jitter takes up to 40% off each delay.
        (ended,) = poll_until(group, len)
        assert (ended.name, ended.status, ended.had_worked) == ("bad", CRASHED, False)
        clock.now += 0.59 * delay
        assert group.poll(0) == [] and pids() == {} and group.restarts["tiny"] == crashes
        clock.now += 0.42 * delay
    assert "a fault in the child" in caplog.text
    assert f"bad ended with status {CRASHED}; starting it again" in caplog.text


def test_back_off_has_a_limit_and_starts_again_after_a_long_run():
    backoff = Backoff()
    delays = [backoff.next(lasted=0) for _ in range(50)]
    assert all(earlier < later for earlier, later in pairwise(delays[:5]))
    assert all(3 <= delay <= 5 for delay in delays[5:])
    assert backoff.next(lasted=60) <= 0.1


def test_a_wrong_setting_has_its_own_status(group, caplog):
    group.apply({"bad": spec("misconfigured")})
    (ended,) = poll_until(group, len)
    assert (ended.status, ended.had_worked) == (MISCONFIGURED, False)
    assert "a wrong setting" in caplog.text


def test_a_child_that_asks_for_a_restart_is_not_counted_as_failed(group):
    group.apply({"polite": spec(RESTART)})
    exits = poll_until(group, lambda exits: len(exits) == 2)
    assert [ended.status for ended in exits] == [RESTART, RESTART]
    assert not group.restarts


def test_frozen_children_are_replaced_but_not_those_that_work_or_load(group, caplog):
    before = start(group, working=spec(), loading=spec("load"), stopped=spec())
    os.kill(before["stopped"], signal.SIGSTOP)
    group.apply({"working": spec(), "loading": spec("load"), "stopped": spec(), "stuck": spec("deadlock")})
    exits = poll_until(group, lambda exits: {ended.name for ended in exits} >= {"stopped", "stuck"})
    assert {(ended.name, ended.status) for ended in exits} == {("stopped", -signal.SIGKILL), ("stuck", -signal.SIGKILL)}
    poll_until(group, lambda _: group.is_ready)
    after = pids()
    assert {name for name in before if after[name] != before[name]} == {"stopped"}
    assert not psutil.pid_exists(before["stopped"])
    assert "stopped froze" in caplog.text and "stuck froze" in caplog.text


def test_only_children_whose_key_changed_are_restarted(group):
    before = start(group, same=spec(key=1), changed=spec(key=1), removed=spec())
    after = start(group, same=spec(7, key=1), changed=spec(key=2), added=spec())
    assert after.keys() == {"same", "changed", "added"}
    assert after["same"] == before["same"]
    assert not psutil.pid_exists(before["changed"]) and not psutil.pid_exists(before["removed"])
    assert not group.restarts
    os.kill(after["same"], signal.SIGKILL)
    exits = poll_until(group, lambda exits: len(exits) == 2)
    assert [ended.status for ended in exits] == [-signal.SIGKILL, 7]  # The restart takes the newest arguments.


def test_stop_leaves_no_child_behind(group, monkeypatch):
    monkeypatch.setattr(group_module, "_STOP_TIMEOUT", 0.5)
    running = start(group, working=spec(), stubborn=spec("ignore SIGTERM"), stopped=spec())
    os.kill(running["stopped"], signal.SIGSTOP)
    group.stop()
    assert len(running) == 3 and not any(map(psutil.pid_exists, running.values()))
    assert group.poll(0) == [] and pids() == {}


def test_children_end_with_the_fork_server_and_are_started_again(group):
    before = start(group, first=spec())
    psutil.Process(before["first"]).parent().kill()
    poll_until(group, lambda exits: exits and group.is_ready)
    assert pids()["first"] != before["first"]
    with suppress(psutil.NoSuchProcess):
        assert psutil.Process(before["first"]).status() == psutil.STATUS_ZOMBIE
