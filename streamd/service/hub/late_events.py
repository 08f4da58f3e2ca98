"""Corrects events that a camera's process made before it heard that a person was renamed or removed."""

from collections.abc import Container, Mapping
from typing import TypeVar

from msgspec.structs import replace

from streamd import events

_Seen = TypeVar("_Seen", events.SeenFace, events.SeenBody)


def update_names(output: object, names: Mapping[str, str]) -> None:
    """Give the people in an event their present names."""
    for named in events.named_in(output):
        named.name = names.get(str(named.person))


def without_removed(event: events.Event, removed: Container[str | None]) -> events.Event:
    """Return the event as it may be published after `person.removed`."""
    if isinstance(event, events.Detections) and any(named.person in removed for named in events.named_in(event)):
        return replace(
            event,
            faces=_unnamed(event.faces, removed),
            bodies=_unnamed(event.bodies, removed),
            animals=_unnamed(event.animals, removed),
        )
    if isinstance(event, events.AnimalEnd) and event.person in removed:
        return replace(event, name=None, person=None)
    if isinstance(event, events.Identity) and event.person in removed:
        return events.undecided(event.track, event.zones)
    if isinstance(event, events.TrackEnd) and event.person in removed:
        return replace(event, status="unclear", name=None, person=None)
    return event


def _unnamed(seen: list[_Seen], removed: Container[str | None]) -> list[_Seen]:
    return [replace(each, name=None, person=None) if each.person in removed else each for each in seen]
