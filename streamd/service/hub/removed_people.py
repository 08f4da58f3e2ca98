"""Takes removed people out of events that a camera's process sent before it heard of the removal."""

from collections.abc import Container

from msgspec.structs import replace

from streamd import events


def without_removed(event: events.Event, removed: Container[str | None]) -> events.Event:
    """Return the event as it may be published after `person.removed`."""
    if isinstance(event, events.Detections) and any(face.person in removed for face in event.faces):
        faces = [replace(face, name=None, person=None) if face.person in removed else face for face in event.faces]
        return replace(event, faces=faces)
    if isinstance(event, events.Identity) and event.person in removed:
        return events.Identity(
            track=event.track, status="unclear", name=None, person=None, reason="too few views", zones=event.zones
        )
    if isinstance(event, events.TrackEnd) and event.person in removed:
        return replace(event, status="unclear", name=None, person=None)
    return event
