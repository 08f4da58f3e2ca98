"""Writes events to the journal.

The journal holds people's ids but never their names, which readers look up in the gallery. So a rename reaches old
events, and a removal leaves no name behind.
"""

import os
import sqlite3
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from pathlib import Path

import msgspec

from streamd import events
from streamd.config.paths import data_dir
from streamd.errors import JournalError
from streamd.events import Wrapped
from streamd.store import amendments, journal_visits
from streamd.store.database import LISTED, describe_failure, format_of, upgrade
from streamd.store.journal_tables import JOURNAL
from streamd.store.journal_visits import Naming
from streamd.store.retention import EventLimits

_PRUNED_AT_ONCE = 2000
_PURGED_AT_ONCE = 20
_EARLIEST_PLAUSIBLE = 1_577_836_800
"""The start of 2020. An earlier date is that of a host whose clock was not set yet."""
_CLOCK_SLACK = 3600
_FROM_THE_GALLERY = ("name", "external_id")


def journal_path() -> Path:
    return data_dir() / "journal.sqlite"


def object_subject(name: str) -> str:
    return f"object/{name}"


@contextmanager
def journal_errors(path: Path) -> Iterator[None]:
    try:
        yield
    except (sqlite3.Error, OSError, msgspec.DecodeError) as error:
        raise JournalError(describe_failure(path, error, JOURNAL.recovery)) from error


class JournalWriter:
    """Only one thread may use it. Every method may raise `JournalError`, and then has changed nothing."""

    def __init__(self, path: Path | None = None) -> None:
        self._path = path or journal_path()
        self._db: sqlite3.Connection | None = None
        self._inode = 0

    def append(self, batch: Sequence[Wrapped], lost: int = 0) -> int:
        """Write events, and return the last offset. Events that were `lost` before these leave a gap in the offsets."""
        with self._transaction() as db:
            (offset,) = db.execute("SELECT newest + ? FROM head", (lost,)).fetchone()
            for event in batch:
                offset += 1
                _insert(db, event, offset)
            if batch:
                db.execute("UPDATE head SET newest = ?", (offset,))
            return int(offset)

    def skip_to(self, offset: int) -> None:
        """Give out only offsets above this one from now on."""
        with self._transaction() as db:
            db.execute("UPDATE head SET newest = max(newest, ?)", (offset,))

    def missing_endings(self, boot: str, enrolled: Mapping[str, str]) -> list[tuple[events.Event, str | None]]:
        """Return events, each with its camera, that end the tracks and visits which other boots left open."""
        query = """SELECT tracks.camera, time - started, verdict, body FROM tracks
                   LEFT JOIN events ON events.offset = latest WHERE duration IS NULL AND track NOT LIKE ? || '-%'"""
        endings: list[tuple[events.Event, str | None]] = []
        with self._transaction() as db:
            for camera, lasted, verdict, body in db.execute(query, (boot,)):
                last = msgspec.json.decode(body)
                fields = {key: last[key] for key in ("track", "kind", "object", "zones")}
                fields["status"] = last.get("status", "unclear")
                fields["name"] = enrolled.get(last.get("person"), last.get("name"))
                fields["person"] = last.get("person")
                if verdict is None:
                    endings.append((events.Identity(reason=events.TOO_FEW_VIEWS, **fields), camera))
                duration = round(max(lasted, 0), 3)
                endings.append(
                    (events.TrackEnd(duration=duration, interrupted=True, cause="offline", **fields), camera)
                )
            return endings + journal_visits.endings(db, boot, enrolled)

    def prune(self, now: float, limits: EventLimits) -> bool:
        """Delete some expired events, and say whether there are more to delete.

        An event whose date cannot be right goes once an event that was written after it has expired.
        The last event of an open track or visit stays until that has ended.
        """
        periods = (
            (_EARLIEST_PLAUSIBLE, min(limits.earlier_until, now - limits.earlier_seconds)),
            (max(limits.earlier_until, _EARLIEST_PLAUSIBLE), now - limits.seconds),
        )
        with self._transaction() as db:
            (newest,) = db.execute("SELECT newest FROM head").fetchone()
            expired = [offset for period in periods for offset in _prunable(db, "time >= ? AND time < ?", *period)]
            misdated = [
                offset
                for condition, moment in (("time < ?", _EARLIEST_PLAUSIBLE), ("time > ?", now + _CLOCK_SLACK))
                for offset in _prunable(db, f"{condition} AND +offset < ?", moment, max(expired, default=0))
            ]
            if len(misdated) >= _PRUNED_AT_ONCE:
                expired = []  # They are still needed, to date the rest.
            offsets = str(expired + misdated + _prunable(db, "offset <= ?", newest - limits.most))
            listed = f"offset IN {LISTED}"
            ended = f"SELECT {amendments.TRACK} FROM events WHERE {listed} AND type = 'track.end'"
            db.execute(f"DELETE FROM tracks WHERE track IN ({ended})", (offsets,))
            db.execute(f"DELETE FROM corrections WHERE track IN ({ended})", (offsets,))
            journal_visits.prune(db, offsets)
            return db.execute(f"DELETE FROM events WHERE {listed}", (offsets,)).rowcount >= _PRUNED_AT_ONCE

    def correct(self, corrections: Iterable[events.TrackCorrected], former: Mapping[str, str | None]) -> None:
        """Apply corrections that have just been announced. `former` maps merged people's ids to their present ones."""
        with self._transaction() as db:
            for correction in corrections:
                former_ids = [old for old, successor in former.items() if successor and successor == correction.was]
                amendments.correct_at_once(db, correction, former_ids)

    def set_dismissed(self, visit: str, is_dismissed: bool) -> None:
        with self._transaction() as db:
            journal_visits.set_dismissed(db, visit, is_dismissed)

    def set_naming(self, visit: str, naming: Naming) -> None:
        with self._transaction() as db:
            journal_visits.set_naming(db, visit, naming)

    def set_uncorrected(self, visit: str) -> None:
        with self._transaction() as db:
            journal_visits.set_uncorrected(db, visit)

    def purge(self, person: str) -> None:
        """Erase a person's visits and tracks, a few at a time, so that the write-ahead log fits on a full disk."""
        has_more = True
        while has_more:
            with self._transaction() as db:
                has_more = amendments.purge(db, person, _PURGED_AT_ONCE)
            with journal_errors(self._path):
                db.execute("PRAGMA wal_checkpoint(TRUNCATE)")

    def erase(self) -> None:
        self.close()
        with journal_errors(self._path):
            for suffix in ("", "-wal", "-shm"):
                Path(f"{self._path}{suffix}").unlink(missing_ok=True)

    def close(self) -> None:
        if self._db:
            self._db.close()
        self._db = None

    @contextmanager
    def _transaction(self) -> Iterator[sqlite3.Connection]:
        with journal_errors(self._path):
            try:
                if self._db and not (self._path.exists() and self._path.stat().st_ino == self._inode):
                    self.close()  # The file was moved or deleted, so nobody could read what is written to it.
                self._db = self._db or self._open()
                self._db.execute("BEGIN IMMEDIATE")
                yield self._db
                self._db.execute("COMMIT")
            except BaseException:
                self.close()
                raise

    def _open(self) -> sqlite3.Connection:
        self._path.parent.mkdir(0o700, parents=True, exist_ok=True)
        if not self._path.exists():
            os.close(os.open(self._path, os.O_CREAT | os.O_WRONLY, 0o600))
        with closing(sqlite3.connect(self._path, isolation_level=None)) as db:
            if format_of(db, self._path, JOURNAL) < JOURNAL.version:
                db.executescript("PRAGMA journal_mode = WAL; BEGIN IMMEDIATE")
                upgrade(db, self._path, JOURNAL)
                db.execute("COMMIT")
        db = sqlite3.connect(self._path, isolation_level=None)
        self._inode = self._path.stat().st_ino
        # FULL, so that a power cut cannot take back an offset that was published.
        db.executescript("PRAGMA synchronous = FULL; PRAGMA secure_delete = ON; PRAGMA journal_size_limit = 8000000")
        db.execute("PRAGMA temp_store = MEMORY")
        return db


def _prunable(db: sqlite3.Connection, condition: str, *values: float) -> list[int]:
    needed = """SELECT latest FROM tracks INDEXED BY open_tracks WHERE duration IS NULL
                UNION ALL SELECT latest FROM visits WHERE duration IS NULL"""
    query = f"SELECT offset FROM events WHERE {condition} AND offset NOT IN ({needed}) LIMIT {_PRUNED_AT_ONCE}"
    return [offset for (offset,) in db.execute(query, values)]


def _insert(db: sqlite3.Connection, event: Wrapped, offset: int) -> None:
    event = amendments.as_corrected(db, event)
    kind = event["type"]
    person = event.get("person")
    subject = person or (object_subject(event["name"]) if event.get("name") else None)
    body = event | {"offset": offset} | {key: None for key in _FROM_THE_GALLERY if person and key in event}
    row = offset, event["time"], kind, event["camera"], subject, msgspec.json.encode(body)
    db.execute("INSERT INTO events VALUES (?, ?, ?, ?, ?, ?)", row)
    if kind == "person.removed":
        db.execute("DELETE FROM people WHERE person = ?", (person,))
        if event.get("purged"):  # The command has done so, but more events may have been written since.
            amendments.purge(db, event["person"])
    elif kind == "track.corrected":
        amendments.correct_as_announced(db, event)
    elif kind == "identity" and person:
        db.execute("INSERT OR IGNORE INTO people VALUES (?)", (person,))
    elif kind.startswith("visit."):
        journal_visits.record(db, event, offset)
    if kind == "track.start":
        start = offset, event["track"], event["camera"], event["kind"], event["time"], offset
        db.execute("INSERT INTO tracks VALUES (?, ?, ?, ?, ?, NULL, NULL, NULL, ?, NULL)", start)
    elif kind in ("identity", "track.end"):
        change = "duration = ?, status = ?, subject = ?, latest = ?, verdict = coalesce(?, verdict)"
        values = event.get("duration"), event["status"], subject, offset, offset if kind == "identity" else None
        db.execute(f"UPDATE tracks SET {change} WHERE track = ?", (*values, event["track"]))
