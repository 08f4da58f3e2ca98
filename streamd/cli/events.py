"""`streamd events` searches the journal, and prints events as text, JSON or CSV."""

import sys
from typing import Any, get_args

import click
import msgspec

from streamd.cli.options import given_period, period_options, print_json
from streamd.cli.watch import describe
from streamd.config.schema import Attribute
from streamd.events import JOURNALLED, Kind, Status, Wrapped, json_schema
from streamd.spreadsheets import csv_chunks, local_time

_COLUMNS = ("offset", "time", "type", "camera", "track", "kind", "status", "name", "person", "similarity", "reason",
            "duration", "zones", "attributes", "cause", "visit", "external_id")  # fmt: skip
_ATTRIBUTE_FILTERS = {name: (name, True) for name in get_args(Attribute) if not name.startswith("sex")}
_ATTRIBUTE_FILTERS |= {f"no-{name}": (name, False) for name in _ATTRIBUTE_FILTERS} | {
    "male": ("sex", True),
    "female": ("sex", False),
}
_SHOWN_IN_A_TABLE = 100


@click.command()
@period_options
@click.option("--camera")
@click.option("--name", help="A person, by name or id, or an object.")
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

    wanted["since"], wanted["until"] = given_period(wanted["since"], wanted["until"])
    last = (0 if form else _SHOWN_IN_A_TABLE) if limit is None else limit
    found = History().search(Filter(**wanted), types, [_ATTRIBUTE_FILTERS[trait] for trait in traits], last)
    if form == "csv":
        sys.stdout.buffer.writelines(csv_chunks(_COLUMNS, map(_row, found)))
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
        "time": local_time(event["time"]),
        "zones": ", ".join(event.get("zones", ())),
        "attributes": ", ".join(f"{name} {value}" for name, value in event.get("attributes", {}).items()),
    }
    return [cells.get(column) for column in _COLUMNS]
