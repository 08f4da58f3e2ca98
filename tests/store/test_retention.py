"""Only a setting that is given erases anything early."""

import time
from contextlib import closing
from math import inf

import pytest

from streamd import events
from streamd.config.schema import Config
from streamd.errors import ConfigError
from streamd.store.gallery import Gallery
from streamd.store.journal import JournalWriter
from streamd.store.journal_reader import History
from streamd.store.retention import EventLimits, Retention, as_last_run, check_retention, remember, retention_path
from tests.store.folders import DAY, noise_face, vector_of


def run(**settings):
    remember(Config(**settings))
    return Retention.of(Config(**settings))


def journal(*ages):
    """Events that are so many days old, in this order."""
    wrap, now = events.Envelopes("builtin").wrap, time.time()
    with closing(JournalWriter()) as writer:
        writer.append([wrap(events.CameraOffline(str(age)), "door") | {"time": now - age * DAY} for age in ages])


def kept(limits, days_later=0):
    with closing(JournalWriter()) as writer:
        while writer.prune(time.time() + days_later * DAY, limits):
            pass
    return [int(event["cause"]) for event in History().after(0, 9999)[0]]


def test_a_setting_that_is_left_out_leaves_each_thing_its_own_date():
    run(keep_snapshots_days=7, keep_events_days=365, keep_events=5_000_000, keep_unknown_hours=2)
    journal(400, 300, 100)
    for _ in range(2):
        later = run()
        assert (later.snapshot_seconds, later.unknown_seconds, later.events.most) == (7 * DAY, inf, 5_000_000)
    journal(-1)
    assert kept(later.events) == [300, 100, -1]
    assert kept(later.events, days_later=70) == [100]  # What was stored since is kept for the default 30 days.
    assert as_last_run(Config()) == Config()
    assert kept(run(keep_events_days=50).events) == []


def test_a_zero_erases_only_while_it_is_given():
    zero = run(keep_snapshots_days=0, keep_events_days=0, keep_unknown_hours=0)
    assert (zero.snapshot_seconds, zero.events.seconds, zero.unknown_seconds) == (0, 0, 0)
    assert as_last_run(Config()) == Config(keep_events_days=0)
    later = run()
    assert (later.snapshot_seconds, later.events.seconds) == (inf, 30 * DAY)


@pytest.mark.parametrize("damage", [b"", b"{", b"\xff", b'{"keep_events_days": -1}'])
def test_a_damaged_record_is_kept_and_erases_nothing(damage):
    run(keep_events_days=365)
    retention_path().write_bytes(damage)
    journal(300)
    assert kept(run().events) == [300] and run().snapshot_seconds == inf
    assert as_last_run(Config()) == Config() and retention_path().read_bytes() == damage
    with pytest.raises(ConfigError, match="delete this file"):
        check_retention()


def test_wrong_dates_neither_stop_expiry_nor_expire_early():
    unset_clock = int(time.time() // DAY)
    journal(*[-900] * 2500, unset_clock, 50, 5, 40, 1, unset_clock, -900)
    assert kept(EventLimits(seconds=30 * DAY)) == [5, 1, unset_clock, -900]


def test_a_shorter_setting_reaches_sightings_that_are_stored():
    gallery = Gallery()
    gallery.keep_unknown(noise_face(1), 10 * DAY, ("e", vector_of(0)))
    gallery.expire_unknown(time.time() + DAY, run().unknown_seconds)
    assert gallery.keeps_unknown()
    gallery.expire_unknown(time.time() + DAY, run(keep_unknown_hours=1).unknown_seconds)
    assert not gallery.keeps_unknown()
