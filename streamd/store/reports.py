"""Sums up visits for each local day and person."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from datetime import date, timedelta
from math import inf

from streamd.events import Status, VisitKind
from streamd.moments import day_of, moment_of
from streamd.store.visit_reader import VisitSummary

_STATUS_ORDER = ("known", "unknown", "unclear")


@dataclass
class DayTotal:
    """One person's visits on one day, or all of that day's `unknown` or `unclear` ones."""

    day: date
    kind: VisitKind
    status: Status
    person: str | None
    name: str | None
    external_id: str | None
    visits: int = 0
    first: float = inf
    last: float = -inf


def day_totals(
    visits: Iterable[VisitSummary], since: float | None, until: float | None, now: float | None
) -> list[DayTotal]:
    """Return the totals by day, status and name. A visit that lasts past midnight counts on both days.

    Whoever is in view was last seen `now`. Give None if no daemon is running, which would have seen them leave.
    """
    totals: dict[tuple[date, VisitKind, Status, str | None], DayTotal] = {}
    for visit in visits:
        last_seen = now if now and visit.in_view and visit.duration is None else visit.last_seen
        for day, first, last in _by_day(visit.started, max(last_seen, visit.started), since, until):
            key = day, visit.kind, visit.status, visit.person
            if key not in totals:
                totals[key] = DayTotal(
                    day=day,
                    kind=visit.kind,
                    status=visit.status,
                    person=visit.person,
                    name=visit.name,
                    external_id=visit.external_id,
                )
            total = totals[key]
            total.visits += 1
            total.first = min(total.first, first)
            total.last = max(total.last, last)
    return sorted(totals.values(), key=_order)


def _by_day(first: float, last: float, since: float | None, until: float | None) -> Iterator[tuple[date, float, float]]:
    """Cut a visit at each midnight, and yield the parts whose days lie in the period."""
    day = day_of(first if since is None else min(max(first, since), last))
    while (midnight := moment_of(day)) <= last and (until is None or midnight < until):
        following = day + timedelta(days=1)
        yield day, max(first, midnight), min(last, moment_of(following) - 0.001)
        day = following


def _order(total: DayTotal) -> tuple[date, bool, int, bool, str, str]:
    name = (total.name or "").casefold()
    return total.day, total.kind == "animal", _STATUS_ORDER.index(total.status), not name, name, total.external_id or ""
