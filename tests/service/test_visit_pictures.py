"""The pictures of visits in the hub's memory and on disk, without processes."""

import time

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from harness.support import wait_for
from streamd import events
from streamd.config.paths import data_dir
from streamd.config.schema import Config
from streamd.faces.crops import FaceCrop
from streamd.pipeline.context import ScenePicture
from streamd.pipeline.track_crop import TrackCrop
from streamd.service.hub.store_reader import Problems
from streamd.service.hub.store_sync import StoreSync
from streamd.service.hub.store_writer import PendingVisit, StoreWriter
from streamd.service.hub.visit_cache import KEEP_SECONDS, VisitCache
from streamd.service.people.corrections import assign_tracks
from streamd.service.publishing.clock import WallClock
from streamd.store.gallery import Gallery
from streamd.store.snapshots import Scene, Snapshots, VisitSnapshot
from tests.store.folders import execute, is_on_disk, released_folder, vector_of
from tests.store.visits import enrol, track_events, visit_event

ADA, BEN, STRANGER = range(3)


def jpeg(label, size=6000):
    return np.random.default_rng(list(label.encode())).bytes(size)


def scene(track, *others, rank=1.0):
    return ScenePicture(jpeg=jpeg(track), ranks={track: rank}, in_view=[track, *others])


def crop(track, who=STRANGER, quality=1.0):
    pixels = FaceCrop(np.frombuffer(jpeg(track, 4800), np.uint8).reshape(40, 40, 3), np.array([5.0, 5, 30, 30]))
    return replace(TrackCrop.of(track, pixels, "e", vector_of(who, 1).tobytes()), quality=quality)


def snapshot(visit, added):
    shown = Scene(jpeg=jpeg(visit), track=visit, rank=1, in_view={visit})
    return VisitSnapshot(visit=visit, tracks={visit: None}, merged=[], face_track=None, scene=shown, added=added)


class Hub:
    """Feeds a `StoreSync` as the hub's loop does."""

    def __init__(self, **settings):
        self.store = StoreSync(Config(**settings), WallClock())

    def see(self, *outputs):
        for output in outputs:
            self.store.observe(output, 0)

    def face(self, track, who, person=None, quality=1.0):
        start, identity, end = track_events(track, person)
        self.see(start, crop(track, who, quality), replace(identity, similarity=0.9 if person else 0.1), end)

    def visit(self, visit, person, *tracks):
        self.see(*(visit_event(kind, visit, person, tracks=list(tracks)) for kind in ("start", "end")))

    def held(self, kind):
        return {entry.ids[0] for entry in self.store.visits.visits() if getattr(entry, kind)}

    def remove(self, name):
        Gallery().remove(name)
        wait_for(lambda: self.store.news(0) and self.store.removed)

    def close(self):
        self.store.close(is_journalled=True)
        self.store.thread.join()


def test_a_visit_has_the_best_pictures_of_its_tracks_for_an_hour_after_its_end_and_nothing_is_stored():
    hub = Hub()
    for track, quality in (("far", 0.2), ("near", 0.9), ("blurred", 0.5)):
        hub.face(track, STRANGER, quality=quality)
    hub.see(scene("far", rank=1), scene("body", rank=3), scene("near", rank=2))
    hub.see(visit_event("start", "v", tracks=["far"]), visit_event("start", "part", tracks=["near", "body"]))
    hub.see(visit_event("end", "part", tracks=["near", "body"], merged_into="v"))
    hub.see(visit_event("update", "v", tracks=["far", "near", "body", "blurred"]))
    visits = hub.store.visits
    visits.sweep(9 * KEEP_SECONDS)
    assert visits.of("part") is visits.of("v")
    assert (visits.of("v").scene.jpeg, visits.of("v").face.track) == (jpeg("body"), "near")
    hub.see(visit_event("end", "v", tracks=["far", "near", "body", "blurred"]))
    visits.sweep(KEEP_SECONDS - 1)
    assert visits.face_of_track("near")
    visits.sweep(KEEP_SECONDS + 1)
    hub.close()
    assert visits.of("v") is None and visits.bytes == 0 and not (data_dir() / "snapshots.sqlite").exists()


def test_a_face_that_moves_to_another_visit_takes_its_pictures_along():
    hub = Hub()
    hub.face("wrong", STRANGER)
    hub.see(scene("wrong"), visit_event("start", "v", tracks=["body", "wrong"]))
    hub.see(visit_event("start", "w", tracks=["wrong"]), visit_event("update", "v", tracks=["body"]))
    hub.close()
    assert hub.held("scene") == hub.held("face") == {"w"}


TRACKS = st.sampled_from("abcdef")
VISITS = st.sampled_from("uvw")


@given(
    st.lists(
        st.builds(scene, TRACKS, TRACKS, rank=st.floats(0, 1))
        | st.builds(crop, TRACKS, quality=st.floats(0, 1))
        | st.builds(
            visit_event, st.just("update"), VISITS, st.sampled_from([None, "ada"]), tracks=st.lists(TRACKS, unique=True)
        )
        | st.builds(visit_event, st.just("end"), VISITS, merged_into=st.none() | VISITS, tracks=st.just([]))
        | st.just("remove"),
        min_size=20,
        max_size=60,
    )
)
def test_memory_stays_within_its_bound_and_is_all_given_back(story):
    cache = VisitCache(most_bytes=30_000)
    for step in story:
        match step:
            case ScenePicture():
                cache.keep_scene(step, 0)
            case TrackCrop():
                cache.keep_face(step, 0)
            case events.VisitEvent():
                cache.update(step, 0, 0)
            case _:
                cache.forget(frozenset(["ada"]))
        assert sum(entry.size() for entry in cache.visits()) <= cache.bytes <= 30_000
    for visit in "uvw":
        cache.update(visit_event("end", visit), 0, 0)
    cache.sweep(2 * KEEP_SECONDS)
    assert cache.bytes == 0 and not any(map(cache.face_of_track, "abcdef"))


def test_removal_erases_every_picture_that_shows_the_person_and_spares_the_others():
    ada, ben = enrol("Ada", ADA), enrol("Ben", BEN)
    hub = Hub(keep_snapshots_days=1)
    for track, who, person in [
        ("ada", ADA, ada),
        ("ada, turned", 7, None),
        ("ada, not recognised", ADA, None),
        ("ben", BEN, ben),
        ("ben 2", BEN, ben),
        ("ben 3", BEN, ben),
        ("stranger", STRANGER, None),
    ]:
        start, identity, end = track_events(track, person)
        hub.see(start, crop(track, who), replace(identity, similarity=0.1 if who == STRANGER else 0.4), end)
    hub.see(scene("ada"), scene("ada, not recognised"), scene("stranger", "ben 3"), scene("ben 3", "stranger"))
    hub.see(scene("ben", "her body"), scene("ben 2", "ada, not recognised"), scene("named later"))
    hub.see(visit_event("start", "hers", ada, tracks=["ada", "ada, turned", "her body"]))
    for track, person in [("ada, not recognised", None), ("ben", ben), ("ben 2", ben), ("ben 3", ben)]:
        hub.visit(track, person, track)
    hub.visit("stranger", None, "stranger")
    hub.visit("named later", None, "named later")
    everyone = ["hers", "ada, not recognised", "ben", "ben 2", "ben 3", "stranger", "named later"]
    wait_for(lambda: Snapshots().with_scene(everyone) == set(everyone) and Snapshots().of("stranger"))
    assign_tracks(["named later"], ada)
    faces = {track: Snapshots().of(track).jpeg for track in ("ada", "ada, turned", "ada, not recognised")}

    hub.remove("Ada")
    hub.face("ben 4", BEN, ben)
    hub.see(scene("her body", rank=9), scene("ben 4", "her body"))
    hub.visit("ben 4", ben, "ben 4")
    hub.see(visit_event("end", "hers", status="unclear", tracks=["ada", "ada, turned", "her body"]))
    hub.close()
    assert hub.held("scene") == Snapshots().with_scene([*everyone, "ben 4"]) == {"ben 3", "stranger"}
    assert hub.held("face") == {"ben", "ben 2", "ben 3", "ben 4", "stranger"}
    assert Snapshots().best_face("ben").origin == "ben" and is_on_disk(jpeg("stranger"))
    erased = [*faces.values(), *map(jpeg, ("ada", "ada, not recognised", "ben", "ben 2", "named later", "her body"))]
    assert not any(map(is_on_disk, erased))
    assert ada not in {event.person for event, _ in hub.store.recent_visits()}


def test_a_scene_that_waits_for_the_disk_is_not_stored_after_a_removal():
    enrol("Ada", ADA)
    writer = StoreWriter(Problems())
    writer.keep_visit(PendingVisit(snapshot=snapshot("before", time.time()), removed=frozenset()))
    Gallery().remove("Ada")
    writer.keep_visit(PendingVisit(snapshot=snapshot("after", time.time()), removed=Gallery().removed()))
    while writer.write_some():
        pass
    assert Snapshots().with_scene(["before", "after"]) == {"after"}


@pytest.mark.parametrize("is_upgrade", [False, True])
def test_scenes_expire_and_are_bounded_in_number(monkeypatch, is_upgrade):
    monkeypatch.setattr("streamd.store.snapshots.MOST_SCENES", 3)
    if is_upgrade:
        released_folder()
    snapshots = Snapshots()
    faces = execute("snapshots.sqlite", "SELECT * FROM snapshots") if is_upgrade else []
    for added, visit in enumerate("abcde", 1):
        snapshots.keep_visit(snapshot(visit, added))
    snapshots.sweep(older_than=0, removed=())
    assert snapshots.with_scene(list("abcde")) == set("cde")
    assert execute("snapshots.sqlite", "SELECT track FROM visit_tracks") == [("c",), ("d",), ("e",)]
    snapshots.sweep(older_than=4.5, removed=())
    assert execute("snapshots.sqlite", "SELECT visit FROM scenes UNION SELECT track FROM visit_tracks") == [("e",)]
    assert snapshots.scene("e") == jpeg("e") and execute("snapshots.sqlite", "SELECT * FROM snapshots") == faces
