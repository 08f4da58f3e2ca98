"""Tracks are grouped by person. The faces here are made-up vectors."""

from functools import cache

import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from streamd.faces.cohort import unit
from streamd.faces.embedder import Embedder
from streamd.search.found import FoundTrack
from streamd.search.grouping import group_tracks
from streamd.search.positions import position
from streamd.search.results import results_of


@cache
def embedder():
    return Embedder("builtin")


def track(number, mixture, start=None, views=3, **fields):
    """`mixture` says how much of each person's face is in it."""
    size = len(embedder().calibration.cohort[0])
    faces = np.linalg.qr(np.random.default_rng(0).normal(size=(size, size)))[0]
    face = sum(weight * faces[person] for person, weight in mixture.items())
    vectors = unit(face + np.random.default_rng(number).normal(0, 0.3 / size**0.5, (views, size)))
    start = 100.0 * number if start is None else start
    return FoundTrack(file="a", track=str(number), start=start, end=start + 2, views=vectors, is_small=False, **fields)


def summary(tracks, names=None):
    results = results_of(tracks, names=names or {}, labels={}, embedder=embedder(), sought=False)
    return {result.title: [each.tracks for each in result.event.appearances] for result in results}


@given(st.lists(st.integers(0, 7), max_size=60))
def test_each_person_gets_one_group(people):
    groups = group_tracks([track(number, {person: 1}) for number, person in enumerate(people)], embedder())
    expected = {tuple(str(number) for number, other in enumerate(people) if other == person) for person in people}
    assert sorted(tuple(each.track for each in group.tracks) for group in groups) == sorted(expected)


def test_faces_in_view_at_once_must_be_more_alike_to_be_one_person():
    def merged(likeness, start):
        return len(group_tracks([track(0, {0: 1}), track(1, {0: likeness, 1: 1}, start)], embedder())) == 1

    least = next(likeness for likeness in np.arange(0, 2, 0.02) if merged(likeness, start=100))
    assert not merged(least, start=0.5) and merged(3 * least, start=0.5)
    assert "stranger 2 (may be stranger 1)" in summary([track(0, {0: 1}), track(1, {0: least - 0.02, 1: 1})])


def test_a_track_that_is_like_a_named_one_gets_no_name_and_is_not_counted():
    tracks = [
        track(0, {0: 1}, person="p", status="known"),
        track(1, {0: 1}),
        track(2, {1: 1}),
        track(3, {1: 1}, start=204),
        track(4, {1: 1}),
        track(5, {2: 1}, views=2),
        FoundTrack(file="a", track="blurred", start=900, end=901),
    ]
    assert summary(tracks, {"p": "Ada"}) == {
        "Ada": [["0"]],
        "stranger 1": [["2", "3"], ["4"]],
        "not sure who": [["1"], ["5"], ["blurred"]],
    }


def test_positions_are_written_as_players_show_them():
    assert list(map(position, (0, 59.96, 125.3, 3725.3))) == ["0:00.0", "1:00.0", "2:05.3", "1:02:05.3"]
