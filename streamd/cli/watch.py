"""`streamd watch`."""

import sys
import time
from typing import Any

import click

from streamd.cli.options import print_json, say
from streamd.config import DEFAULT_PUBLISH

_QUIET_FOR = 8.0


@click.command()
@click.argument("endpoint", default=DEFAULT_PUBLISH)
@click.option("--topic", "topics", multiple=True, help="Only topics that start so, such as identity/.")
@click.option("--json/--text", "as_json", default=None, help="[text on a terminal, else JSON lines]")
def watch(endpoint: str, topics: tuple[str, ...], as_json: bool | None) -> None:
    """Print a running daemon's events."""
    from streamd.client import subscribe

    as_json = not sys.stdout.isatty() if as_json is None else as_json
    with subscribe(endpoint, [*topics, "heartbeat/"] if topics else "", _QUIET_FOR) as events:
        warned = False
        while True:
            try:
                event = next(events)
            except TimeoutError:
                if not warned:
                    say(f"nothing from {endpoint}; is `streamd run` running?")
                warned = True
                continue
            warned = False
            if topics and not f"{event['type']}/{event['camera']}/".startswith(topics):
                continue
            if as_json:
                print_json(event)
            elif topics or event["type"] not in ("detections", "heartbeat"):
                click.echo(describe(event))


def describe(event: dict[str, Any]) -> str:
    match event["type"]:
        case "identity":
            detail = f"track {event['track']} is {event['name'] or event['status']}"
            if event["similarity"] is not None:
                detail += f", similarity {event['similarity']:.2f} against {event['threshold']:.2f}"
            detail += f" ({event['reason']})" if event["reason"] else ""
        case "track.start":
            detail = f"track {event['track']} at {event['box']}"
        case "track.end":
            detail = f"track {event['track']}, {event['name'] or event['status']}, after {event['duration']:.1f} s"
        case "detections":
            detail = ", ".join(f"{face['name'] or 'face'} at {face['box']}" for face in event["faces"])
        case _:
            detail = " ".join(str(event[key]) for key in ("cause", "person", "name") if key in event)
    clock = time.strftime("%H:%M:%S", time.localtime(event["time"]))
    return f"{clock} {event['camera'] or '-'} {event['type']:<14} {detail}".rstrip()
