"""Presence and counts, from made-up visits and scenes."""

import pytest

from streamd.bridges.presence import PeopleCount, Presence, Whereabouts, people_in
from streamd.events import Detections, FrameInfo, SeenBody, SeenFace, SeenObject

GAP = 120
PARCEL = SeenObject(name="Parcel", object="p", corners=[], box=[0] * 4, inliers=9, pose=None, track="o", zones=["mat"])


def face(x, y, track="f"):
    return SeenFace(box=[x, y, 20, 20], score=1, landmarks=None, pose=None, track=track, name=None, person=None)


def body(x, zones=()):
    return SeenBody(box=[x, 50, 60, 180], score=1, track="b", name=None, person=None, zones=list(zones))


def scene(faces=(), bodies=(), objects=()):
    frame = FrameInfo(index=0, pts=0, width=640, height=480)
    return Detections(frame=frame, faces=list(faces), bodies=list(bodies), objects=list(objects))


def visit(kind, person="ada", **fields):
    event = {"type": f"visit.{kind}", "visit": "1", "person": person, "cameras": ["door"], "zones": [], "tracks": []}
    return event | {"time": GAP, "started": 0, "duration": 0, "interrupted": False, "merged_into": None} | fields


@pytest.mark.parametrize(
    ("faces", "bodies", "count"),
    [
        ([face(20, 55)], [], 1),
        ([face(20, 55)], [body(0)], 1),
        ([face(20, 35)], [body(0)], 1),
        ([face(300, 55)], [body(0)], 2),
        ([face(5, 55), face(35, 60)], [body(0)], 2),
        ([face(25, 55), face(40, 60)], [body(0), body(20)], 2),
        ([face(20, 55), face(20, 150, "print"), face(300, 55, "poster")], [body(0)], 1),
    ],
)
def test_nobody_is_counted_twice(faces, bodies, count):
    assert len(people_in(scene(faces, bodies), {"f"})) == count


def test_a_count_rises_at_once_outlasts_a_miss_and_is_not_zero_at_first():
    presence = Presence()
    steps = [
        (0, [], None, None), (1, [body(100)], 1, None), (20, [], 0, 0), (21, [body(0, ["mat"]), body(100)], 2, 1),
        (22, [body(100)], 2, 1), (24, [body(100)], 1, 0),
    ]  # fmt: skip
    for now, bodies, total, on_mat in steps:
        presence.see({"door": scene(bodies=bodies)}, [], now)
        assert presence.count("door", ["mat"], now) == PeopleCount(total=total, zones={"mat": on_mat})


def test_a_person_is_present_during_their_visit_and_through_a_restart():
    presence = Presence()

    def present(now, *events):
        for event in events:
            presence.observe(event, GAP, now)
        presence.see({}, [], now)
        return list(presence.people(lambda person: person))

    assert present(0, visit("start")) == ["ada"]
    assert present(1, visit("update", "bob")) == ["bob"]
    assert present(2, visit("end", "bob")) == []
    assert present(3, visit("start"), visit("end", interrupted=True)) == ["ada"]
    assert present(60) == []
    present(61, visit("start"))
    presence.restart([], 62)
    assert (present(63), present(120)) == (["ada"], [])


def test_an_object_is_present_while_hidden_or_its_camera_is_offline_but_not_once_taken():
    presence = Presence()

    def present(now, objects=(), offline=()):
        presence.see({"door": scene(objects=objects)}, offline, now)
        return presence.objects()

    there = {"p": Whereabouts(cameras=["door"], zones=["mat"])}
    assert present(0, [PARCEL]) == present(30) == present(1000, offline=["door"]) == present(1030) == there
    assert present(1100) == {}
    present(1101, [PARCEL])
    presence.observe({"type": "track.end", "cause": "taken", "object": "p", "camera": "door"}, GAP, 1102)
    assert present(1102) == {}
