"""Reads visits from the journal. People get their present names."""

import json
import sqlite3
from collections.abc import Collection, Iterator
from contextlib import AbstractContextManager
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct

from streamd.events import Status, VisitKind
from streamd.store import journal_visits
from streamd.store.database import LISTED
from streamd.store.journal_reader import JournalReader, Term, joined
from streamd.store.journal_tables import ANY_CAMERA, FIRST_WITH_VISITS
from streamd.store.journal_visits import Naming, Verdict

_PAGE = 1000
_SUMMARIES = """SELECT last_seen, dismissed, coalesce(original, naming) IS NOT NULL, body FROM visits
                JOIN events ON events.offset = latest"""
_NEWEST_FIRST = "ORDER BY started DESC, visits.offset DESC"


class VisitFilter(Struct, frozen=True, forbid_unknown_fields=True):
    since: Annotated[float | None, Meta(description="Visits that had not ended by then.")] = None
    until: Annotated[float | None, Meta(description="Visits that began before then.")] = None
    camera: Annotated[str | None, Meta(description="Any of a visit's cameras.")] = None
    name: str | None = None
    person: Annotated[str | None, Meta(description="A person's id.")] = None
    status: Status | None = None
    dismissed: Annotated[bool, Meta(description="The dismissed visits, instead of the others.")] = False


class VisitSummary(Struct, kw_only=True):
    visit: str
    kind: VisitKind = "person"
    status: Status
    name: str | None
    person: str | None
    external_id: str | None = None
    """The user's own id for the person."""
    reason: str | None
    started: float
    last_seen: float
    """While the person is in view, this is the time of the visit's newest event."""
    duration: float | None = None
    """Null while the visit is open."""
    in_view: bool
    cameras: list[str]
    zones: list[str]
    tracks: list[str]
    interrupted: bool = False
    corrected: bool
    """Whether the user has named or corrected it, which can be undone."""
    dismissed: bool


class VisitRecord(Struct):
    """All that is needed to correct a visit, or to undo that."""

    summary: VisitSummary
    tracks: list[str]
    original_person: str | None
    """Who it was before any correction, if they are still enrolled."""
    naming: Naming


class VisitHistory(JournalReader):
    """A visit that turned out to be a part of another is not listed, and its id stands for that other."""

    def page(self, wanted: VisitFilter, limit: int, before: str | None = None) -> list[VisitSummary]:
        """Return the matching visits, newest first. With `before`, continue after that visit."""
        with self._reading_visits() as db:
            cursor = db.execute("SELECT started, offset FROM visits WHERE visit = ?", (before,)).fetchone()
            return [] if before and not cursor else self._page(db, wanted, limit, cursor)[0]

    def search(self, wanted: VisitFilter) -> Iterator[VisitSummary]:
        """Yield all matching visits, newest first. Each page has its own transaction, as in `History.search`."""
        cursor = None
        while True:
            with self._reading_visits() as db:
                visits, cursor = self._page(db, wanted, _PAGE, cursor)
            yield from visits
            if len(visits) < _PAGE:
                return

    def here(self) -> list[VisitSummary]:
        """Return the open visits that were not dismissed, newest first."""
        with self._reading_visits() as db:
            return self._summaries(db, "duration IS NULL AND NOT dismissed")

    def among(self, visits: Collection[str]) -> list[VisitSummary]:
        """Return those of these visits that are listed, newest first."""
        with self._reading_visits() as db:
            condition = f"visit IN {LISTED} AND merged_into IS NULL AND NOT dismissed"
            return self._summaries(db, condition, json.dumps(list(visits)))

    def visits_of(self, tracks: Collection[str]) -> dict[str, str]:
        """Return the visit of each track that belongs to one that was not dismissed."""
        query = (
            f"SELECT track, visit FROM visit_tracks JOIN visits USING (visit) WHERE track IN {LISTED} AND NOT dismissed"
        )
        with self._reading_visits() as db:
            return dict(db.execute(query, (json.dumps(list(tracks)),)))

    def visit(self, visit: str) -> VisitSummary | None:
        with self._reading_visits() as db:
            return self._summary_of(db, visit)

    def record(self, visit: str) -> VisitRecord | None:
        with self._reading_visits() as db:
            if (summary := self._summary_of(db, visit)) is None:
                return None
            query = "SELECT original, naming FROM visits WHERE visit = ?"
            original, naming = db.execute(query, (summary.visit,)).fetchone()
            person = msgspec.json.decode(original, type=Verdict).person if original else summary.person
            person = person and self._people.current_id(person)
            return VisitRecord(
                summary=summary,
                tracks=journal_visits.tracks_of(db, summary.visit),
                original_person=person if person in self._people.names else None,
                naming=msgspec.json.decode(naming or b"{}", type=Naming),
            )

    def _summary_of(self, db: sqlite3.Connection, visit: str) -> VisitSummary | None:
        condition = "visit = (SELECT coalesce(merged_into, visit) FROM visits WHERE visit = ?)"
        return next(iter(self._summaries(db, condition, visit)), None)

    def _page(
        self, db: sqlite3.Connection, wanted: VisitFilter, limit: int, cursor: tuple[float, int] | None
    ) -> tuple[list[VisitSummary], tuple[float, int] | None]:
        """Return the visits after `cursor`, and the cursor for the next page."""
        index = "time"
        terms: list[Term] = [("dismissed = ? AND camera = ?", [wanted.dismissed, wanted.camera or ANY_CAMERA])]
        if wanted.status:
            index = "status"
            terms.append(("status = ?", [wanted.status]))
        choices: list[Term] = [("1", [])]
        if (people := self._wanted_people(wanted)) is not None:
            index = "person"
            # Each id has its own query, since one for several would sort all their visits.
            choices = [("person = ?", [person]) for person in people if wanted.status in (None, "known")]
        if wanted.since is not None:
            earliest = _earliest_start(db, wanted.since)
            terms.append(("started >= ? AND (ended IS NULL OR ended >= ?)", [earliest, wanted.since]))
        if cursor:  # This comes before `until`, because SQLite seeks by the first upper bound.
            terms.append(("started <= ? AND (started < ? OR offset < ?)", [cursor[0], *cursor]))
        if wanted.until is not None:
            terms.append(("started < ?", [wanted.until]))
        rows = []
        for choice in choices:
            where, values = joined([*terms, choice])
            query = f"""SELECT started, offset FROM visit_list INDEXED BY visit_list_by_{index} WHERE {where}
                        ORDER BY started DESC, offset DESC LIMIT ?"""
            rows += db.execute(query, [*values, limit]).fetchall()
        rows = sorted(rows, reverse=True)[:limit]
        visits = self._summaries(db, f"visits.offset IN {LISTED}", json.dumps([offset for _, offset in rows]))
        return visits, rows[-1] if rows else None

    def _wanted_people(self, wanted: VisitFilter) -> set[str] | None:
        choices = []
        if wanted.name is not None:
            choices.append(set(self._people_called(wanted.name)))
        if wanted.person is not None:
            choices.append(set(self._with_former_ids([self._people.current_id(wanted.person)])))
        return set.intersection(*choices) if choices else None

    def _summaries(self, db: sqlite3.Connection, condition: str, *values: str) -> list[VisitSummary]:
        return [self._summary(*row) for row in db.execute(f"{_SUMMARIES} WHERE {condition} {_NEWEST_FIRST}", values)]

    def _summary(self, *row: Any) -> VisitSummary:
        last_seen, dismissed, corrected, latest = row
        columns = {"last_seen": round(last_seen, 3), "dismissed": bool(dismissed), "corrected": bool(corrected)}
        return msgspec.convert(self._named(latest) | columns, VisitSummary)

    def _reading_visits(self) -> AbstractContextManager[sqlite3.Connection]:
        return self._reading(least_format=FIRST_WITH_VISITS)


def _earliest_start(db: sqlite3.Connection, moment: float) -> float:
    """Return a time before which no visit began that lasted until `moment`."""
    (longest,) = db.execute("SELECT coalesce(max(duration), 0) FROM visits").fetchone()
    (oldest_open,) = db.execute(
        "SELECT coalesce(min(started), ?) FROM visits WHERE duration IS NULL", (moment,)
    ).fetchone()
    return float(min(moment - longest, oldest_open))
