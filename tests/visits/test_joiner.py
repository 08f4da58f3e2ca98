"""The joiner under any order of events that cameras and users could cause."""

import random
from itertools import count

import numpy as np
import pytest
from msgspec.structs import replace

from streamd import events
from streamd.faces.cohort import Embeddings
from streamd.visits.joiner import VisitJoiner
from streamd.visits.track_details import BestViews, TrackDetails

PEOPLE = "a", "b", "c"
VIEWS = [
    BestViews(
        embeddings=[Embeddings(vector[None], 0 * vector[None]).to_bytes()],
        surely_same=0.5,
        likely_same=0.4,
        maybe_same=0.2,
    )
    for vector in np.eye(4, dtype=np.float32)
]


def happenings(rng, steps):
    """Yield events and details, each with its camera, and then the end of every track."""
    ids = map("t{}".format, count())
    faces = {}
    bodies = {}

    def details(track, **more):
        box = rng.choice([0, 40, 500]), 0, 50, 50
        return TrackDetails(track=track, box=box, zones=[], is_approaching=rng.random() < 0.1, **more)

    def end(track):
        if track in bodies:
            return events.BodyEnd(track=track, duration=rng.uniform(0, 9), cause="lost"), bodies.pop(track)
        return events.TrackEnd(track, "unclear", None, None, rng.uniform(0, 9)), faces.pop(track)

    for _ in range(steps):
        camera = rng.choice("xy")
        face = rng.choice([None, *faces])
        body = rng.choice([None, *bodies])
        person = rng.choice([None, None, *PEOPLE])
        match rng.randrange(12):
            case 0:
                faces[track := next(ids)] = camera
                yield events.TrackStart(track, [0, 0, 50, 50], None), camera
            case 1:
                bodies[track := next(ids)] = camera
                yield events.BodyStart(track=track, box=[0, 0, 50, 50], pts=None), camera
                yield details(track), camera
            case 2 | 3 | 4 if face:
                linked = body if bodies.get(body) == faces[face] else None
                views = rng.choice([None, *VIEWS])
                yield details(face, body=linked, views=views, is_part=rng.random() < 0.1), faces[face]
            case 5 if body:
                yield details(body, is_doubted=rng.random() < 0.5), bodies[body]
            case 6 | 7 if face:
                status = "known" if person else rng.choice(["unknown", "unclear"])
                yield events.Identity(face, status, None, person), faces[face]
            case 8 | 9 if face or body:
                yield end(rng.choice([track for track in (face, body) if track]))
            case 10 if rng.random() < 0.3 and (face or body):
                yield events.TrackCorrected(face or body, "known" if person else "unknown", None, person, None), None
            case 11 if rng.random() < 0.1 and person:
                yield rng.choice([events.PersonRemoved(person), events.PersonMerged("a", None, person)]), None
    yield from map(end, [*faces, *bodies])


def test_each_visit_starts_and_ends_once_and_nobody_has_two_at_a_time():
    for seed in range(150):
        rng = random.Random(seed)
        joiner = VisitJoiner(map(str, count()), gap=rng.choice([1, 20]))
        now = 0
        present = {}
        ended = set()
        for output, camera in [*happenings(rng, 300), (None, None)]:
            joiner.observe(output, camera, now)
            if output and rng.random() < 0.4:
                continue
            now += rng.choice([0.2, 0.2, 3])
            for event, _ in joiner.settle(now, {}) if output else joiner.close(now, {}):
                assert event.visit not in ended, seed
                assert isinstance(event, events.VisitStart) == (event.visit not in present), seed
                assert event.tracks and event.cameras, seed
                present[event.visit] = event.person
                if isinstance(event, events.VisitEnd):
                    assert event.duration >= 0 and event.merged_into not in ended, seed
                    ended.add(event.visit)
                    del present[event.visit]
            named = [person for person in present.values() if person]
            assert len(named) == len(set(named)), seed
        assert not (present or joiner._members or joiner._visits), seed


@pytest.mark.parametrize(("extras", "visits"), [((0, 0), 1), ((0, 0.2), 1), ((0.2, 0.2), 2)])
def test_two_turned_strangers_must_be_more_alike_to_share_a_visit(extras, visits):
    joiner = VisitJoiner(map(str, count()), gap=20)
    started = []
    for camera, vector, extra in zip("xy", np.float32([[1, 0], [0.55, 0.835]]), extras, strict=True):
        packed = Embeddings(vector[None], 0 * vector[None]).to_bytes()
        views = replace(VIEWS[0], embeddings=[packed], turned_extra=extra)
        for output in (
            events.TrackStart(camera, [0, 0, 50, 50], None),
            TrackDetails(track=camera, box=(0, 0, 50, 50), zones=[], is_approaching=False, views=views),
            events.Identity(camera, "unknown", None, None),
        ):
            joiner.observe(output, camera, 0)
        started += [event for event, _ in joiner.settle(5, {}) if isinstance(event, events.VisitStart)]
    assert len(started) == visits
