"""Corrects events that a camera's process made before it heard that a person was renamed or removed."""

from collections.abc import Container, Mapping

from msgspec.structs import replace

from streamd import events


def update_names(output: object, names: Mapping[str, str]) -> None:
    """Give the people in an event their present names."""
    for named in events.named_in(output):
        named.name = names.get(str(named.person))


def without_removed(event: events.Event, removed: Container[str | None]) -> events.Event:
    """Return the event as it may be published after `person.removed`."""
    if isinstance(event, events.Detections) and any(named.person in removed for named in events.named_in(event)):
        faces = [replace(face, name=None, person=None) if face.person in removed else face for face in event.faces]
        bodies = [replace(body, name=None, person=None) if body.person in removed else body for body in event.bodies]
        return replace(event, faces=faces, bodies=bodies)
    if isinstance(event, events.Identity) and event.person in removed:
        return events.undecided(event.track, event.zones)
    if isinstance(event, events.TrackEnd) and event.person in removed:
        return replace(event, status="unclear", name=None, person=None)
    return event
