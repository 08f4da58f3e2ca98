"""`streamd report`, and the times that it and `streamd events` take."""

import csv
import io
import time
from datetime import datetime

import pytest

from harness.support import NAME, streamd
from streamd.moments import parse_period
from streamd.store.gallery import Gallery
from streamd.store.reports import day_totals
from streamd.store.visit_reader import VisitFilter, VisitHistory
from tests.store.visits import Recording, enrol, visit_event


@pytest.fixture
def zone(monkeypatch):
    def choose(name):
        monkeypatch.setenv("TZ", name)
        time.tzset()

    yield choose
    monkeypatch.undo()
    time.tzset()


BERLIN = "CET-1CEST,M3.5.0,M10.5.0/3"
HAVANA = "CST5CDT,M3.2.0/0,M11.1.0/1"


def at(text):
    return text and datetime.fromisoformat(text).timestamp()


@pytest.mark.parametrize(
    ("tz", "now", "since", "until", "start", "end"),
    [
        (BERLIN, "2026-06-02T00:10+02", "today", None, "2026-06-02T00:00+02", None),
        (BERLIN, "2026-03-30T00:30+02", "Yesterday", "today", "2026-03-29T00:00+01", "2026-03-30T00:00+02"),
        (BERLIN, "2026-10-25T23:30+01", "yesterday", "today", "2026-10-24T00:00+02", "2026-10-25T00:00+02"),
        (BERLIN, "2026-03-29T12:00+02", " 7:00", None, "2026-03-29T07:00+02", None),
        (BERLIN, "2026-03-29T06:00+02", "07:00", None, "2026-03-28T07:00+01", None),
        (BERLIN, "2026-06-02T01:00+02", "07:00", "18:00", "2026-06-01T07:00+02", "2026-06-01T18:00+02"),
        (BERLIN, "2026-10-25T09:00+01", "22:00", "06:00", "2026-10-24T22:00+02", "2026-10-25T06:00+01"),
        (BERLIN, "2026-06-02T09:00+02", "yesterday 18:30", "12:00", "2026-06-01T18:30+02", "2026-06-02T12:00+02"),
        (BERLIN, "2026-10-25T09:00+01", "2026-10-25 02:30", "2h", "2026-10-25T02:30+02", "2026-10-25T07:00+01"),
        (HAVANA, "2026-03-08T09:00-04", "today", None, "2026-03-08T01:00-04", None),  # That night has no 00:00.
    ],
)
def test_times_are_local_across_midnight_and_changes_of_the_clock(zone, tz, now, since, until, start, end):
    zone(tz)
    assert parse_period(since, until, at(now)) == (at(start), at(end))


@pytest.mark.parametrize("text", ["25:00", "7:60", "today 7", "tomorrow", "", "01/02/2027"])
def test_what_is_no_time_is_refused_with_examples(text):
    with pytest.raises(ValueError, match="is no time; write 2h"):
        parse_period(text, None, time.time())


def test_a_report_by_day_as_text_and_for_a_spreadsheet(zone):
    zone(BERLIN)
    zoe, gone = enrol(NAME, 0), enrol("Gone", 1)
    Gallery().set_external_id(NAME, "007")
    recording = Recording()
    for visit, person, started, minutes in [
        ("a", zoe, "2026-10-24T08:00+02", 5),
        ("b", zoe, "2026-10-24T23:50+02", 20),
        ("c", zoe, "2026-10-25T23:30+01", 1),
        ("d", None, "2026-10-25T02:30+02", 1),
        ("e", None, "2026-10-25T02:10+01", 1),
        ("f", gone, "2026-10-26T00:00+01", 1),
    ]:
        recording.visit(visit, person, 60 * minutes, started=at(started))
    recording.visit("g", status="unclear", started=at("2026-10-26T09:00+01"), cameras=["gate"])
    Gallery().remove("Gone")

    def rows(*arguments):
        text = streamd("report", "--csv", *arguments).stdout
        wanted = ("day", "status", "name", "external_id", "visits", "first", "last")
        return [[row[key] for key in wanted] for row in csv.DictReader(io.StringIO(text.removeprefix("\ufeff")))]

    expected = [
        ["2026-10-24", "known", f"'{NAME}", "007", "2", "08:00:00", "23:59:59"],
        ["2026-10-25", "known", f"'{NAME}", "007", "2", "00:00:00", "23:31:00"],
        ["2026-10-25", "unknown", "", "", "2", "02:30:00", "02:11:00"],
        ["2026-10-26", "known", "", "", "1", "00:00:00", "00:01:00"],
        ["2026-10-26", "unclear", "", "", "1", "09:00:00", "09:00:05"],
    ]
    assert rows() == expected
    assert rows("--since", "2026-10-25", "--until", "2026-10-26") == expected[1:3]
    assert rows("--name", "007", "--until", "2026-10-25") == expected[:1]
    lines = [" ".join(line.split()) for line in streamd("report").stdout.splitlines()]
    assert lines[:2] == ["2026-10-24 Saturday", f"{NAME} (007) first 08:00:00 last 23:59:59 2 visits"]
    assert "strangers first 02:30:00 last 02:11:00 2 visits" in lines
    assert "no visits" in streamd("report", "--camera", "none").stderr
    shown = streamd("events", "--type", "visit.end", "--camera", "gate").stdout
    assert shown == "2026-10-26 09:00:05 gate visit.end      visit g, unclear, left after 5.0 s, seen by gate\n"


def test_someone_in_view_was_last_seen_now_only_while_the_daemon_runs(zone):
    zone(BERLIN)
    came = at("2026-06-02T08:00+02")
    Recording().write(visit_event("start", "v", started=came), at=came + 2)
    visits = list(VisitHistory().search(VisitFilter()))
    assert [total.last for now in (None, came + 900) for total in day_totals(visits, None, None, now)] == [
        came + 2,
        came + 900,
    ]


def test_an_argument_in_another_encoding_is_refused_in_one_line():
    for arguments in (("report", "--camera", "T\udcfcr"), ("events", "--camera=T\udcfcr")):
        assert streamd(*arguments, status=1).stderr.startswith("streamd: an argument is not valid UTF-8")
