"""Keeps the journal's tables of visits in step with their events and with the user's corrections."""

import json
import sqlite3
from collections.abc import Mapping, Sequence

import msgspec
from msgspec import Struct

from streamd import events
from streamd.events import MARKED_WRONG, MOST_LISTED_TRACKS, Status, Wrapped
from streamd.store.database import LISTED
from streamd.store.journal_tables import ANY_CAMERA


class Verdict(Struct, frozen=True):
    status: Status
    person: str | None
    reason: str | None


class Naming(Struct, frozen=True):
    """What naming a visit changed besides its own tracks."""

    photo: int | None = None
    """The photo that was enrolled from its face."""
    others: list[str] = []
    """The other visits that showed the same face, and got the name too."""


def tracks_that_left(before: Sequence[str], after: Sequence[str]) -> set[str]:
    """Compare the `tracks` of two events of a visit. A track that is missing from a full list has only made room."""
    return set(before).difference(after) if len(after) < MOST_LISTED_TRACKS else set()


def record(db: sqlite3.Connection, event: Wrapped, offset: int) -> None:
    """Take in a visit's event, which is already in the table of events."""
    visit = event["visit"]
    db.execute("INSERT INTO visit_events VALUES (?, ?)", (offset, visit))
    if event["type"] == "visit.start":
        columns = "offset, visit, latest, started, last_seen"
        db.execute(
            f"INSERT OR IGNORE INTO visits ({columns}) VALUES (?1, ?2, ?1, ?3, ?4)",
            (offset, visit, event["started"], event["time"]),
        )
    before = latest_event(db, visit)
    if before is None:
        return  # It was purged while it was open, or it began while the journal was off.
    listed_before = [] if before["offset"] == offset else before["tracks"]
    joined = [(track, visit) for track in set(event["tracks"]).difference(listed_before)]
    db.executemany("INSERT OR IGNORE INTO visit_tracks VALUES (?, ?)", joined)
    left = [(track, visit) for track in tracks_that_left(listed_before, event["tracks"])]
    db.executemany("DELETE FROM visit_tracks WHERE track = ? AND visit = ?", left)
    duration = event.get("duration")
    last_seen = event["time"] if event["in_view"] or before["in_view"] else None
    if duration is not None:
        last_seen = event["started"] + duration
    change = "latest = ?, started = ?, last_seen = coalesce(?, last_seen), duration = ?, merged_into = ?"
    values = offset, event["started"], last_seen, duration, event.get("merged_into")
    db.execute(f"UPDATE visits SET {change} WHERE visit = ?", (*values, visit))
    if event.get("merged_into"):
        for table, column in (("visit_events", "visit"), ("visit_tracks", "visit"), ("visits", "merged_into")):
            db.execute(f"UPDATE OR REPLACE {table} SET {column} = ? WHERE {column} = ?", (event["merged_into"], visit))
    _relist(db, visit)


def endings(db: sqlite3.Connection, boot: str, enrolled: Mapping[str, str]) -> list[tuple[events.Event, str | None]]:
    """Return events, each with its camera, that end the visits which other boots left open."""
    query = "SELECT last_seen - started, body FROM visits JOIN events ON events.offset = latest WHERE duration IS NULL"
    found: list[tuple[events.Event, str | None]] = []
    for lasted, body in db.execute(query):
        last = msgspec.json.decode(body)
        if last["boot"] != boot:
            ended = {"type": "visit.end", "duration": round(max(lasted, 0), 3), "interrupted": True, "in_view": False}
            end = msgspec.convert(last | ended | {"name": enrolled.get(last["person"])}, events.VisitEnd)
            found.append((end, last["camera"]))
    return found


def prune(db: sqlite3.Connection, offsets: str) -> None:
    """Forget these events, given as a JSON list, and the visits that they ended."""
    query = f"""SELECT json_extract(CAST(body AS TEXT), '$.visit') FROM events
                WHERE offset IN {LISTED} AND type = 'visit.end'"""
    delete(db, [visit for (visit,) in db.execute(query, (offsets,))])
    db.execute(f"DELETE FROM visit_events WHERE offset IN {LISTED}", (offsets,))


def delete(db: sqlite3.Connection, visits: list[str]) -> None:
    """Delete the visits' rows, and the corrections of those of their tracks that have no row to be deleted with."""
    chosen = f"visit IN {LISTED}"
    for statement in (
        f"""DELETE FROM corrections WHERE track IN (
                SELECT track FROM visit_tracks LEFT JOIN tracks USING (track) WHERE {chosen} AND offset IS NULL
            )""",
        f"DELETE FROM visit_tracks WHERE {chosen}",
        f"DELETE FROM visit_list WHERE offset IN (SELECT offset FROM visits WHERE {chosen})",
        f"DELETE FROM visits WHERE {chosen}",
    ):
        db.execute(statement, (json.dumps(visits),))


def follow_correction(db: sqlite3.Connection, track: str, was: str | None, person: str | None, is_repeat: bool) -> None:
    """Correct the visit of a track that has just been corrected.

    A visit keeps its person for as long as any of its tracks names them. A repeat is for the events that an open visit
    has had since the correction, which are not its original verdict.
    """
    query = "SELECT visit, original FROM visit_tracks JOIN visits USING (visit) WHERE track = ?"
    for visit, original in db.execute(query, (track,)).fetchall():
        _correct(db, visit, original, was, person)
        if is_repeat:
            db.execute("UPDATE visits SET original = ? WHERE visit = ?", (original, visit))


def _correct(db: sqlite3.Connection, visit: str, stored: bytes | None, was: str | None, person: str | None) -> None:
    latest = latest_event(db, visit)
    present = msgspec.convert(latest, Verdict)
    if present.person == person or (person is None and present.person != was):
        return
    named = """SELECT coalesce(person, subject) AS named FROM visit_tracks
               LEFT JOIN corrections USING (track) LEFT JOIN tracks USING (track) WHERE visit = ?"""
    if db.execute(f"{named} AND named = ?", (visit, present.person)).fetchone():
        return
    if person is None and (other := db.execute(f"{named} AND named IS NOT NULL", (visit,)).fetchone()):
        (person,) = other
    original = msgspec.json.decode(stored, type=Verdict) if stored else present
    if person == original.person:
        verdict = original
    elif person:
        verdict = Verdict(status="known", person=person, reason=None)
    else:
        verdict = Verdict(status="unknown", person=None, reason=MARKED_WRONG)
    kept = None if verdict == original else msgspec.json.encode(original)
    db.execute("UPDATE visits SET original = ? WHERE visit = ?", (kept, visit))
    restate(db, visit, verdict, only_from=None if person else present.person)


def restate(db: sqlite3.Connection, visit: str, verdict: Verdict, only_from: str | None) -> None:
    """Write a verdict into all of a visit's events or, with `only_from`, into those that name that person."""
    for event in events_of(db, visit):
        if only_from in (None, event["person"]):
            row = verdict.person, msgspec.json.encode(event | msgspec.structs.asdict(verdict)), event["offset"]
            db.execute("UPDATE events SET subject = ?, body = ? WHERE offset = ?", row)
    _relist(db, visit)


def set_dismissed(db: sqlite3.Connection, visit: str, is_dismissed: bool) -> None:
    db.execute("UPDATE visits SET dismissed = ? WHERE visit = ?", (is_dismissed, visit))
    _relist(db, visit)


def set_naming(db: sqlite3.Connection, visit: str, naming: Naming) -> None:
    db.execute("UPDATE visits SET naming = ? WHERE visit = ?", (msgspec.json.encode(naming), visit))


def set_uncorrected(db: sqlite3.Connection, visit: str) -> None:
    db.execute("UPDATE visits SET original = NULL, naming = NULL WHERE visit = ?", (visit,))


def latest_event(db: sqlite3.Connection, visit: str) -> Wrapped | None:
    query = "SELECT body FROM visits JOIN events ON events.offset = latest WHERE visit = ?"
    row = db.execute(query, (visit,)).fetchone()
    return msgspec.json.decode(row[0]) if row else None


def events_of(db: sqlite3.Connection, visit: str) -> list[Wrapped]:
    query = "SELECT body FROM visit_events JOIN events USING (offset) WHERE visit = ?"
    return [msgspec.json.decode(body) for (body,) in db.execute(query, (visit,))]


def tracks_of(db: sqlite3.Connection, visit: str) -> list[str]:
    """Return all of a visit's tracks, which may be more than an event lists, except any that another visit shares."""
    query = """SELECT track, EXISTS (SELECT 1 FROM visit_tracks WHERE track = own.track AND visit != own.visit)
               FROM visit_tracks AS own WHERE visit = ?"""
    rows = db.execute(query, (visit,)).fetchall()
    return [track for track, is_shared in rows if not is_shared] or [track for track, _ in rows]


def _relist(db: sqlite3.Connection, visit: str) -> None:
    """Bring the visit's rows in `visit_list` up to date. Most updates change none of them."""
    if (latest := latest_event(db, visit)) is None:
        return
    query = "SELECT offset, dismissed, started, started + duration, merged_into FROM visits WHERE visit = ?"
    offset, *columns, merged_into = db.execute(query, (visit,)).fetchone()
    cameras = [] if merged_into else [ANY_CAMERA, *latest["cameras"]]
    rows = {(offset, camera, *columns, latest["status"], latest["person"]) for camera in cameras}
    if rows != set(db.execute("SELECT * FROM visit_list WHERE offset = ?", (offset,))):
        db.execute("DELETE FROM visit_list WHERE offset = ?", (offset,))
        db.executemany("INSERT INTO visit_list VALUES (?, ?, ?, ?, ?, ?, ?)", rows)
