"""Tracks and identities, on a clock of our own and with faces that are just numbers."""

from dataclasses import dataclass
from itertools import count

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from streamd.capture.frame import array_frame
from streamd.config.schema import Camera
from streamd.events import Detections, Identity, TrackEnd, TrackStart
from streamd.faces.calibration import Thresholds
from streamd.faces.cohort import Cohort
from streamd.faces.face import Confidence, Face
from streamd.faces.matching import Index
from streamd.faces.quality import Appearance
from streamd.pipeline.context import Context
from streamd.pipeline.jobs import EmbedResult, ScanResult, ScanWork
from streamd.pipeline.loop import CameraLoop
from streamd.tracking.tracker import Sighting

ADA, BEN, STRANGER, NOISE, *OTHERS = np.eye(700, dtype=np.float32)
NO_COHORT = Cohort(np.empty((0, 0)))
THRESHOLDS = Thresholds(
    name=0.55, near_miss=0.3, margin=0.05, same_track=0.45, other_track=0.4, surely_other_track=0.2, most_common=1
)
"""A vote needs a cosine of 0.5."""


def blend(a, b, share):
    return np.float32(share) * a + np.float32(np.sqrt(1 - share**2)) * b


@dataclass
class Seen:
    vector: np.ndarray
    x: float = 100
    size: float = 80
    appearance: int = 0
    reject_reason: str | None = None
    score: float = 0.99
    y: float = 100


PICTURES = [np.full((500, 1000), level, np.uint8) for level in (60, 180)]


class Scene:
    """Drives a loop as the daemon does, with a worker that has time for a scan and an embedding job a frame."""

    def __init__(self, rate=10):
        self.rate = rate
        self.index = Index(1, ["a", "b"], np.arange(2), np.array([11, 12]), np.array([ADA, BEN]))
        self.loop = CameraLoop(Context(track_ids=map(str, count())), paced=True)
        self.loop.configure(Camera("scene", search_fps=1000))
        self.change(version=1, names={"a": "Ada", "b": "Ben"})
        self.events, self.frames, self.embeddings = [], 0, 0

    def change(self, **roster):
        self.loop.set_roster(replace(self.loop.context.roster, **roster))
        return self.loop.take_outputs()

    def show(self, *faces, frames=1, moved=True):
        sightings = [self._sighting(face) for face in faces]
        vectors = {sighting.face: face.vector for sighting, face in zip(sightings, faces, strict=True)}
        for _ in range(frames):
            now, self.frames = self.frames / self.rate, self.frames + 1
            self.loop.offer(array_frame(PICTURES[self.frames % 2 * moved], self.frames, now, now))
            for _ in range(2):
                if plan := next(self.loop.plans("faces"), None):
                    job = self.loop.start("faces", plan)
                    scanned = ScanResult(sightings=sightings, confidence=Confidence(0.5, 0.9, 0.999))
                    self.loop.finish("faces", job, scanned if plan.work_type is ScanWork else self._embed(vectors))
                    self.events += self.loop.take_outputs()
        return self

    def _embed(self, vectors):
        views = [NO_COHORT.locate(vectors[view.sighting.face][None]) for view in self.loop.faces._naming.asked]
        self.embeddings += len(views)
        return EmbedResult(
            matches=[self.index.match(view, NO_COHORT, THRESHOLDS) for view in views],
            embeddings=[view.to_bytes() for view in views],
            embedder="",
            thresholds=THRESHOLDS,
            gallery_version=self.loop.context.roster.version,
        )

    def _sighting(self, seen):
        common, own = (
            np.random.default_rng(seed).normal(0, 20, 256) for seed in (seen.appearance // 1000, [1, seen.appearance])
        )
        thumbnail = (1.5 * common + own).clip(-127, 127).astype(np.int8).tobytes()
        face = Face((seen.x, seen.y, seen.size, seen.size), seen.score, ((0, 0),) * 5, (0, 0, 0))
        return Sighting(face, Appearance(0.5, 20, thumbnail), seen.reject_reason)

    def of(self, kind):
        return [event for event in self.events if isinstance(event, kind)]

    def names(self):
        """For each frame, the name on its one face."""
        return [event.faces[0].name for event in self.of(Detections) if event.faces]

    def verdicts(self):
        self.loop.close()
        self.events += self.loop.take_outputs()
        return [(event.track, event.name or event.status) for event in self.of(Identity)]


def test_a_resident_is_named_once_with_the_photo_that_matched():
    scene = Scene().show(Seen(ADA), frames=30)
    assert scene.verdicts() == [("0", "Ada")]
    assert (scene.of(Identity)[0].photo, scene.of(TrackEnd)[0].person, scene.of(TrackEnd)[0].duration) == (11, "a", 2.9)


def test_a_courier_gets_one_unknown_and_not_the_nearest_name():
    scene = Scene()
    for frame in range(300):
        scene.show(Seen(blend(ADA, STRANGER, 0.25), appearance=frame))
    assert scene.verdicts() == [("0", "unknown")]
    assert scene.of(Identity)[0].reason == "below the threshold"


@pytest.mark.parametrize("lucky", [1, 2])
def test_lucky_views_after_ten_misses_give_no_name(lucky):
    scene, looks = Scene(), count()
    for embeddings, share in ((10, 0.25), (10 + lucky, 0.6), (20, 0.25)):
        while scene.embeddings < embeddings:
            scene.show(Seen(blend(ADA, STRANGER, share), appearance=next(looks)))
    assert scene.verdicts() == [("0", "unknown")]


def test_someone_who_walks_up_is_named_and_never_called_unknown():
    scene = Scene()
    for frame in range(70):
        size = 16 * 1.025**frame
        scene.show(
            Seen(
                blend(ADA, NOISE, size / 130),
                size=size,
                appearance=frame,
                reject_reason="too small" * (size < 26) or None,
            )
        )
    assert scene.verdicts() == [("0", "Ada")]


def test_a_face_between_two_relatives_gets_no_name():
    scene = Scene().show(Seen(blend(ADA, BEN, 0.72)), frames=40)
    assert scene.verdicts() == [("0", "unclear")]
    assert scene.of(Identity)[0].reason == "too like someone else"


@pytest.mark.parametrize("reason", ["too small", "blurred", "turned away"])
def test_a_poor_view_is_never_embedded_and_says_why(reason):
    scene = Scene().show(Seen(ADA, reject_reason=reason), frames=70)
    assert [(e.status, e.reason) for e in scene.of(Identity)] == [("unclear", reason)]
    assert scene.embeddings == 0


def test_a_poster_is_reported_once_and_then_costs_two_looks_a_second():
    scene = Scene().show(Seen(STRANGER), frames=600, moved=False)
    assert scene.verdicts() == [("0", "unknown")]
    assert scene.embeddings == 3 and len(scene.of(Detections)) < 130


def test_a_short_occlusion_keeps_the_track_and_a_long_one_ends_it():
    scene = Scene().show(Seen(ADA), frames=10).show(frames=10).show(Seen(ADA, x=130), frames=10)
    assert len(scene.of(TrackStart)) == 1 and scene.of(Detections)[-1].faces[0].name == "Ada"
    assert len(scene.show(frames=25).of(TrackEnd)) == 1


def test_one_doubtful_sighting_starts_no_track():
    assert Scene().show(Seen(ADA, score=0.95)).show(Seen(ADA, score=0.6), frames=20).of(TrackStart) == []


@pytest.mark.parametrize("gap", [0, 8])
@pytest.mark.parametrize("likeness", [0, 0.25])
def test_a_stranger_who_takes_a_residents_place_never_wears_the_name(gap, likeness):
    scene = Scene().show(Seen(ADA), frames=20).show(frames=gap)
    before = len(scene.of(Detections))
    scene.show(Seen(blend(ADA, STRANGER, likeness), appearance=5000), frames=60)
    assert {face.name for event in scene.of(Detections)[before:] for face in event.faces} == {None}
    assert scene.verdicts() == [("0", "Ada"), ("1", "unknown")]


@pytest.mark.parametrize("turn_back", [False, True])
def test_names_do_not_swap_when_two_people_cross(turn_back):
    scene = Scene()
    for frame in range(41):
        offset = 12 * (abs(frame - 20) if turn_back else 20 - frame)
        faces = [Seen(ADA, 400 - offset), Seen(BEN, 401 + offset)]  # they look alike to the tracker
        scene.show(*faces[: 1 if abs(offset) < 30 else 2])
        for face in scene.of(Detections)[-1].faces:
            assert face.name in (None, "Ada" if face.box[0] == faces[0].x else "Ben")
    assert {face.name for face in scene.of(Detections)[-1].faces} == {"Ada", "Ben"}


def test_a_removed_person_loses_the_name_at_once():
    scene = Scene().show(Seen(ADA), frames=10)
    assert [event.name for event in scene.change(version=2, names={"b": "Ben"})] == [None]
    before = len(scene.events)
    scene.show(Seen(ADA), frames=20).verdicts()  # workers may still match against the old gallery
    assert "Ada" not in repr(scene.events[before:])


def test_a_near_miss_is_unclear_and_never_unknown():
    scene = Scene()
    for frame in range(160):
        scene.show(Seen(blend(ADA, NOISE, 0.42 if frame < 60 else 0.6), appearance=frame))
    assert scene.verdicts() == [("0", "unclear"), ("0", "Ada")]
    assert scene.of(Identity)[0].reason == "just below the threshold"


@given(st.lists(st.tuples(st.integers(0, 4), st.integers(0, 19), st.integers(15, 30)), min_size=2, max_size=6))
def test_people_who_follow_one_another_each_get_a_track_and_their_own_verdict(queue):
    people = [(ADA, "Ada"), (BEN, "Ben"), *((vector, "unknown") for vector in OTHERS[:3])]
    scene = Scene()
    wanted = []
    for number, (who, gap, frames) in enumerate(queue):
        if number and who == queue[number - 1][0]:
            continue
        vector, verdict = people[who]
        before = len(scene.show(frames=gap).names())
        assert set(scene.show(Seen(vector, appearance=1000 * who), frames=frames).names()[before:]) <= {None, verdict}
        wanted.append(verdict)
    assert scene.verdicts() == [(str(track), verdict) for track, verdict in enumerate(wanted)]


@pytest.mark.parametrize("frames", [5, 20, 60])
def test_a_dissolve_does_not_lead_the_name_to_a_stranger(frames):
    scene = Scene().show(Seen(ADA), frames=20)
    for step, angle in enumerate(np.linspace(0, np.pi / 2, frames)):
        scene.show(Seen(blend(ADA, STRANGER, np.cos(angle)), appearance=step))
    scene.show(Seen(STRANGER, appearance=frames), frames=30)
    assert set(scene.names()[-20:]) == {None}
    assert scene.verdicts() == [("0", "Ada"), ("1", "unknown")]


def test_a_name_leaves_a_face_that_no_view_can_confirm():
    scene = Scene().show(Seen(ADA), frames=20).show(Seen(NOISE, appearance=1, reject_reason="blurred"), frames=12)
    assert set(scene.names()[-4:]) == {None}
    assert scene.show(Seen(ADA), frames=10).names()[-1] == "Ada"
    assert scene.verdicts() == [("0", "Ada")]


def test_a_newcomer_who_never_shows_a_good_view_gets_a_track_all_the_same():
    scene = Scene().show(Seen(ADA), frames=20).show(Seen(STRANGER, appearance=5000, reject_reason="blurred"), frames=70)
    assert scene.verdicts() == [("0", "Ada"), ("1", "unclear")]
    assert scene.of(TrackEnd)[0].duration == 2


def test_good_views_that_miss_withdraw_a_name():
    scene = Scene().show(Seen(blend(ADA, STRANGER, 0.55)), frames=10)
    for frame in range(60):
        scene.show(Seen(blend(ADA, STRANGER, 0.2), appearance=frame))
    assert scene.verdicts()[:2] == [("0", "Ada"), ("0", "unclear")]
    assert scene.of(TrackEnd)[0].name is None


@pytest.mark.parametrize("reject_reason", [None, "turned away"])
def test_a_residents_label_does_not_flicker_when_their_looks_change(reject_reason):
    scene = Scene().show(Seen(ADA), frames=5)
    for frame in range(100):
        scene.show(Seen(blend(ADA, NOISE, 0.8), appearance=1000 * (frame // 3), reject_reason=reject_reason))
    assert set(scene.names()[3:]) == {"Ada"}


def test_one_name_stands_on_one_face():
    look_alike = Seen(blend(ADA, STRANGER, 0.7), x=600)
    scene = Scene().show(look_alike, frames=10).show(Seen(ADA), look_alike, frames=10).show(look_alike, frames=60)
    assert all(sum(face.name == "Ada" for face in event.faces) <= 1 for event in scene.of(Detections))
    assert scene.verdicts() == [("0", "Ada"), ("0", "unclear"), ("1", "Ada")]
    assert scene.of(Identity)[1].reason == "another face matches better"


@pytest.mark.parametrize("rate", [1, 0.2])
def test_a_walker_on_a_slow_camera_is_one_track_and_the_next_is_another(rate):
    scene = Scene(rate)
    for step in range(4):
        scene.show(Seen(ADA, x=100 + 250 * step, appearance=1000 * step))
    scene.show(Seen(STRANGER, x=850, appearance=9000))
    assert dict(scene.verdicts()) == {"0": "Ada", "1": "unknown"}


def crowd(size):
    scene = Scene()
    people = [str(number) for number in range(size)]
    scene.change(names=dict(zip(people, people, strict=True)))
    scene.index = Index(1, people, np.arange(size), np.arange(size), np.array(OTHERS[:size]))
    return scene, [
        Seen(OTHERS[n], x=30 * (n % 30), y=24 * (n // 30), size=20, appearance=1000 * n) for n in range(size)
    ]


def test_in_a_crowd_each_face_is_finished_in_turn():
    scene, faces = crowd(120)
    assert len(scene.show(*faces, frames=3).of(Identity)) == 32
    assert len(scene.show(*faces, frames=7).of(Identity)) == 120
    assert scene.loop.faces.overload() is None


def test_a_crowd_that_cannot_be_recognised_in_time_is_reported():
    scene, faces = crowd(300)
    scene.rate = 1
    assert "more faces than" in scene.show(*faces, frames=8).loop.faces.overload()
    assert len(scene.of(Identity)) >= 96


def test_deleting_the_photo_that_a_name_rests_on_withdraws_it():
    scene = Scene().show(Seen(ADA), frames=10)
    assert scene.change(deleted_photos={("b", 12)}) == []
    assert [event.name for event in scene.change(deleted_photos={("a", 11)})] == [None]


def test_a_track_regains_a_name_that_was_ruled_out_only_if_that_is_undone():
    scene = Scene().show(Seen(ADA), frames=10)
    scene.change(marked_tracks={("0", "a")})
    for frame in range(60):
        scene.show(Seen(ADA, appearance=frame))
    assert set(scene.names()[10:]) == {None}
    scene.change(marked_tracks=set())
    assert scene.show(Seen(ADA), frames=5).names()[-1] == "Ada"


def test_a_track_stays_on_the_face_and_not_on_a_doubtful_box_beside_it():
    scene = Scene().show(Seen(ADA), frames=10).show(Seen(NOISE, y=110, score=0.6), Seen(ADA, y=70), frames=5)
    assert scene.verdicts() == [("0", "Ada")]


def test_a_view_that_votes_for_someone_else_takes_the_name_off_however_like_the_track_it_is():
    scene = Scene().show(Seen(ADA), frames=20)
    scene.show(Seen(blend(ADA, BEN, 0.55), appearance=1000), frames=30)
    assert "Ada" not in scene.names()[-24:]
    assert scene.verdicts() == [("0", "Ada"), ("1", "Ben")]


def test_after_a_gap_a_stranger_who_is_like_the_track_but_not_the_photos_does_not_wear_the_name():
    scene = Scene().show(Seen(blend(ADA, NOISE, 0.6)), frames=20).show(frames=4)
    before = len(scene.names())
    scene.show(Seen(blend(ADA, blend(NOISE, STRANGER, 0.5), 0.25), appearance=1000), frames=20)
    assert "Ada" in scene.names()[:before]
    assert set(scene.names()[before:]) == {None}


@pytest.mark.parametrize(
    ("vector", "size", "is_urgent"), [(STRANGER, 80, False), (STRANGER, 30, True), (ADA, 80, True)]
)
def test_only_a_stranger_in_a_good_view_waits_for_the_next_full_scan(vector, size, is_urgent):
    scene = Scene()
    scene.show(Seen(vector, size=size, score=0.9999))
    assert scene.embeddings == 1
    assert scene.loop.context.pacer.is_urgent == is_urgent


@pytest.mark.parametrize("order", [1, -1])
def test_after_a_gap_a_doubtful_likeness_does_not_join_a_resident_and_a_stranger(order):
    resident = blend(ADA, NOISE, 0.6)
    stranger = blend(NOISE, STRANGER, 0.51)
    assert THRESHOLDS.other_track < np.arctanh(resident @ stranger) < THRESHOLDS.same_track
    first, second = (resident, stranger)[::order]
    scene = Scene().show(Seen(first), frames=30).show(frames=4).show(Seen(second, appearance=1000), frames=30)
    assert scene.verdicts() == list(zip("01", ["Ada", "unknown"][::order], strict=True))


def test_after_a_gap_a_near_miss_that_does_not_fit_the_track_does_not_bring_the_name_back():
    scene = Scene().show(Seen(ADA), frames=20).show(frames=4)
    before = len(scene.names())
    scene.show(Seen(blend(ADA, STRANGER, 0.4), appearance=1000), frames=20)
    assert set(scene.names()[before:]) == {None}
