"""Real clips in which one person takes another's place, or crosses the picture at one frame a second."""

import pytest

from harness.daemon import Daemon
from harness.support import SFACE, analyze, of_type, shared, streamd


@pytest.fixture
def person_04():
    streamd("models", "add", shared(SFACE))
    streamd("people", "add", "04", shared("data/nrc_iit/04-1.mp4"))


def verdicts(events):
    """Return each track's last verdict, in the order in which the tracks began."""
    return [event["name"] or event["status"] for event in of_type(events, "track.end")]


@pytest.mark.parametrize("live", [False, True])
@pytest.mark.parametrize("clip", ["fade-04-10", "blur-04-07"])
def test_a_stranger_who_takes_a_residents_place_gets_a_track_and_not_the_name(person_04, tmp_path, clip, live):
    path = shared(f"cases/identity/{clip}.mp4")
    if live:
        with Daemon(tmp_path, path) as daemon:
            daemon.finish()
    events = daemon.events if live else analyze(path)
    named = [event["frame"]["pts"] for event in of_type(events, "detections") if event["faces"][0]["name"]]
    assert named and max(named) < 4
    resident, stranger = verdicts(events)
    assert resident == "04" and stranger in ("unknown", "unclear" if "blur" in clip else "unknown")


def test_a_walker_at_one_frame_a_second_is_one_named_track(person_04):
    assert verdicts(analyze(shared("cases/files/walk_1fps.mp4"))) == ["04"]
