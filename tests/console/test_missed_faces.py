"""The answer to "Why was a face missed?"."""

import pytest

from streamd.config.schema import Camera
from streamd.console.missed_faces import diagnose_counts, diagnose_picture
from streamd.counts import Funnel
from streamd.events import Detections, FrameInfo, SeenFace
from streamd.pipeline.stats import FrameStats


@pytest.mark.parametrize(
    ("stats", "answer", "fix"),
    [
        (FrameStats(), "Faces under 24 px are not looked for", None),
        (FrameStats(face_sizes={19: 5, 90: 2}), "19 px; naming needs", "source"),
        (FrameStats(face_sizes={19: 2, 90: 5}), "90 px, which is enough", None),
        (FrameStats(face_sizes={50: 9}, funnel=Funnel(reasons={"too dark": 7, "blurred": 2})), "add light", None),
        (FrameStats(face_sizes={50: 9}, funnel=Funnel(reasons={"nobody is enrolled": 9})), "add a person", "people"),
        (FrameStats(face_sizes={50: 9}, frames={"dropped": 900, "analysed": 100}), "cannot keep up", "max_fps"),
    ],
)
def test_the_counts_give_the_likeliest_cause(stats, answer, fix):
    diagnosis = diagnose_counts(Camera(source="file"), stats, has_people=False)
    assert answer in diagnosis.answer and diagnosis.fix == fix


def test_views_from_before_anyone_was_enrolled_do_not_count():
    stats = FrameStats(face_sizes={50: 9}, funnel=Funnel(reasons={"nobody is enrolled": 9}))
    assert diagnose_counts(Camera(source="file"), stats, has_people=True).fix is None


def test_a_face_under_a_mask_is_measured_in_the_cameras_own_pixels():
    face = SeenFace(box=[10, 10, 30, 30], score=1, landmarks=None, pose=None, track="1", name=None, person=None)
    found = Detections(frame=FrameInfo(index=0, pts=None, width=400, height=300), faces=[face])
    camera = Camera(source="file", masks={"poster": [(0, 0), (0.5, 0), (0, 0.5)]})
    diagnosis = diagnose_picture(camera, FrameInfo(index=0, pts=None, width=800, height=600), found, [])
    assert (diagnosis.face_size, diagnosis.fix) == (60, "masks")
