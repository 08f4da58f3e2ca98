"""Matches messages against rules, and finds the names in rules that match nothing."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache

from streamd.config.hours import is_within
from streamd.config.schema import Camera, NotifyRule
from streamd.errors import GalleryError
from streamd.notify.destinations import destination_key
from streamd.notify.message import Message
from streamd.store.enrolled import Enrolled
from streamd.store.names import name_key, selected


@dataclass(frozen=True)
class Rule:
    """A rule whose names have been looked up."""

    settings: NotifyRule
    label: str
    destination: str
    people: dict[str, list[str]]
    objects: dict[str, list[str]]
    """For each name in the rule, the ids of those who have it."""

    def chooses(self, message: Message, times: Sequence[float]) -> bool:
        """Return whether the rule wants this message. One of `times` must be within its hours."""
        settings = self.settings
        if settings.cameras and set(settings.cameras).isdisjoint(message.cameras):
            return False
        if not any(is_within(settings.hours, at) for at in times):
            return False
        if message.type == "camera.offline":
            return settings.offline_seconds is not None and max(times) - message.time >= settings.offline_seconds
        if settings.zones and set(settings.zones).isdisjoint(message.zones):
            return False
        return self._chooses_visit(message) if message.type == "visit" else self._chooses_object(message)

    def describe(self) -> str:
        """Return what the rule chooses and which kind of destination it has, as one line."""
        settings = self.settings
        subjects = []
        if settings.covers_visits:
            statuses = [status for status in settings.status if not (self.people and status == "known")]
            subjects.append(f"visits ({', '.join([*statuses, *self.people]) or 'all'})")
        if settings.animals:
            subjects.append(f"animals ({', '.join(settings.animals)})")
        if settings.covers_objects:
            events = " or ".join(settings.object_events) or "seen or taken"
            subjects.append(f"objects {events} ({', '.join(self.objects) or 'all'})")
        if settings.offline_seconds:
            subjects.append(f"cameras that are offline for {settings.offline_seconds:g} s")
        limits = {"at": settings.cameras, "in": settings.zones, "during": settings.hours}
        narrowing = "".join(f", {word} {' or '.join(values)}" for word, values in limits.items() if values)
        kind = f"{settings.url.partition(':')[0].lower()}://" if settings.url else "a webhook"
        return f"{self.label}: {' and '.join(subjects)}{narrowing}, to {kind}"

    def problems(self, cameras: Mapping[str, Camera]) -> Iterator[str]:
        """Yield a sentence for each name in the rule that nothing has."""
        settings = self.settings
        for name, found in [*self.people.items(), *self.objects.items()]:
            if not found:
                yield f"{self.label}: {name!r} is not enrolled"
        for name in settings.cameras:
            if name not in cameras:
                yield f"{self.label}: there is no camera called {name!r}"
        own_cameras = [cameras[name] for name in settings.cameras or cameras if name in cameras]
        for name in settings.zones:
            if not any(name in camera.zones for camera in own_cameras):
                yield f"{self.label}: none of its cameras has a zone called {name!r}"

    def _chooses_visit(self, message: Message) -> bool:
        settings = self.settings
        if message.kind == "animal":
            is_listed = any(message.person in found for found in self.people.values())
            return is_listed or message.status in settings.animals
        if self.people and message.status == "known":
            return any(message.person in found for found in self.people.values())
        if settings.status or self.people:
            return message.status in settings.status
        return settings.covers_visits

    def _chooses_object(self, message: Message) -> bool:
        events = self.settings.object_events
        return (
            self.settings.covers_objects
            and (not events or message.type.removeprefix("object.") in events)
            and (not self.objects or any(message.object in found for found in self.objects.values()))
        )


def label_of(rule: NotifyRule, number: int) -> str:
    """Return what logs and problems call a rule. Rules count from 1."""
    return f"rule {rule.name!r}" if rule.name else f"rule {number}"


def look_up(rules: Sequence[NotifyRule], enrolled: Enrolled, ids: dict[str, list[str]]) -> list[Rule]:
    """Return the rules with the ids of their people and objects.

    A name that nobody has now means whoever had it last, so a rule follows a rename or a merge. `ids` remembers that,
    and is brought up to date.
    """
    earlier = dict(ids)
    ids.clear()
    people = enrolled.people
    present = {"person": people.names, "object": enrolled.objects}

    @cache
    def find(kind: str, name: str) -> list[str]:
        try:
            found = selected(name, present[kind], people.external_ids)
        except GalleryError:
            return []
        key = f"{kind}/{name_key(name)}"
        ids[key] = found or [people.current_id(one) for one in earlier.get(key, []) if one not in people.removed]
        return [one for one in ids[key] if one in present[kind]]

    return [
        Rule(
            settings=rule,
            label=label_of(rule, number),
            destination=destination_key(rule),
            people={name: find("person", name) for name in rule.people},
            objects={name: find("object", name) for name in rule.objects},
        )
        for number, rule in enumerate(rules, 1)
    ]
