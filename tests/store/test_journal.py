import csv
import io
import json
import sqlite3
import subprocess
import sys
import time
from contextlib import closing

import pytest

from harness.support import NAME, ROOT, streamd
from streamd import events
from streamd.config.paths import data_dir
from streamd.errors import JournalError
from streamd.store.gallery import Gallery
from streamd.store.journal import JournalWriter, journal_path
from streamd.store.journal_reader import Filter, History
from streamd.store.retention import EventLimits

DAY = 86400
START = time.time() - 10 * DAY


@pytest.fixture
def person(clip):
    """A track a day for ten days: the person's on even days, at the door; a stranger's on odd ones, at the gate."""
    (person,), envelopes, batch = Gallery().people(), events.Envelopes("builtin"), []
    for day in range(10):
        who = ("unknown", None, None) if day % 2 else ("known", NAME, person.id)
        track = f"old-{day}"
        story = [
            events.TrackStart(track, [0, 0, 9, 9], None),
            events.Identity(track, *who, attributes={"glasses": day / 10}),
            events.TrackEnd(track, *who, 2.0, zones=["@porch"]),
        ]
        batch += [envelopes.wrap(event, "gate" if day % 2 else "door") | {"time": START + day * DAY} for event in story]
    with closing(JournalWriter()) as writer:
        writer.append(batch[:-2])  # the last is left open
    return person


def found(*arguments):
    return [json.loads(line) for line in streamd("events", "--json", *arguments).stdout.splitlines()]


def test_searching_by_time_camera_name_and_attribute(person):
    assert [e["track"] for e in found("--type", "track.start", "--since", "3.5d")] == ["old-7", "old-8", "old-9"]
    assert [e["track"] for e in found("--camera", "gate", "--until", str(START + 2 * DAY))] == ["old-1"] * 3
    assert [e["name"] for e in found("--name", NAME.upper(), "--limit", 3)] == [NAME] * 3
    assert [e["track"] for e in found("--attribute", "glasses", "--status", "unknown")] == ["old-5", "old-7"]
    assert found("--name", "' OR 1=1 --") == []
    assert NAME in streamd("events").stdout
    assert "write 2h" in streamd("events", "--since", "01/02/2027", status=2).stderr


def test_the_csv_is_inert_in_a_spreadsheet(person):
    text = streamd("events", "--csv", "--type", "track.end").stdout
    first = next(csv.DictReader(io.StringIO(text.removeprefix("\ufeff"))))
    assert text[0] == "\ufeff" and (first["name"], first["zones"], first["duration"]) == (f"'{NAME}", "'@porch", "2.0")


def test_names_follow_the_gallery_and_none_is_stored(person):
    Gallery().rename(NAME, "Renamed")
    assert {track.name for track in History().tracks(Filter(camera="door"), 9)} == {"Renamed"}
    Gallery().remove("Renamed")
    assert {event.get("name") for event in History().search(Filter())} == {None}
    assert not any(b"Renamed" in file.read_bytes() or b"O'Neil" in file.read_bytes() for file in data_dir().iterdir())
    assert list(Gallery().state().announcements.values()) == [(events.PersonRemoved(person.id), None)]


def test_tracks_come_a_page_at_a_time(person):
    history = History()
    first = history.tracks(Filter(), 4)
    assert [(t.track, t.duration) for t in first[:2]] == [("old-9", None), ("old-8", 2)]
    assert [t.track for t in history.tracks(Filter(status="known"), 2, first[-1].track)] == ["old-4", "old-2"]
    assert [t.track for t in history.tracks(Filter(name=NAME, since=START + 7 * DAY), 9)] == ["old-8"]
    assert history.last_seen() == [(person.id, "door", START + 8 * DAY)]


def test_old_events_go_but_an_open_track_can_still_be_ended(person):
    writer, history = JournalWriter(), History()
    writer.prune(time.time(), EventLimits(seconds=5.5 * DAY))
    assert len(history.tracks(Filter(), 99)) == 5
    newest = writer.append([])
    writer.prune(time.time(), EventLimits(seconds=1))
    assert [event["offset"] for event in history.after(0, 99)[0]] == [newest]
    kinds = [type(event) for event, _ in writer.missing_endings("new", {person.id: NAME})]
    assert kinds == [events.Identity, events.TrackEnd]


def test_a_newer_format_is_refused_and_no_journal_is_an_empty_one(person):
    with closing(sqlite3.connect(journal_path())) as db:
        db.execute("PRAGMA user_version = 3")
    with pytest.raises(JournalError, match="newer streamd"):
        JournalWriter().append([])
    assert History(data_dir() / "none").after(0, 9) == ([], 0) and not (data_dir() / "none").exists()


def test_the_published_schema_is_current():
    assert json.loads((ROOT / "docs/events.schema.json").read_text()) == json.loads(
        streamd("events", "--schema").stdout
    )


@pytest.mark.parametrize(
    ("modules", "absent"),
    [
        ("journal console_config console_secrets retention faces", "numpy cv2"),
        ("gallery gallery_sync snapshots exports", "cv2"),
        ("visit_reader reports archive restoring", ""),
    ],
)
def test_the_store_loads_no_image_library_through_faces_or_visits(modules, absent):
    imports = ", ".join(f"streamd.store.{module}" for module in modules.split())
    loaded = subprocess.check_output([sys.executable, "-c", f"import sys, {imports}; print(*sys.modules)"], text=True)
    assert not {"streamd.faces", "streamd.visits", *absent.split()} & set(loaded.split())
