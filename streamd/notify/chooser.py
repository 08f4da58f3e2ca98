"""Turns events into messages, so that each destination gets one for each visit, object or outage."""

from collections.abc import Iterable, Mapping, Sequence

from msgspec.structs import replace

from streamd.events import Wrapped
from streamd.notify.message import Message
from streamd.notify.outbox import STALE_AFTER, Outbox
from streamd.notify.rules import Rule
from streamd.notify.state import Notified

_OBJECT_GAP = 600.0
"""An object that was not taken, and is seen again within this many seconds, has been there all along."""
_MOST_NOTIFIED = 5000


class Chooser:
    """Handling an event twice changes nothing. `notified` is changed in place; its keys are messages' ids."""

    def __init__(self, notified: dict[str, Notified], outbox: Outbox, visit_gap: float) -> None:
        self.rules: Sequence[Rule] = ()
        self._notified = notified
        self._outbox = outbox
        self.visit_gap = visit_gap
        self._outages: dict[str, Message] = {}

    def set_rules(self, rules: Sequence[Rule]) -> None:
        """Use these rules from now on. A message that waits loses its picture unless they allow one."""
        self.rules = rules
        for pending in self._outbox.waiting():
            pending.has_picture &= _allow_picture(self._choosing(pending.destination, pending.message))

    def observe(self, event: Wrapped, now: float) -> None:
        if event["type"].startswith("visit."):
            self._observe_visit(event, now)
        elif event["type"] == "detections":
            for seen in event["objects"]:
                self._observe_object(event | seen, now)
        elif event.get("kind") == "object":
            self._observe_object(event, now)

    def observe_cameras(self, cameras: Mapping[str, bool], causes: Mapping[str, str], now: float) -> None:
        """`cameras` says whether each is online, and `causes` why those that have failed are not."""
        for camera, cause in causes.items():
            first = Message(type="camera.offline", id=f"offline/{camera}", time=round(now, 3), cameras=[camera])
            outage = self._outages.setdefault(camera, first)
            rules = [rule for rule in self.rules if rule.chooses(outage, [now])]
            self._notify(replace(outage, reason=cause), rules, Notified(), now)
        self._outages = {camera: outage for camera, outage in self._outages.items() if camera in causes}
        for key in [key for key in self._notified if key.startswith("offline/")]:
            camera = key.removeprefix("offline/")
            if cameras.get(camera, True):
                self._end_outage(key, camera if camera in cameras else None, now)

    def begin_boot(self, boot: str, last_heard: float) -> None:
        """End what earlier runs of the hub left open. Without a journal, no event does."""
        for notified in self._notified.values():
            if notified.boot not in (None, boot) and notified.ended is None:
                notified.ended = last_heard

    def forget_old(self, now: float) -> None:
        """Forget what is too old for a message, and for another visit or track to continue."""
        keep_for = self.visit_gap + 2 * STALE_AFTER
        excess = len(self._notified) - _MOST_NOTIFIED
        for number, (key, notified) in enumerate(list(self._notified.items())):
            if number < excess or (notified.ended is not None and now - notified.ended > keep_for):
                del self._notified[key]

    def _observe_visit(self, event: Wrapped, now: float) -> None:
        is_over = event["type"] == "visit.end"
        message = Message(
            type="visit",
            id=f"visit/{event['visit']}",
            time=round(event["started"] + event["duration"], 3) if is_over else event["time"],
            **{key: event[key] for key in ("cameras", "zones", "visit", "kind", "status", "person", "reason")},
        )
        notified = self._notified.get(message.id) or Notified(boot=event["boot"])
        if event.get("merged_into"):
            self._merge(message.id, event["merged_into"], event["boot"])
        else:
            self._continue(message.id, notified, event["person"], event["started"] - self.visit_gap, event["boot"])
            self._revise(message, notified, event["started"])
            times = [event["started"], message.time] if event["in_view"] else [event["started"]]
            if now - message.time <= STALE_AFTER:
                self._notify(message, [rule for rule in self.rules if rule.chooses(message, times)], notified, now)
        if is_over and notified.ended is None:
            notified.ended = message.time

    def _observe_object(self, event: Wrapped, now: float) -> None:
        is_over = event["type"] == "track.end"
        is_taken = is_over and event.get("cause") == "taken"
        key = f"seen/{event['track']}"
        notified = self._notified.get(key) or Notified(boot=event["boot"])
        if not is_over:
            self._continue(key, notified, f"{event['object']}/{event['camera']}", event["time"] - _OBJECT_GAP, None)
        elif notified.ended is None:
            notified.ended = event["time"]
        message = Message(
            type="object.seen",
            id=key,
            time=event["time"],
            cameras=[event["camera"]],
            zones=event["zones"],
            object=event["object"],
        )
        if is_taken:
            notified.subject = None
            notified = Notified(boot=event["boot"], ended=event["time"])
            message = replace(message, type="object.taken", id=f"taken/{event['track']}")
        if (is_taken or not is_over) and now - message.time <= STALE_AFTER:
            self._notify(message, [rule for rule in self.rules if rule.chooses(message, [message.time])], notified, now)

    def _notify(self, message: Message, rules: Sequence[Rule], notified: Notified, now: float) -> None:
        """Queue the message for those of the rules' destinations that have not had it."""
        notified = self._notified.get(message.id, notified)
        for destination in {rule.destination for rule in rules} - notified.destinations:
            has_picture = _allow_picture(rule for rule in rules if rule.destination == destination)
            self._outbox.add(message, destination, has_picture, now)
            notified.destinations.add(destination)
            self._notified[message.id] = notified

    def _continue(self, key: str, notified: Notified, subject: str | None, since: float, boot: str | None) -> None:
        """Take over from a visit or track of the same subject that ended after `since`, unless it is of `boot`."""
        if notified.ended is not None:
            return
        notified.subject = subject
        for earlier in list(self._notified.values()) if subject else ():
            if (
                earlier.subject == subject
                and earlier.boot != boot
                and earlier.ended is not None
                and earlier.ended > since
            ):
                earlier.subject = None
                notified.destinations |= earlier.destinations
                self._notified[key] = notified

    def _revise(self, message: Message, notified: Notified, started: float) -> None:
        """Correct or cancel a visit's messages that are still waiting, as when a stranger has got a name."""
        for pending in self._outbox.waiting(message.id):
            revised = replace(message, time=pending.message.time)
            if rules := self._choosing(pending.destination, revised, started):
                pending.message = revised
                pending.has_picture = _allow_picture(rules)
            else:
                self._outbox.cancel(pending)
                notified.destinations.discard(pending.destination)

    def _choosing(self, destination: str, message: Message, *other_times: float) -> list[Rule]:
        times = [message.time, *other_times]
        return [rule for rule in self.rules if rule.destination == destination and rule.chooses(message, times)]

    def _merge(self, key: str, into: str, boot: str) -> None:
        """Count what a visit's part has sent for the whole visit, which takes over the messages that are waiting."""
        part = self._notified.get(key)
        if part is None:
            return
        whole = self._notified.setdefault(f"visit/{into}", Notified(boot=boot))
        for pending in self._outbox.waiting(key):
            if pending.destination in whole.destinations:
                self._outbox.cancel(pending)
            else:
                pending.message = replace(pending.message, id=f"visit/{into}", visit=into)
        whole.destinations |= part.destinations

    def _end_outage(self, key: str, camera: str | None, now: float) -> None:
        """Tell those who know of an outage that it is over. `camera` is None if it was removed."""
        destinations = self._notified.pop(key).destinations
        for pending in self._outbox.waiting(key):
            self._outbox.cancel(pending)
            destinations.discard(pending.destination)
        if camera is not None:
            message = Message(type="camera.online", id=f"online/{camera}", time=round(now, 3), cameras=[camera])
            for destination in destinations & {rule.destination for rule in self.rules}:
                self._outbox.add(message, destination, has_picture=False, now=now)


def _allow_picture(rules: Iterable[Rule]) -> bool:
    return any(rule.settings.picture for rule in rules)
