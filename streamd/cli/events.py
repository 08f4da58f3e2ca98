"""`streamd events` searches the journal, and prints events as text, JSON or CSV."""

import csv
import re
import sys
import time
from datetime import datetime
from typing import Any, get_args

import click
import msgspec

from streamd.cli.options import print_json
from streamd.cli.watch import describe
from streamd.config.schema import Attribute
from streamd.events import JOURNALLED, Kind, Status, Wrapped, json_schema

_UNIT_SECONDS = {"s": 1, "m": 60, "h": 3600, "d": 86400, "w": 604800}
_COLUMNS = ("offset", "time", "type", "camera", "track", "kind", "status", "name", "person", "similarity", "reason",
            "duration", "zones", "attributes", "cause")  # fmt: skip
_ATTRIBUTE_FILTERS = {name: (name, True) for name in get_args(Attribute) if not name.startswith("sex")}
_ATTRIBUTE_FILTERS |= {f"no-{name}": (name, False) for name in _ATTRIBUTE_FILTERS} | {
    "male": ("sex", True),
    "female": ("sex", False),
}
_SHOWN_IN_A_TABLE = 100


def parse_time(text: str) -> float:
    """Return Unix seconds. A time without a zone is local."""
    if ago := re.fullmatch(r"(\d+(?:\.\d+)?) ?([smhdw])", text):
        return time.time() - float(ago[1]) * _UNIT_SECONDS[ago[2]]
    if re.fullmatch(r"\d{9,}(\.\d+)?", text):
        return float(text)
    try:
        return datetime.fromisoformat(text).timestamp()
    except (ValueError, OverflowError):
        raise ValueError(f"{text!r} is no time; write 2h, 7d, 2027-01-31 or '2027-01-31 18:30'") from None


@click.command()
@click.option("--since", type=parse_time, metavar="TIME", help="Such as 2h, 7d, 2027-01-31 or '2027-01-31 18:30'.")
@click.option("--until", type=parse_time, metavar="TIME", help="Up to, but not including, this moment.")
@click.option("--camera")
@click.option("--name", help="A person or an object.")
@click.option("--status", type=click.Choice(get_args(Status)))
@click.option("--kind", type=click.Choice(get_args(Kind)))
@click.option("--type", "types", multiple=True, type=click.Choice(JOURNALLED))
@click.option("--attribute", "traits", multiple=True, type=click.Choice(list(_ATTRIBUTE_FILTERS)))
@click.option("--limit", type=click.IntRange(0, 2**62), help="Only the newest N; 0 for all [100 in a table, else all].")
@click.option("--json", "form", flag_value="json", help="One event a line.")
@click.option("--csv", "form", flag_value="csv", help="For a spreadsheet.")
@click.option("--schema", is_flag=True, help="Print the events' JSON Schema instead.")
def events(
    types: tuple[str, ...], traits: tuple[str, ...], limit: int | None, form: str | None, schema: bool, **wanted: Any
) -> None:
    """Search the journal. The daemon need not be running."""
    if schema:
        click.echo(msgspec.json.format(msgspec.json.encode(json_schema())))
        return
    from streamd.store.journal_reader import Filter, History

    last = (0 if form else _SHOWN_IN_A_TABLE) if limit is None else limit
    found = History().search(Filter(**wanted), types, [_ATTRIBUTE_FILTERS[trait] for trait in traits], last)
    if form == "csv":
        # Without the byte-order mark, Excel would garble names beyond ASCII.
        with open(sys.stdout.fileno(), "w", encoding="utf-8-sig", newline="", closefd=False) as stream:
            writer = csv.writer(stream, quoting=csv.QUOTE_ALL)
            writer.writerow(_COLUMNS)
            writer.writerows(map(_row, found))
        return
    count = 0
    for event in found:
        count += 1
        if form:
            print_json(event)
        else:
            click.echo(describe(event, "%Y-%m-%d %H:%M:%S"))
    if not form and (not count or (count == last and limit is None)):
        click.echo(f"these are the newest {last}; --limit 0 shows all" if count else "no events match", err=True)


def _row(event: Wrapped) -> list[object]:
    cells = {
        **event,
        "time": datetime.fromtimestamp(event["time"]).astimezone().isoformat(" ", "seconds"),
        "zones": ", ".join(event.get("zones", ())),
        "attributes": ", ".join(f"{name} {value}" for name, value in event.get("attributes", {}).items()),
    }
    return [_escape_formula(cells.get(column)) for column in _COLUMNS]


def _escape_formula(cell: object) -> object:
    """Put an apostrophe before text that starts like a formula, which a spreadsheet would run."""
    return f"'{cell}" if isinstance(cell, str) and cell.lstrip().startswith(tuple("=+-@＝＋－＠")) else cell
