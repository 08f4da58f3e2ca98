"""The changes that a user can make to the journal: correcting a track's name, and purging a person's tracks.

Each may be applied twice: by the command at once, and again when the daemon journals its announcement.
"""

import sqlite3

import msgspec

from streamd.events import Wrapped

TABLE = "CREATE TABLE IF NOT EXISTS corrections (track TEXT PRIMARY KEY, was TEXT, person TEXT) WITHOUT ROWID"
TRACK = "json_extract(CAST(body AS TEXT), '$.track')"
"""SQL for an event's track."""
_NAMING_EVENTS = ("identity", "track.end")
_KEPT_WHEN_ERASED = ("v", "host", "boot", "seq", "time", "recognizer", "offset")


def correct_track(db: sqlite3.Connection, track: str, was: str | None, person: str | None) -> None:
    """Give a track to `person` or, if that is None, take the name of `was` from it. This covers later events too."""
    db.execute("INSERT OR REPLACE INTO corrections VALUES (?, ?, ?)", (track, was, person))
    for event in _events_of(db, track):
        if event["type"] in _NAMING_EVENTS:
            corrected = as_corrected(db, event)
            subject = corrected["person"]
            offset = event["offset"]
            body = msgspec.json.encode(corrected)
            db.execute("UPDATE events SET subject = ?, body = ? WHERE offset = ?", (subject, body, offset))
            change = "UPDATE tracks SET status = ?, subject = ? WHERE track = ? AND latest = ?"
            db.execute(change, (corrected["status"], subject, track, offset))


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
        corrected["reason"] = None if person else "marked as wrong"
    return corrected


def purge_tracks(db: sqlite3.Connection, person: str, most: int = -1) -> bool:
    """Erase the events of up to `most` tracks that name this person. Return whether there were any.

    Each event becomes a `track.erased`, so that offsets stay unbroken and no subscriber sees a gap.
    """
    query = "SELECT body FROM events WHERE subject = ? AND type NOT IN ('person.removed', 'person.merged') LIMIT ?"
    naming = [msgspec.json.decode(body) for (body,) in db.execute(query, (person, most))]
    erased = list(naming)
    for track in {event["track"] for event in naming if "track" in event}:
        erased += _events_of(db, track)
        db.execute("DELETE FROM tracks WHERE track = ?", (track,))
        db.execute("DELETE FROM corrections WHERE track = ?", (track,))
    for event in erased:
        blank = {key: event[key] for key in _KEPT_WHEN_ERASED} | {"type": "track.erased", "camera": None}
        change = "UPDATE events SET type = 'track.erased', camera = NULL, subject = NULL, body = ? WHERE offset = ?"
        db.execute(change, (msgspec.json.encode(blank), event["offset"]))
    return bool(naming)


def _events_of(db: sqlite3.Connection, track: str) -> list[Wrapped]:
    span = db.execute("SELECT offset, latest FROM tracks WHERE track = ?", (track,)).fetchone()
    query = f"SELECT body FROM events WHERE offset BETWEEN ? AND ? AND {TRACK} = ? ORDER BY offset"
    return [msgspec.json.decode(body) for (body,) in db.execute(query, (*span, track))] if span else []
