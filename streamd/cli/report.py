"""`streamd report` prints who came on each day."""

import sys
import time
import unicodedata
from collections.abc import Sequence
from itertools import groupby
from typing import TYPE_CHECKING

import click

from streamd.cli.options import given_period, period_options
from streamd.plurals import plural
from streamd.spreadsheets import csv_chunks

if TYPE_CHECKING:
    from streamd.store.reports import DayTotal

_COLUMNS = ("day", "status", "name", "external_id", "person", "visits", "first", "last", "kind")
_NAMELESS = {
    "person": {"known": "someone since removed", "unknown": "strangers", "unclear": "not identified"},
    "animal": {"known": "a pet since removed", "unknown": "other animals", "unclear": "animals not identified"},
}


@click.command()
@period_options
@click.option("--camera", help="Only visits that this camera saw.")
@click.option("--name", help="Only this person: their name or id.")
@click.option("--csv", "as_csv", is_flag=True, help="For a spreadsheet.")
def report(since: str | None, until: str | None, camera: str | None, name: str | None, as_csv: bool) -> None:
    """Show each person's visits and first and last sighting for each day, and the strangers' visits.

    Times are local. The daemon need not be running.
    """
    from streamd.service.ipc.runtime_dir import running
    from streamd.store.reports import day_totals
    from streamd.store.visit_reader import VisitFilter, VisitHistory

    start, end = given_period(since, until)
    visits = VisitHistory().search(VisitFilter(since=start, until=end, camera=camera, name=name))
    totals = day_totals(visits, start, end, now=time.time() if running() else None)
    if as_csv:
        sys.stdout.buffer.writelines(csv_chunks(_COLUMNS, map(_row, totals)))
    elif totals:
        click.echo(_table(totals))
    else:
        click.echo("no visits match", err=True)


def _row(total: "DayTotal") -> list[object]:
    who = total.status, total.name, total.external_id, total.person
    return [total.day.isoformat(), *who, total.visits, _clock(total.first), _clock(total.last), total.kind]


def _table(totals: Sequence["DayTotal"]) -> str:
    width = max(_width(_who(total)) for total in totals)
    days = []
    for day, group in groupby(totals, lambda total: total.day):
        lines = [f"{day:%Y-%m-%d %A}"]
        for total in group:
            who = _who(total)
            times = f"first {_clock(total.first)}  last {_clock(total.last)}"
            lines.append(f"  {who}{' ' * (width - _width(who))}  {times}  {plural(total.visits, 'visit')}")
        days.append("\n".join(lines))
    return "\n\n".join(days)


def _who(total: "DayTotal") -> str:
    name = total.name or _NAMELESS[total.kind][total.status]
    return f"{name} ({total.external_id})" if total.external_id else name


def _width(text: str) -> int:
    """Return the columns that text takes in a terminal, where a Chinese character takes two."""
    return sum(0 if unicodedata.combining(c) else 1 + (unicodedata.east_asian_width(c) in "WF") for c in text)


def _clock(moment: float) -> str:
    return time.strftime("%H:%M:%S", time.localtime(moment))
