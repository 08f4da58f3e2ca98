"""Visits in the journal."""

import time
from contextlib import closing

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from streamd import events
from streamd.service.people.corrections import assign_tracks
from streamd.service.people.visit_editor import set_dismissed, undo_naming
from streamd.store.gallery import Gallery
from streamd.store.journal import JournalWriter
from streamd.store.journal_reader import Filter, History
from streamd.store.retention import EventLimits
from streamd.store.visit_reader import VisitFilter, VisitHistory
from tests.store.folders import DAY, everything, execute, released_folder
from tests.store.visits import Recording, enrol, track_events, visit_event

FACELESS = {"status": "unclear", "reason": events.NO_FACE}
VISIT_TABLES = ("visits", "visit_list", "visit_events", "visit_tracks", "corrections")


@pytest.fixture
def ada():
    return enrol("Ada", 0)


@pytest.fixture
def ben():
    return enrol("Ben", 1)


def listed(**wanted):
    return [visit.visit for visit in VisitHistory().search(VisitFilter(**wanted))]


def verdicts(visit):
    """What the visit's summary and each of its events say."""
    summary = VisitHistory().visit(visit)
    found = [event for event in History().search(Filter()) if event.get("visit") == visit]
    return {(summary.status, summary.name, summary.reason), *((e["status"], e["name"], e["reason"]) for e in found)}


def journal_announcements(recording):
    """Do as the daemon does some time after a command has changed the journal."""
    pending = Gallery().state().announcements
    recording.write(*(event for event, _ in pending.values()))
    Gallery().drop_announcements(list(pending))


def test_every_filter_and_page_size_agrees_with_a_plain_scan(ada, ben):
    people = [ada, ben, None, None, ada]
    cameras = [["door"], ["gate", "door"], ["gate"]]
    recording = Recording()
    start = round(time.time()) - 1000
    for n in range(30):
        extra = FACELESS if n % 5 == 3 else {}
        recording.visit(
            f"v{n}", people[n % 5], n * 7 % 40, started=start + n // 2 * 10, cameras=cameras[n % 3], **extra
        )
    recording.write(visit_event("start", "open", ben, started=start - 500))
    for n in range(0, 30, 4):
        set_dismissed(f"v{n}", True)
    history = VisitHistory()
    everyone = [history.visit(visit) for visit in [*(f"v{n}" for n in reversed(range(30))), "open"]]
    moments = st.none() | st.integers(start - 20, start + 200)

    @settings(max_examples=150)
    @given(
        st.builds(
            VisitFilter,
            since=moments,
            until=moments,
            camera=st.sampled_from([None, "door", "gate", "none"]),
            name=st.sampled_from([None, None, "ADA", "' OR 1 --"]),
            person=st.sampled_from([None, None, ada, ben]),
            status=st.sampled_from([None, None, "known", "unknown", "unclear"]),
            dismissed=st.booleans(),
        ),
        st.integers(1, 9),
    )
    def agrees(wanted, limit):
        expected = [
            visit
            for visit in everyone
            if (wanted.since is None or visit.duration is None or visit.last_seen >= wanted.since)
            and (wanted.until is None or visit.started < wanted.until)
            and wanted.camera in (None, *visit.cameras)
            and wanted.name in (None, (visit.name or "").upper())
            and wanted.person in (None, visit.person)
            and wanted.status in (None, visit.status)
            and wanted.dismissed == visit.dismissed
        ]
        found = []
        while page := history.page(wanted, limit, found[-1].visit if found else None):
            found += page
        assert found == expected

    agrees()
    assert [visit.visit for visit in history.here()] == ["open"]


def test_a_visit_that_was_a_part_of_another_stands_for_it(ada):
    recording = Recording()
    recording.write(visit_event("start", "first", ada), visit_event("start", "part", cameras=["gate"]))
    recording.write(visit_event("end", "part", cameras=["gate"], merged_into="first"))
    recording.write(visit_event("end", "first", ada, cameras=["door", "gate"], tracks=["first-face", "part-face"]))
    assert listed() == listed(camera="gate") == ["first"] and VisitHistory().visit("part").name == "Ada"
    assert [event["type"] for event in History().search(Filter(camera="gate", name="Ada"))] == ["visit.end"]
    Gallery().remove("Ada", purge_events=True)
    assert not list(History().search(Filter())) and VisitHistory().visit("part") is None


def test_visits_that_another_boot_left_open_are_ended_once_even_if_they_have_expired(ada):
    crashed, running = Recording(), Recording()
    began = round(time.time()) - 100
    crashed.write(visit_event("start", "old", ada, started=began), at=began + 1)
    crashed.write(visit_event("update", "old", ada, started=began, in_view=False), at=began + 9)
    crashed.write(visit_event("update", "old", ada, started=began, in_view=False, zones=["hall"]), at=began + 30)
    running.write(visit_event("start", "new"))
    with closing(JournalWriter()) as writer:
        writer.prune(time.time() + 10, EventLimits(seconds=1))
        ((end, camera),) = writer.missing_endings(running.envelopes.boot, {ada: "Ada"})
        ending = {"name": "Ada", "started": began, "zones": ["hall"], "duration": 9, "interrupted": True}
        assert (end, camera) == (visit_event("end", "old", ada, **ending), "door")
        running.write(end)
        assert writer.missing_endings(running.envelopes.boot, {}) == []
    assert [visit.visit for visit in VisitHistory().here()] == ["new"]


def test_pruning_leaves_nothing_of_an_expired_visit(ada):
    recording = Recording()
    recording.visit("old", started=time.time() - 9 * DAY, tracks=["face", "body"])
    assign_tracks(["face", "body"], ada)
    with closing(JournalWriter()) as writer:
        writer.prune(time.time(), EventLimits(seconds=10 * DAY))
        assert listed(name="Ada") == ["old"]
        writer.prune(time.time(), EventLimits(seconds=8 * DAY))
    assert not [table for table in VISIT_TABLES if execute("journal.sqlite", f"SELECT * FROM {table}")]


def test_names_and_ids_follow_the_gallery_and_none_is_stored(ada, ben):
    Gallery().set_external_id("Ada", "staff-0042")
    recording = Recording()
    recording.visit("a", ada)
    recording.visit("b", ben)
    Gallery().merge("Ada", "Ben")
    Gallery().rename("Ada", "Lovelace")
    assert listed(name="lovelace") == listed(name="staff-0042") == listed(person=ben) == ["b", "a"]
    assert {(v.name, v.person, v.external_id) for v in VisitHistory().search(VisitFilter())} == {
        ("Lovelace", ada, "staff-0042")
    }
    Gallery().remove("Lovelace")
    assert verdicts("a") == {("known", None, None)}
    assert not any(text in everything() for text in (b"a name", b"Lovelace", b"staff-0042"))


@pytest.mark.parametrize("daemon_is_quick", [True, False])
def test_a_visit_with_no_face_is_named_corrected_and_given_back_its_verdict(ada, ben, daemon_is_quick):
    recording = Recording()
    recording.visit("v", tracks=["body 1", "body 2"], **FACELESS)
    for person, was, name in ((ada, None, "Ada"), (ben, ada, "Ben")):
        assign_tracks(["body 1", "body 2"], person, was=was)
        if daemon_is_quick:
            journal_announcements(recording)
        assert verdicts("v") == {("known", name, None)} and listed(name=name) == ["v"]
        assert VisitHistory().visit("v").corrected
    undo_naming("v")
    journal_announcements(recording)
    assert verdicts("v") == {("unclear", None, events.NO_FACE)} and listed(status="unclear") == ["v"]
    assert not VisitHistory().visit("v").corrected


def test_a_late_announcement_does_not_bring_back_a_name_that_was_undone(ada):
    recording = Recording()
    recording.visit("ended")
    recording.write(visit_event("start", "open"))
    for visit in ("ended", "open"):
        assign_tracks([f"{visit}-face"], ada)
        undo_naming(visit)
    for event, _ in Gallery().state().announcements.values():
        recording.write(event)
        if (event.track, event.person) == ("open-face", ada):
            recording.write(visit_event("update", "open", ada))
        assert verdicts("ended") == {("unknown", None, None)} and History().track("ended-face").person is None
    assert [(visit.person, visit.corrected) for visit in VisitHistory().search(VisitFilter())] == [(None, False)] * 2


def test_a_visit_keeps_its_person_until_no_track_names_them(ada, ben):
    Recording().visit("v", ada, tracks=["a face", "b face", "body"])
    assign_tracks(["a face"], ben)
    assert verdicts("v") == {("known", "Ada", None)}
    assign_tracks(["b face"], None)
    assert verdicts("v") == {("known", "Ben", None)}
    assign_tracks(["a face"], None)
    assert verdicts("v") == {("unknown", None, "marked as wrong")}
    undo_naming("v")
    assert verdicts("v") == {("known", "Ada", None)} and History().track("a face").name == "Ada"


def test_naming_a_visit_leaves_alone_tracks_that_left_it_or_that_another_shares():
    recording = Recording()
    recording.write(visit_event("start", "v", tracks=["own", "left", "body"]))
    recording.write(visit_event("end", "v", tracks=["own", "body"]), visit_event("start", "w", tracks=["left", "body"]))
    assert VisitHistory().record("v").tracks == ["own"]
    many = [str(n) for n in range(150)]
    recording.write(
        visit_event("start", "long", tracks=many[:101]), visit_event("end", "long", tracks=["0", *many[50:]])
    )
    assert set(VisitHistory().record("long").tracks) == set(many)


def test_purging_erases_a_persons_visits_with_their_nameless_tracks_and_nobody_elses(ada, ben):
    recording = Recording()
    recording.write(*track_events("turned away"))
    recording.visit("hers", ada, tracks=["her face", "turned away", "body"])
    recording.write(visit_event("start", "his", ada), visit_event("end", "his", ben))
    recording.visit("a stranger's")
    recording.write(visit_event("start", "hers, open", ada))
    count = len(History().after(0, 99)[0])
    Gallery().remove("Ada", purge_events=True)
    assert len(History().after(0, 99)[0]) == count
    journal_announcements(recording)
    recording.write(visit_event("end", "hers, open", status="unclear"))
    assert sorted(listed()) == ["a stranger's", "his"] and verdicts("his") >= {("known", "Ben", None)}
    assert [track.track for track in History().tracks(Filter(), 9)] == ["a stranger's-face"]
    assert [event["type"] for event in History().search(Filter()) if ada in str(event)] == ["person.removed"]


@pytest.mark.parametrize("corrections", [[], [("a track", "was", "person")]])
def test_a_released_journal_is_read_as_it_is_and_upgraded_whole_by_the_first_write(corrections):
    released_folder()
    for row in corrections:  # Version 0.3.0 added this table to format 1.
        execute(
            "journal.sqlite", "CREATE TABLE corrections (track TEXT PRIMARY KEY, was TEXT, person TEXT) WITHOUT ROWID"
        )
        execute("journal.sqlite", "INSERT INTO corrections VALUES (?, ?, ?)", row)
    before = execute("journal.sqlite", "SELECT * FROM events"), History().tracks(Filter(), 9)
    assert listed() == [] and execute("journal.sqlite", "PRAGMA user_version") == [(1,)]
    assert {event["cause"] for event in History().search(Filter(), ["track.end"])} == {None}
    with closing(JournalWriter()) as writer:
        newest = writer.append([])
    assert (execute("journal.sqlite", "SELECT * FROM events"), History().tracks(Filter(), 9)) == before
    assert execute("journal.sqlite", "SELECT track, was, person FROM corrections") == corrections
    Recording().write(visit_event("start", "v"))
    assert listed() == ["v"] and History().after(newest, 9)[0][0]["offset"] == newest + 1
