"""One visit: its members, its verdict, and the events that describe it."""

import time
from collections.abc import Mapping
from typing import Any

from streamd import events
from streamd.events import MOST_LISTED_TRACKS
from streamd.visits.member import Member

_MOST_ENDED = 12
"""This many of the latest faces with a verdict are kept to compare new tracks with, and as many other tracks."""
_UNCLEAR_AFTER = 8.0
_LONGEST_WAIT = 30.0


class Visit:
    """It has an id, and subscribers know of it, only once it has a verdict."""

    def __init__(self, first: Member, began: float, now: float) -> None:
        self.id: str | None = None
        self.members = [first]
        self.began = began
        self.camera = first.camera
        self.kind = first.kind
        self._started = round(time.time() - (now - began), 3)
        self._pts = first.pts
        self._last_seen = began
        self._cameras: dict[str, None] = {}
        self._zones: dict[str, None] = {}
        self._tracks: dict[str, None] = {}
        self._present: set[Member] = set()
        """The open tracks that surely show this person."""
        self._published: dict[str, Any] = {}

    @property
    def decided(self) -> list[Member]:
        return [member for member in self.members if member.is_decided and member.is_visitor]

    @property
    def person(self) -> str | None:
        return next((member.person for member in reversed(self.decided) if member.person), None)

    @property
    def status(self) -> events.Status:
        return "known" if self.person else "unknown" if self.decided else "unclear"

    @property
    def in_view(self) -> bool:
        return bool(self._present)

    @property
    def last_seen(self) -> float:
        """The time at which the person last left the view."""
        return self._last_seen

    def refresh(self, now: float) -> None:
        """Take in what has become of the members. A name is never stretched to a track that may be someone else's."""
        before = self._present
        is_named = self.person is not None
        own = [member for member in self.members if member.is_visitor and (member.is_sure or not is_named)]
        self._present = {member for member in own if member.is_open}
        for member in [*own, *before - self._present]:
            if member not in self._present:
                self._last_seen = max(self._last_seen, min(member.ended, now))
        for member in own:
            self._tracks[member.track] = None
            self._cameras[member.camera] = None
            self._zones.update(dict.fromkeys(member.details.zones))
        for track in list(self._tracks)[1:-MOST_LISTED_TRACKS]:
            del self._tracks[track]

    def take_surplus(self) -> list[Member]:
        """Remove and return the oldest ended members, so that a stay of weeks takes no more memory than a short one."""
        surplus = []
        for status in ("known", "unknown", "unclear", None):
            ended = [member for member in self.members if member.status == status and not member.is_open]
            surplus += ended[:-_MOST_ENDED]
        self.members = [member for member in self.members if member not in surplus]
        return surplus

    def release(self, member: Member) -> None:
        """Let go of a member that is someone else. A body was this person's until now, so it stays listed."""
        self.members.remove(member)
        if not member.is_body and len(self._tracks) > 1:
            self._tracks.pop(member.track, None)

    def absorb(self, other: "Visit") -> None:
        self.members = sorted([*self.members, *other.members], key=lambda member: member.began)
        if other.id:
            self._tracks |= other._tracks
            self._cameras |= other._cameras
            self._zones |= other._zones
            self._last_seen = max(self._last_seen, other._last_seen)

    def is_due(self, now: float) -> bool:
        """Return whether to announce it. A stranger's verdict waits while a better view of them is to be expected."""
        people = [member for member in self.members if member.is_visitor]
        present = [member for member in people if member.is_open]
        if not people:
            return False
        if self.person or not present or now - self.began >= _LONGEST_WAIT:
            return True
        if any(member.details.is_approaching or not (member.is_body or member.status) for member in present):
            return False
        return bool(self.decided) or now - self.began >= _UNCLEAR_AFTER

    def news(self, names: Mapping[str, str]) -> events.VisitEvent | None:
        """Return `visit.start` the first time, and then `visit.update` if anything has changed."""
        before = self._published
        self._published = self._state(names)
        if self._published == before:
            return None
        return (events.VisitUpdate if before else events.VisitStart)(**self._published)

    def end(self, names: Mapping[str, str], merged_into: str | None = None) -> events.VisitEnd:
        state = self._state(names)
        state["in_view"] = False
        return events.VisitEnd(**state, duration=round(self._last_seen - self.began, 3), merged_into=merged_into)

    def _state(self, names: Mapping[str, str]) -> dict[str, Any]:
        person = self.person
        status = self.status
        reasons = [member.reason for member in self.members if member.status == status and member.is_visitor]
        has_face = self.kind == "animal" or any(member.is_visitor and not member.is_body for member in self.members)
        return {
            "visit": self.id,
            "kind": self.kind,
            "status": status,
            "name": names.get(person) if person else None,
            "person": person,
            "reason": reasons[-1] if reasons else events.TOO_FEW_VIEWS if has_face else events.NO_FACE,
            "started": self._started,
            "pts": self._pts,
            "cameras": list(self._cameras),
            "zones": list(self._zones),
            "tracks": list(self._tracks),
            "in_view": self.in_view,
        }
