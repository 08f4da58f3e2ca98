"""Reads the journal: replay, queries and summaries of tracks. People and objects get their present names."""

import json
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Any, TypeAlias

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from streamd.errors import CatalogueError, GalleryError
from streamd.events import Attributes, Kind, Status, Wrapped
from streamd.store.catalogue import Catalogue
from streamd.store.database import LISTED, format_of, upgrade
from streamd.store.gallery import Gallery, GalleryState
from streamd.store.journal import journal_errors, journal_path, object_subject
from streamd.store.journal_tables import JOURNAL
from streamd.store.names import name_key, selected

Term: TypeAlias = tuple[str, list[Any]]
"""An SQL condition, and the values of its parameters."""
_PAGE = 1000
_SUMMARIES = """SELECT track, t.camera, kind, started, duration, status, l.body, v.body FROM tracks t
                JOIN events l ON l.offset = latest LEFT JOIN events v ON v.offset = verdict"""


class Filter(Struct, frozen=True, forbid_unknown_fields=True):
    since: float | None = None
    until: float | None = None
    camera: str | None = None
    name: str | None = None
    status: Status | None = None
    kind: Kind | None = None


class TrackSummary(Struct):
    track: str
    camera: str
    kind: Kind
    started: float
    duration: float | None
    """Null while the track is open."""
    status: Status | None
    name: str | None
    person: str | None
    reason: str | None
    similarity: float | None
    zones: list[str]
    attributes: Attributes
    photo: int | None = None
    """The enrolled photo that matched."""


class JournalReader:
    """A journal that does not exist is empty. While the gallery or catalogue is damaged, the last names stay."""

    def __init__(self, path: Path | None = None, gallery: Gallery | None = None) -> None:
        self._path = path or journal_path()
        self._gallery = gallery or Gallery()
        self._catalogue = Catalogue(self._gallery.path.with_name("catalogue.sqlite"))
        self._people = GalleryState(version=-1)
        self._catalogue_version = -1
        self._objects: dict[str, str] = {}

    def _people_called(self, name: str) -> list[str]:
        """Return every id under which the journal may hold the people who have this name, or this id, now."""
        return self._with_former_ids(selected(name, self._people.names, self._people.external_ids))

    def _with_former_ids(self, people: list[str]) -> list[str]:
        return people + [former for former, successor in self._people.former.items() if successor in people]

    def _named(self, body: bytes) -> Wrapped:
        event: Wrapped = msgspec.json.decode(body)
        # Older events lack the fields that were added since.
        if "person" in event and "name" in event:
            event.setdefault("external_id", None)
        if event["type"] == "track.end":
            event.setdefault("cause", None)
        if event.get("person") and "name" in event:
            event["person"] = self._people.current_id(event["person"])
            event["name"] = self._people.names.get(event["person"])
            event["external_id"] = self._people.external_ids.get(event["person"])
        elif event.get("object") and event.get("name"):
            event["name"] = self._objects.get(event["object"], event["name"])
        return event

    def _read_names(self) -> None:
        with suppress(GalleryError):
            if self._gallery.version() != self._people.version:
                self._people = self._gallery.state()
        with suppress(CatalogueError):
            if (version := self._catalogue.version()) != self._catalogue_version:
                self._objects = {entry.id: entry.name for entry in self._catalogue.objects()}
                self._catalogue_version = version

    @contextmanager
    def _reading(self, least_format: int = 1) -> Iterator[sqlite3.Connection]:
        """Read the journal without upgrading it. One that is older than `least_format` reads as empty."""
        path = self._path
        with journal_errors(path), closing(sqlite3.connect(path if path.exists() else ":memory:")) as db:
            db.execute("BEGIN")
            found = format_of(db, path, JOURNAL)
            # The names are read after the journal's transaction has begun, so that nobody in it is newer than they.
            self._read_names()
            if found >= least_format:
                yield db
                return
            with closing(sqlite3.connect(":memory:")) as blank:
                upgrade(blank, path, JOURNAL)
                blank.execute("DELETE FROM head")
                yield blank


class History(JournalReader):
    """Reads events and tracks."""

    def after(self, offset: int, limit: int) -> tuple[list[Wrapped], int]:
        """Return the events after `offset`, and the newest offset that the journal has given out."""
        with self._reading() as db:
            (newest,) = db.execute("SELECT coalesce(max(newest), 0) FROM head").fetchone()
            query = "SELECT body FROM events WHERE offset > ? ORDER BY offset LIMIT ?"
            return [self._named(body) for (body,) in db.execute(query, (offset, limit))], newest

    def search(
        self, wanted: Filter, types: Sequence[str] = (), traits: Sequence[tuple[str, bool]] = (), last: int = 0
    ) -> Iterator[Wrapped]:
        """Yield the matching events, oldest first; with `last`, only that many of the newest.

        `traits` are attributes, each with whether it must be present or absent.
        """
        field = "json_extract(CAST(body AS TEXT), '$.{}')".format
        with self._reading() as db:
            terms = self._terms(replace(wanted, camera=None), "time", field("status"), field("kind"), "events.offset")
            if wanted.camera is not None:
                of_visit = "type GLOB 'visit.*' AND ? IN (SELECT value FROM json_each(CAST(body AS TEXT), '$.cameras'))"
                terms.append((f"(camera = ? OR {of_visit})", [wanted.camera] * 2))
            if types:
                terms.append((f"type IN ({','.join('?' * len(types))})", list(types)))
            else:
                terms.append(("type != 'track.erased'", []))
            terms += [(f"({field(f'attributes.{name}')} >= 0.5) = ?", [has]) for name, has in traits]
            where, values = joined(terms)
            newest = f"SELECT offset FROM events WHERE {where} ORDER BY offset DESC LIMIT ?"
            offsets = [row[0] for row in db.execute(newest, [*values, last or -1])][::-1]
        # Each page has its own transaction, so that a reader that pauses does not make the write-ahead log grow.
        query = f"SELECT body FROM events WHERE offset IN {LISTED} ORDER BY offset"
        for start in range(0, len(offsets), _PAGE):
            with self._reading() as db:
                page = db.execute(query, (str(offsets[start : start + _PAGE]),)).fetchall()
            yield from (self._named(body) for (body,) in page)

    def tracks(self, wanted: Filter, limit: int, before: str | None = None) -> list[TrackSummary]:
        """Return the matching tracks, newest first. With `before`, continue after that track."""
        choices = ("name", "subject"), ("camera", "camera"), ("status", "status"), ("kind", "kind")
        index = next((column for key, column in choices if getattr(wanted, key) is not None), "time")
        with self._reading() as db:
            terms = self._terms(wanted, "started", "status", "kind", "latest")
            if index == "subject":
                terms.append(("subject IS NOT NULL", []))
            if before is not None:
                cursor = db.execute("SELECT started, offset FROM tracks WHERE track = ?", (before,)).fetchone()
                terms.append(
                    ("started <= ? AND (started, offset) < (?, ?)", [cursor[0], *cursor]) if cursor else ("0", [])
                )
            where, values = joined(terms)
            page = f"""SELECT offset FROM tracks INDEXED BY tracks_by_{index} WHERE {where}
                       ORDER BY started DESC, offset DESC LIMIT ?"""
            query = f"{_SUMMARIES} WHERE t.offset IN ({page}) ORDER BY started DESC, t.offset DESC"
            return [self._summary(*row) for row in db.execute(query, [*values, limit])]

    def track(self, track: str) -> TrackSummary | None:
        with self._reading() as db:
            row = db.execute(f"{_SUMMARIES} WHERE track = ?", (track,)).fetchone()
            return self._summary(*row) if row else None

    def last_seen(self) -> list[tuple[str, str, float]]:
        """Return (person, camera, time) for the last time that each camera saw each person, oldest first."""
        query = """SELECT subject, camera, max(started) AS last FROM tracks INDEXED BY tracks_by_subject
                   WHERE subject IS NOT NULL AND kind = 'face' GROUP BY subject, camera ORDER BY last"""
        with self._reading() as db:
            removed = self._people.removed
            rows = [row for row in db.execute(query) if row[0] not in removed]
            return [(self._people.current_id(person), camera, last) for person, camera, last in rows]

    def has_sightings_of(self, people: Sequence[str]) -> bool:
        query = f"SELECT 1 FROM events WHERE subject IN {LISTED} AND type NOT GLOB 'person.*'"
        with self._reading() as db:
            return bool(db.execute(query, (json.dumps(people),)).fetchone())

    def names_anyone(self) -> bool:
        """Return whether the journal has named someone who is not known to be removed."""
        with self._reading() as db:
            return bool(db.execute("SELECT 1 FROM people").fetchone())

    def _summary(self, *row: Any) -> TrackSummary:
        track, camera, kind, started, duration, status, latest, verdict = row
        last = self._named(latest)
        identity = msgspec.json.decode(verdict or "{}")
        return TrackSummary(
            track=track,
            camera=camera,
            kind=kind,
            started=started,
            duration=duration,
            status=status,
            name=last.get("name"),
            person=last.get("person"),
            reason=identity.get("reason"),
            similarity=identity.get("similarity"),
            zones=last["zones"],
            attributes=last.get("attributes", {}),
            photo=identity.get("photo"),
        )

    def _terms(self, wanted: Filter, time: str, status: str, kind: str, event: str) -> list[Term]:
        tests = {
            f"{time} >= ?": wanted.since,
            f"{time} < ?": wanted.until,
            "camera = ?": wanted.camera,
            f"{status} = ?": wanted.status,
            f"{kind} = ?": wanted.kind,
        }
        terms: list[Term] = [(test, [value]) for test, value in tests.items() if value is not None]
        if wanted.name is not None:
            terms.append(self._name_term(wanted.name, event))
        return terms

    def _name_term(self, name: str, event: str) -> Term:
        """Return SQL for the people and objects that have this name now. `event` is the column with an offset."""
        key = name_key(name)
        people = self._people_called(name)
        objects = [object_id for object_id, present in self._objects.items() if name_key(present) == key]
        which = f"""(SELECT json_extract(CAST(e.body AS TEXT), '$.object') FROM events e
                     WHERE e.offset = {event})"""
        # An object's subject is the name that it had at the time, which is all that is left of a removed one.
        # Only objects' events are read, since a person may have very many.
        test = f"subject IN {LISTED} AND (subject NOT GLOB 'object/*' OR coalesce({which}, '') NOT IN {LISTED})"
        values = [json.dumps([*people, object_subject(name)]), json.dumps(list(self._objects))]
        if objects:
            test = f"({test} OR subject GLOB 'object/*' AND {which} IN {LISTED})"
            values.append(json.dumps(objects))
        return test, values


def joined(terms: list[Term]) -> Term:
    return " AND ".join(test for test, _ in terms) or "1", [value for _, values in terms for value in values]
