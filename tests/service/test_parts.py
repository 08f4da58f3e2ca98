"""The service's plain objects, on clocks of our own."""

import shutil
from contextlib import suppress

import msgspec
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from streamd.capture.picture_faults import PictureWatch
from streamd.config.paths import data_dir
from streamd.errors import MalformedMessage
from streamd.events import TrackStart
from streamd.pipeline.stats import FrameStats
from streamd.service.ipc import control_messages, wire
from streamd.service.ipc.runtime_dir import claim, running
from streamd.service.process.backoff import Quarantine
from streamd.service.publishing.clock import WallClock

numbers = st.integers(0, 2**40)
reals = st.floats(allow_nan=False)
starts = st.builds(TrackStart, st.text(), st.lists(numbers), st.none() | reals)
messages = st.one_of(
    st.builds(
        wire.Job,
        epoch=numbers,
        number=numbers,
        kind=st.text(),
        work=st.text().map(wire.seal),
        shapes=st.lists(st.tuples(numbers, numbers)),
    ),
    st.builds(wire.Done, number=numbers, result=st.just(wire.NO_RESULT), credit=st.booleans()),
    st.builds(
        wire.Report, epoch=numbers, outputs=st.lists(starts), roster_version=numbers, stats=st.builds(FrameStats)
    ),
    st.builds(wire.Hello, st.text(), numbers),
)


@given(messages)
def test_a_message_survives_the_wire(message):
    assert wire.unpack(wire.pack(message)[0]) == message


@settings(max_examples=300)
@given(messages, st.integers(0, 500), st.binary(max_size=4), st.integers(0, 4))
def test_a_damaged_message_is_a_message_or_malformed(message, at, inserted, removed):
    (whole,) = wire.pack(message)
    at %= len(whole)
    for decode in (wire.unpack, control_messages.decode_question):
        with suppress(MalformedMessage):
            assert isinstance(decode(whole[:at] + inserted + whole[at + removed :]), msgspec.Struct)


@given(st.lists(st.integers(-2, 5), max_size=4), st.binary(max_size=30))
def test_pixels_fit_their_shape_or_are_malformed(shape, pixels):
    with suppress(MalformedMessage):
        (picture,) = wire.pictures([tuple(shape)], [pixels])
        assert (list(picture.shape), picture.tobytes()) == (shape, pixels)


def test_jobs_lost_together_are_one_strike_and_a_success_forgives():
    quarantine = Quarantine()
    for _ in range(5):
        quarantine.record_crash(sent_at=0, now=1)
    assert not quarantine.is_active(40)
    for moment in range(2, 40):
        quarantine.record_crash(moment, moment)
    assert quarantine.until == 39 + 300
    quarantine.record_success()
    assert not quarantine.is_active(40)


@pytest.mark.parametrize("jump", [10**8, -(10**8)])
def test_a_jump_of_the_clock_shows_and_expires_nothing_for_an_hour(jump):
    now = {"steady": 0, "ahead": 10**9}
    clock = WallClock(lambda: now["steady"] + now["ahead"], lambda: now["steady"])
    now.update(steady=60, ahead=10**9 + 0.5)
    clock.check()
    assert clock.problem is None
    now["ahead"] += jump
    for now["steady"] in (61, 3000):
        clock.check()
        assert f"{jump:+,}" in clock.problem and clock.for_expiry() < 10**9 + 3001
    now["steady"] = 4000
    clock.check()
    assert clock.problem is None and clock.for_expiry() == 4000 + now["ahead"]


def test_a_frozen_or_covered_picture_is_told_from_a_quiet_one():
    rng = np.random.default_rng(0)
    scene = rng.integers(200, size=(45, 80), dtype=np.uint8)

    def fault(picture):
        watch = PictureWatch()
        for second in range(1000, 1030):
            watch.observe(picture(second), second)
        return watch.fault

    noise = lambda: rng.integers(3, size=scene.shape, dtype=np.uint8)  # noqa: E731
    assert fault(lambda _: scene + noise()) is None
    assert fault(lambda second: scene + second // 10 % 2) is None  # it changes only at key frames
    assert fault(lambda _: scene) == "frozen"
    assert fault(lambda _: np.arange(80, dtype=np.uint8) + noise()) == "covered"


def test_a_copy_of_the_data_folder_leaves_the_originals_daemon_alone(tmp_path, monkeypatch):
    with claim() as first:
        monkeypatch.setenv("STREAMD_DATA_DIR", str(shutil.copytree(data_dir(), tmp_path / "copy")))
        assert running() is None
        with claim() as second:
            assert first.folder.exists() and running() == second
