"""Events that were on their way while a person was removed."""

import msgspec
import pytest

from streamd import events
from streamd.service.hub.late_events import without_removed


def naming(person):
    named = {"track": "t", "name": "Eileen", "person": person}
    face = events.SeenFace(box=[0, 0, 9, 9], score=1, landmarks=None, pose=None, **named)
    return [
        events.Detections(frame=events.FrameInfo(index=0, pts=0, width=64, height=64), faces=[face]),
        events.Identity(status="known", **named),
        events.TrackEnd(status="known", duration=1, **named),
    ]


@pytest.mark.parametrize("event", naming("4ad1"), ids=lambda event: type(event).__name__)
def test_only_a_removed_person_is_taken_out(event):
    assert without_removed(event, {"other"}) == event
    published = msgspec.json.encode(without_removed(event, {"4ad1"})).decode()
    assert '"track":"t"' in published
    assert not any(word in published for word in ("4ad1", "Eileen", '"known"'))
