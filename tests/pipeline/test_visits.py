"""Bodies and visits, with made-up people in front of the real loop."""

from collections import Counter
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from harness.actors import Actor, Host, walk
from streamd import events
from streamd.events import MOST_LISTED_TRACKS
from streamd.pipeline.context import ScenePicture
from streamd.visits import joiner

ADA = Actor(0)
BEN = Actor(1)
COURIER = Actor(5)
NEIGHBOUR = Actor(7)
with_and_without_bodies = pytest.mark.parametrize("bodies", [True, False])


def turned(actor, **fields):
    return replace(actor, face=None, **fields)


def come_and_go(host, actor, times=1):
    for _ in range(times):
        host.play(3, walk(actor, x=actor.x + 150)).wait(4)
    return host


@with_and_without_bodies
@pytest.mark.parametrize(("actor", "verdict"), [(ADA, "Ada"), (COURIER, "unknown")])
def test_someone_who_comes_and_goes_arrives_once(bodies, actor, verdict):
    host = come_and_go(Host(bodies=bodies), actor, times=4)
    assert len(host.of(events.TrackStart)) == 4
    assert host.announced() == [verdict]
    assert not host.of(events.VisitEnd)
    (end,) = host.wait(30).of(events.VisitEnd)
    assert end.duration == pytest.approx(24, abs=1)
    assert {event.track for event in host.of(events.TrackStart | events.BodyStart)} == set(end.tracks)


@with_and_without_bodies
def test_after_the_gap_it_is_another_visit(bodies):
    host = come_and_go(Host(bodies=bodies, gap=5), ADA).wait(3)
    assert come_and_go(host, ADA).visits() == ["Ada", "Ada"]


@with_and_without_bodies
def test_people_who_follow_each_other_in_the_same_clothes_are_told_apart(bodies):
    host = Host(bodies=bodies)
    for actor in (COURIER, ADA, NEIGHBOUR, BEN, COURIER):
        host.play(3, walk(replace(actor, clothes=2), x=130)).wait(1)
    assert host.visits() == ["unknown", "Ada", "unknown", "Ben"]


def test_a_visit_spans_cameras():
    host = come_and_go(Host(cameras=("door", "hall")), COURIER).play(3, hall=[walk(COURIER, x=300)])
    assert host.visits() == ["unknown"]
    assert host.of(events.VisitEnd)[0].cameras == ["door", "hall"]


def test_someone_who_shows_no_face_is_an_unclear_visit_with_a_picture():
    host = come_and_go(Host(), turned(COURIER))
    (start,) = host.of(events.VisitStart)
    assert (start.status, start.reason) == ("unclear", "no face was seen")
    assert not host.of(events.TrackStart | events.Identity)
    assert any(isinstance(output, ScenePicture) and start.tracks[0] in output.ranks for output in host.outputs)


def test_people_without_a_face_are_joined_by_place_and_clothes():
    host = Host().play(3, walk(turned(COURIER), x=400)).wait(15)
    host.play(3, walk(turned(COURIER, x=400), x=100)).wait(5)
    assert host.announced() == ["unclear"]
    host.play(3, walk(turned(NEIGHBOUR), x=200)).wait(5)
    host.play(3, walk(turned(NEIGHBOUR, x=520), x=400))
    assert host.visits() == ["unclear"] * 3


def test_a_resident_who_walks_up_is_announced_by_name_only():
    far = replace(ADA, height=100)
    host = Host().play(6, walk(turned(far), height=150))
    host.play(5, walk(replace(far, face="too small", height=150), height=230)).play(2, walk(ADA, x=130))
    assert host.announced() == ["Ada"]
    assert host.visits() == ["Ada"]


def test_a_long_faceless_stay_gets_its_name_in_an_update():
    host = Host().play(12, walk(turned(ADA), x=300)).play(2, walk(replace(ADA, x=300), x=330))
    assert host.announced() == ["unclear"]
    assert host.visits() == ["Ada"]


def test_a_faceless_stay_that_turns_out_to_be_part_of_an_open_visit_is_merged():
    host = come_and_go(Host(gap=60), ADA).wait(12)
    host.play(12, walk(turned(ADA), x=300)).play(2, walk(replace(ADA, x=300), x=330))
    assert host.announced() == ["Ada", "unclear"]
    assert host.of(events.VisitEnd)[0].merged_into == host.of(events.VisitStart)[0].visit
    assert host.visits() == ["Ada"]


def test_the_name_stays_with_a_body_that_turns_away():
    host = Host(gap=5).play(2, walk(ADA, x=150)).play(20, walk(turned(ADA, x=150), x=400))
    assert host.body_names() == ["Ada"]
    assert host.of(events.VisitEvent)[-1].in_view
    assert host.visits() == ["Ada"]


def test_someone_who_sits_still_costs_no_look_and_stays_though_the_detector_misses_them():
    host = Host(gap=5).play(2, walk(ADA, x=150)).play(1, turned(ADA, x=150))
    looks = host.looks
    host.play(60, turned(ADA, x=150, is_found=False))
    assert host.looks == looks
    host.play(6, turned(ADA, x=150, is_found=False), walk(replace(BEN, x=400, is_found=False, face=None), x=500))
    assert host.looks > looks
    assert host.body_names() == ["Ada"]
    assert not host.of(events.VisitEnd)
    assert [end.cause for end in host.wait(4).of(events.BodyEnd)] == ["lost"]


def test_after_two_bodies_cross_neither_has_a_name_until_a_face_shows():
    twin = replace(COURIER, clothes=0, x=400)
    host = Host().play(2, walk(ADA, x=130), walk(turned(twin), x=370))
    assert host.body_names() == ["Ada", None]
    host.play(4, walk(turned(ADA, x=130), x=370), walk(turned(twin, x=370), x=130))
    assert host.body_names() == [None, None]
    host.play(2, walk(replace(ADA, x=370), x=400), walk(turned(twin, x=130), x=100))
    assert host.body_names() == [None, "Ada"]
    assert sorted(host.visits()) == ["Ada", "unclear"]


def test_a_faceless_newcomer_in_a_residents_place_gets_no_name():
    host = Host(gap=5).play(2, walk(ADA, x=150)).wait(2)
    host.play(20, walk(turned(COURIER, clothes=0, x=150), x=300))
    assert host.body_names() == [None]
    assert host.visits() == ["Ada", "unclear"]


@with_and_without_bodies
@pytest.mark.parametrize("poster", [replace(BEN, x=300), replace(NEIGHBOUR, x=300, has_body=False)])
def test_a_poster_is_no_visit_whoever_passes_and_whatever_the_light(bodies, poster):
    host = Host(bodies=bodies, fixtures=[poster]).wait(8)
    host.play(5, walk(replace(ADA, y=110), x=500)).wait(5)
    for host.light in (0.05, 1):
        host.wait(6)
    assert host.of(events.TrackStart)
    assert host.visits() == ["Ada"]


def test_a_residents_visit_neither_begins_with_their_portrait_nor_lasts_as_long():
    host = Host(gap=5, fixtures=[replace(ADA, x=500, has_body=False)]).wait(20)
    (end,) = come_and_go(host, ADA).wait(10).of(events.VisitEnd)
    assert end.duration < 4 and host.of(events.TrackStart)[0].track not in end.tracks


def test_a_face_on_a_shirt_is_no_stranger():
    on_shirt = replace(NEIGHBOUR, has_body=False, y=150)
    host = Host().play(6, walk(ADA, x=300), walk(on_shirt, x=300))
    assert [event.status for event in host.of(events.Identity)] == ["known", "unknown"]
    assert host.visits() == ["Ada"]


def test_an_arm_that_is_found_apart_is_no_visitor_but_a_companion_is():
    arm = turned(NEIGHBOUR, x=275, y=110, height=100)
    host = Host().play(2, walk(ADA, x=250)).play(1.6, walk(replace(ADA, x=250), x=330), walk(arm, x=360)).wait(5)
    assert (len(host.of(events.BodyStart)), host.announced()) == (2, ["Ada"])
    assert host.play(5, walk(ADA, x=300), walk(replace(arm, x=130), x=330)).visits() == ["Ada", "unclear"]


def test_a_face_whose_body_is_not_found_is_still_a_visit():
    assert come_and_go(Host(), replace(COURIER, is_found=False)).visits() == ["unknown"]


def test_a_zone_on_the_ground_counts():
    host = Host(zones={"step": [(0.4, 0.75), (1, 0.75), (1, 1), (0.4, 1)]}).play(4, walk(ADA, x=400))
    assert host.of(events.VisitStart)[0].zones == []
    assert host.of(events.VisitEvent)[-1].zones == ["step"]


@pytest.mark.parametrize(
    ("actor", "person", "after"), [(ADA, None, "unknown"), (COURIER, "1", "known"), (turned(COURIER), "1", "known")]
)
def test_a_correction_reaches_the_open_visit(actor, person, after):
    host = come_and_go(Host(), actor, times=1 + bool(actor.face))
    for track in host.of(events.VisitEvent)[-1].tracks:
        host.tell(events.TrackCorrected(track=track, status=after, name=None, person=person, was=None))
    last = host.wait(1).of(events.VisitEvent)[-1]
    assert (last.status, last.person) == (after, person)
    assert len(host.of(events.VisitStart)) == 1


def test_a_removed_person_leaves_no_name_or_embedding():
    host = come_and_go(Host(), ADA)
    host.tell(events.PersonRemoved(person="0"))
    assert host.wait(1).visits() == ["unclear"]
    assert host.of(events.VisitEnd)[0].person is None


def test_merged_people_have_one_visit():
    host = come_and_go(come_and_go(Host(), ADA), BEN)
    host.tell(events.PersonMerged(person="0", name="Ada", merged="1"))
    assert host.wait(1).visits() == ["Ada"]


def test_a_long_stay_and_a_long_queue_take_bounded_memory(monkeypatch):
    monkeypatch.setattr(joiner, "MOST_VISITS", 5)
    host = Host(bodies=False, gap=10_000)
    for number in range(MOST_LISTED_TRACKS + 5):
        host.play(0.8, walk(ADA, x=140), walk(Actor(2 + number % 20, x=400), x=440)).wait(2.6)
    assert len(host.joiner._visits) <= 6 and len(host.joiner._members) < 25
    assert max(len(event.tracks) for event in host.of(events.VisitEvent)) == MOST_LISTED_TRACKS + 1


moves = st.builds(
    lambda who, x, to, face, is_found: walk(Actor(who, x=x, face=face, is_found=is_found, clothes=who % 2), x=to),
    st.integers(0, 4),
    st.integers(0, 540),
    st.integers(0, 540),
    st.sampled_from(["clear", "clear", None, "blurred"]),
    st.booleans(),
)


@settings(max_examples=25)
@given(st.lists(st.tuples(st.integers(1, 5), st.lists(moves, max_size=3, unique_by=lambda m: m[0].who)), max_size=8))
def test_every_visit_starts_once_ends_once_and_holds_one_name(script):
    host = Host(gap=4)
    for seconds, scene in script:
        host.play(seconds, *scene)
    host.close()
    life = {}
    for event in host.of(events.VisitEvent):
        life[event.visit] = life.get(event.visit, "") + type(event).__name__[5]
        assert event.tracks and event.cameras
    assert all(letters == "S" + "U" * (len(letters) - 2) + "E" for letters in life.values())
    assert Counter(e.track for e in host.of(events.BodyStart)) == Counter(e.track for e in host.of(events.BodyEnd))
    people = {end.track: end.person for end in host.of(events.TrackEnd) if end.person}
    for end in host.of(events.VisitEnd):
        assert end.duration >= 0
        assert {people[track] for track in end.tracks if track in people} <= {end.person}
    assert not (host.joiner._members or host.joiner._visits or host.joiner._visit_of)


def sway(host, actor, seconds, *others):
    for _ in range(seconds):
        host.play(0.5, walk(actor, x=actor.x + 10), *others)
        host.play(0.5, walk(replace(actor, x=actor.x + 10), x=actor.x), *others)
    return host


@pytest.mark.parametrize("actor", [ADA, turned(ADA)])
def test_someone_who_stays_in_place_is_looked_at_less_often_until_they_walk(actor):
    host = sway(Host().wait(3), actor, 3)
    before = host.looks
    assert sway(host, actor, 12).looks - before == pytest.approx(10, abs=2)
    before = host.looks
    assert host.play(4, walk(actor, x=500)).looks - before >= 9
    assert len(host.of(events.BodyStart)) == 1


def test_a_newcomer_beside_someone_who_stays_in_place_is_found_at_once():
    host = sway(Host().wait(3), ADA, 4)
    sway(host, ADA, 1, turned(COURIER, x=400))
    assert len(host.of(events.BodyStart)) == 2
