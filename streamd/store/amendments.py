"""The changes that a user can make to the journal: correcting a track's name, and purging a person.

Each may be applied twice: by the command at once, and again when the daemon journals its announcement.
"""

import sqlite3
from collections.abc import Iterable, Sequence

import msgspec

from streamd.events import MARKED_WRONG, TOO_FEW_VIEWS, TrackCorrected, Wrapped
from streamd.store import journal_visits
from streamd.store.journal_visits import Verdict

TRACK = "json_extract(CAST(body AS TEXT), '$.track')"
"""SQL for an event's track."""
_NAMING_EVENTS = ("identity", "track.end")
_KEPT_WHEN_ERASED = ("v", "host", "boot", "seq", "time", "recognizer", "offset")


def correct_at_once(db: sqlite3.Connection, correction: TrackCorrected, former_ids: Sequence[str]) -> None:
    """Apply a command's correction. Old events may name `correction.was` by one of their `former_ids`."""
    track = correction.track
    stored = db.execute("SELECT was, person FROM corrections WHERE track = ?", (track,)).fetchone()
    for was in (*former_ids, correction.was):
        _correct_track(db, track, was, correction.person)
    if stored != (correction.was, correction.person):  # Otherwise the daemon was quicker.
        db.execute("UPDATE corrections SET unannounced = unannounced + 1 WHERE track = ?", (track,))


def correct_as_announced(db: sqlite3.Connection, event: Wrapped) -> None:
    """Apply a correction that the daemon has published, without taking back a later one that a command has applied."""
    track = event["track"]
    query = "UPDATE corrections SET unannounced = unannounced - 1 WHERE track = ? AND unannounced RETURNING was, person"
    if applied := db.execute(query, (track,)).fetchall():
        was, person = applied[0]
        journal_visits.follow_correction(db, track, was, person, is_repeat=True)
    else:
        _correct_track(db, track, event["was"], event["person"])


def _correct_track(db: sqlite3.Connection, track: str, was: str | None, person: str | None) -> None:
    """Give a track to `person` or, if that is None, take the name of `was` from it. This covers later events too."""
    store = "INSERT INTO corrections VALUES (?1, ?2, ?3, 0) ON CONFLICT DO UPDATE SET was = ?2, person = ?3"
    db.execute(store, (track, was, person))
    for event in _events_of(db, track):
        if event["type"] in _NAMING_EVENTS:
            corrected = as_corrected(db, event)
            subject = corrected["person"]
            offset = event["offset"]
            body = msgspec.json.encode(corrected)
            db.execute("UPDATE events SET subject = ?, body = ? WHERE offset = ?", (subject, body, offset))
            change = "UPDATE tracks SET status = ?, subject = ? WHERE track = ? AND latest = ?"
            db.execute(change, (corrected["status"], subject, track, offset))
    journal_visits.follow_correction(db, track, was, person, is_repeat=False)


def as_corrected(db: sqlite3.Connection, event: Wrapped) -> Wrapped:
    """Return the event as the journal should hold it, given the user's correction of its track."""
    if event["type"] not in _NAMING_EVENTS:
        return event
    row = db.execute("SELECT was, person FROM corrections WHERE track = ?", (event["track"],)).fetchone()
    if row is None:
        return event
    was, person = row
    if event["person"] == person or (person is None and event["person"] != was):
        return event
    corrected = event | {"status": "known" if person else "unknown", "name": None, "person": person}
    if event["type"] == "identity":
        corrected |= {"photo": None, "similarity": None, "threshold": None}
        corrected["reason"] = None if person else MARKED_WRONG
    return corrected


def purge(db: sqlite3.Connection, person: str, most: int = -1) -> bool:
    """Erase the visits and tracks of up to `most` events that name this person. Return whether there were any."""
    query = """SELECT body, visit FROM events LEFT JOIN visit_events USING (offset)
               WHERE subject = ? AND type NOT IN ('person.removed', 'person.merged') LIMIT ?"""
    rows = db.execute(query, (person, most)).fetchall()
    for visit in {visit for _, visit in rows if visit}:
        _purge_visit(db, visit, person)
    naming = [msgspec.json.decode(body) for body, visit in rows if not visit]
    _erase(db, naming)
    _purge_tracks(db, {event["track"] for event in naming if "track" in event})
    return bool(rows)


def _purge_visit(db: sqlite3.Connection, visit: str, person: str) -> None:
    """Erase a visit with its nameless tracks. One that has since proved to be someone else's only loses the name."""
    latest = journal_visits.latest_event(db, visit)
    if latest and latest["person"] not in (person, None):
        nobody = Verdict(status="unclear", person=None, reason=TOO_FEW_VIEWS)
        journal_visits.restate(db, visit, nobody, only_from=person)
        return
    query = "SELECT track FROM visit_tracks JOIN tracks USING (track) WHERE visit = ? AND subject IS NULL"
    _purge_tracks(db, [track for (track,) in db.execute(query, (visit,))])
    _erase(db, journal_visits.events_of(db, visit))
    db.execute("DELETE FROM visit_events WHERE visit = ?", (visit,))
    parts = [part for (part,) in db.execute("SELECT visit FROM visits WHERE merged_into = ?", (visit,))]
    journal_visits.delete(db, [visit, *parts])


def _purge_tracks(db: sqlite3.Connection, tracks: Iterable[str]) -> None:
    for track in tracks:
        _erase(db, _events_of(db, track))
        db.execute("DELETE FROM tracks WHERE track = ?", (track,))
        db.execute("DELETE FROM corrections WHERE track = ?", (track,))


def _erase(db: sqlite3.Connection, erased: Iterable[Wrapped]) -> None:
    """Turn each event into a `track.erased`, so that offsets stay unbroken and no subscriber sees a gap."""
    for event in erased:
        blank = {key: event[key] for key in _KEPT_WHEN_ERASED} | {"type": "track.erased", "camera": None}
        change = "UPDATE events SET type = 'track.erased', camera = NULL, subject = NULL, body = ? WHERE offset = ?"
        db.execute(change, (msgspec.json.encode(blank), event["offset"]))


def _events_of(db: sqlite3.Connection, track: str) -> list[Wrapped]:
    span = db.execute("SELECT offset, latest FROM tracks WHERE track = ?", (track,)).fetchone()
    query = f"SELECT body FROM events WHERE offset BETWEEN ? AND ? AND {TRACK} = ? ORDER BY offset"
    return [msgspec.json.decode(body) for (body,) in db.execute(query, (*span, track))] if span else []
