"""Why an object's track ends."""

import pytest

from streamd.objects.found import FoundObject
from streamd.tracking.object_tracker import GONE_AFTER, LONGEST_HIDDEN, ObjectTracker

PARCEL = FoundObject(object="parcel", corners=[(100, 100), (200, 100), (200, 200), (100, 200)], inliers=30, pose=None)
IN_FRONT = (80, 0, 150, 400)
BESIDE = (300, 0, 150, 400)


@pytest.mark.parametrize(
    ("body", "until", "cause", "after"),
    [
        (BESIDE, 100, "taken", GONE_AFTER),
        (IN_FRONT, 20, "taken", 19 + GONE_AFTER),
        (IN_FRONT, 100, "hidden", LONGEST_HIDDEN),
    ],
)
def test_an_object_counts_as_taken_only_once_its_place_is_in_view(body, until, cause, after):
    tracker = ObjectTracker()
    tracker.update(-1, [], [PARCEL])
    ends = [(now, why) for now in range(100) for _, why in tracker.update(now, [0], [], [body] * (now < until))]
    assert ends == [(after, cause)]
