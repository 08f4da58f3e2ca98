from math import ceil

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from streamd.capture.playout import LONGEST_WAIT, SILENCE, Playout


def play(arrivals, stamps):
    playout = Playout()
    return np.array([playout.schedule(*pair) for pair in zip(arrivals, stamps, strict=True)]), playout


def test_an_even_stream_is_not_delayed():
    times = np.arange(100) / 10
    due, playout = play(times, times + 5000)
    assert np.allclose(due, times) and playout.timeout == SILENCE


@pytest.mark.parametrize("burst", [0.5, 1, 2, 6])
@pytest.mark.parametrize("order", [(0, 1, 2), (2, 0, 1)], ids=["in order", "with B-frames"])
def test_bursts_are_spread_out_and_are_no_outage(burst, order):
    stamps = [(n - n % 3 + order[n % 3]) / 10 for n in range(600)]
    arrivals = np.array([ceil((n + 1) / 10 / burst - 1e-9) * burst for n in range(600)])
    due, playout = play(arrivals, stamps)
    steps = np.diff(due[100:])
    assert steps.min() > 0.09 and steps.max() < 0.11 + 0.05 * burst
    assert (due - arrivals).max() < 1.5 * burst + 2.5
    assert playout.timeout > 2 * burst


def test_the_first_burst_says_how_long_the_silence_may_be():
    assert play([0] * 60, np.arange(60) / 10)[1].timeout > 12


def test_the_delay_after_one_stall_goes_away():
    stamps = np.arange(400) / 10
    arrivals = np.where((stamps > 15) & (stamps < 18), 18, stamps)
    due, playout = play(arrivals, stamps)
    assert np.allclose(due[360:], arrivals[360:], atol=0.16) and playout.timeout == SILENCE


@pytest.mark.parametrize("gap", [2, 5, 15])
def test_a_slow_camera_is_never_given_up(gap):
    playout = Playout()
    for arrival in (0, 0.01, gap, 2 * gap, 3 * gap, 4 * gap, 5 * gap):  # Many send the first picture twice.
        playout.schedule(arrival, None)
        assert gap < playout.timeout <= 2.5 * LONGEST_WAIT


@given(st.lists(st.one_of(st.none(), st.floats(-3, 3), st.floats(-1e9, 1e9)), min_size=130, max_size=130))
def test_wrong_timestamps_cost_little_delay_and_never_turn_time_back(stamps):
    arrivals = np.arange(130) / 10
    due, _ = play(arrivals, stamps)
    assert (np.diff(due) >= 0).all() and (due >= arrivals).all() and due[-1] - arrivals[-1] < 0.16
