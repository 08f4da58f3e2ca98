"""`streamd watch` prints a running daemon's events."""

import sys
import time
from collections.abc import Mapping
from typing import Any

import click

from streamd.cli.options import FILE, print_json, say
from streamd.config.schema import DEFAULT_PUBLISH
from streamd.errors import EventsExpired

_WARN_AFTER = 8.0


@click.command()
@click.argument("endpoint", default=DEFAULT_PUBLISH)
@click.option("--topic", "topics", multiple=True, help="Only topics that start so, such as identity/.")
@click.option("--json/--text", "as_json", default=None, help="[text on a terminal, else JSON lines]")
@click.option(
    "--after", type=click.IntRange(0), metavar="OFFSET", help="Begin with the journal's events after this one."
)
@click.option("--key", type=FILE, help="From `streamd keys add`, for a daemon beyond loopback.")
@click.option("--replay", metavar="ENDPOINT", help="The daemon's `replay` setting, if it has one.")
def watch(endpoint: str, topics: tuple[str, ...], as_json: bool | None, **options: Any) -> None:
    """Print a running daemon's events."""
    from streamd.client import subscribe

    as_json = not sys.stdout.isatty() if as_json is None else as_json
    with subscribe(endpoint, [*topics, "heartbeat/"] if topics else "", _WARN_AFTER, **options) as events:
        warned = False
        while True:
            try:
                event = next(events)
            except TimeoutError:
                if not warned:
                    say(f"nothing from {endpoint}; is `streamd run` running, and does it need a --key?")
                warned = True
                continue
            except EventsExpired as error:
                say(str(error))
                continue
            warned = False
            if topics and not f"{event['type']}/{event['camera']}/".startswith(topics):
                continue
            if as_json:
                print_json(event)
            elif topics or event["type"] not in ("detections", "heartbeat"):
                click.echo(describe(event))


def describe(event: Mapping[str, Any], clock_format: str = "%H:%M:%S") -> str:
    """Return an event as one line of text."""
    who = event.get("name") or ("someone since removed" if event.get("person") else event.get("status"))
    match event["type"]:
        case "track.corrected":
            detail = f"track {event['track']} is {who}"
        case "identity":
            detail = f"track {event['track']} is {who}"
            if event["similarity"] is not None:
                detail += f", similarity {event['similarity']:.2f} against {event['threshold']:.2f}"
            detail += f" ({event['reason']})" if event["reason"] else ""
        case "track.start":
            detail = f"track {event['track']} at {event['box']}"
        case "track.end":
            detail = f"track {event['track']}, {who}, after {event['duration']:.1f} s"
            detail += f" ({event['cause']})" if event.get("cause") else ""
        case "body.start":
            detail = f"body {event['track']} at {event['box']}"
        case "body.end":
            detail = f"body {event['track']}, after {event['duration']:.1f} s ({event['cause']})"
        case "visit.start" | "visit.update" | "visit.end":
            detail = _describe_visit(event, who)
        case "detections":
            detail = ", ".join(
                f"{seen['name'] or nameless} at {seen['box']}"
                for key, nameless in (
                    ("faces", "face"),
                    ("objects", "object"),
                    ("bodies", "body"),
                    ("animals", "animal"),
                )
                for seen in event.get(key, ())
            )
        case _:
            detail = " ".join(str(event[key]) for key in ("cause", "track", "person", "name") if event.get(key))
    detail += f" in {', '.join(event['zones'])}" if event.get("zones") else ""
    clock = time.strftime(clock_format, time.localtime(event["time"]))
    return f"{clock} {event['camera'] or '-'} {event['type']:<14} {detail}".rstrip()


def _describe_visit(event: Mapping[str, Any], who: object) -> str:
    if event.get("merged_into"):
        return f"visit {event['visit']} was a part of {event['merged_into']}"
    parts = [f"visit {event['visit']}", f"{who} ({event['reason']})" if event["reason"] else str(who)]
    if "duration" in event:
        parts.append(f"{'interrupted' if event['interrupted'] else 'left'} after {event['duration']:.1f} s")
    else:
        parts.append("in view" if event["in_view"] else "out of view")
    return f"{', '.join(parts)}, seen by {', '.join(event['cameras'])}"
