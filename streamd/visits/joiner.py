"""Turns the cameras' tracks into visits. Times are seconds on any one clock that does not run backwards."""

from collections.abc import Iterator, Mapping
from math import inf
from typing import TypeAlias

from msgspec.structs import replace

from streamd import events
from streamd.events import MARKED_WRONG
from streamd.geometry import as_box
from streamd.visits.matching import BRIEFLY, contradicts, neighbour, same_person, seen_together
from streamd.visits.member import Member
from streamd.visits.track_details import TrackDetails
from streamd.visits.visit import Visit

MOST_VISITS = 500
"""With more visits than this open, those that have been out of view for longest end early."""
News: TypeAlias = list[tuple[events.VisitEvent, str]]
"""Each event comes with its visit's first camera."""


class VisitJoiner:
    """`observe` only takes notes. `settle` draws the conclusions, so call it a few times a second.

    Each track begins as a visit of its own, which nobody hears of until it has a verdict. By then most have turned out
    to be part of another.
    """

    def __init__(self, ids: Iterator[str], gap: float) -> None:
        self.gap = gap
        """A visit ends when its person has not been seen for this many seconds."""
        self._ids = ids
        self._members: dict[str, Member] = {}
        self._visit_of: dict[Member, Visit] = {}
        self._visits: dict[Visit, None] = {}
        self._changed: dict[Member, None] = {}
        self._judged: set[Member] = set()
        """Those of the changed members that have a new verdict."""
        self._touched: set[Visit] = set()
        self._names: Mapping[str, str] = {}
        self._news: News = []

    def observe(self, output: object, camera: str | None, now: float) -> None:
        """Take note of an event or of details. Anything that does not concern people is ignored."""
        match output:
            case events.TrackStart(kind="face") | events.BodyStart() if camera is not None:
                self._begin(output, camera, now)
            case TrackDetails() if member := self._members.get(output.track):
                if output.verdict and output.verdict != member.details.verdict and not member.is_corrected:
                    self._judge(member, *output.verdict)
                member.take(output)
                self._changed[member] = None
            case events.Identity() if (member := self._members.get(output.track)) and not member.is_corrected:
                self._judge(member, output.status, output.person, output.reason)
            case events.TrackEnd() | events.BodyEnd() if member := self._members.get(output.track):
                member.ended = min(member.began + output.duration, now)
                self._changed[member] = None
            case events.TrackCorrected() if member := self._members.get(output.track):
                member.is_corrected = True
                if output.person:
                    self._judge(member, "known", output.person, None)
                else:
                    self._judge(
                        member, None if member.is_body and member.kind == "person" else "unknown", None, MARKED_WRONG
                    )
            case events.PersonMerged():
                for member in self._showing(output.merged):
                    self._judge(member, "known", output.person, None)
            case events.PersonRemoved():
                self._forget(output.person)

    def settle(self, now: float, names: Mapping[str, str]) -> News:
        """Return the events that follow from what was observed, and from the time. `names` are people's, by id."""
        self._names = names
        for member in list(self._changed):
            self._place(member, now)
        for visit in sorted(self._touched, key=lambda visit: visit.began):
            self._merge_namesakes(visit, now)
        self._changed.clear()
        self._judged.clear()
        for visit in [visit for visit in self._visits if visit.id is None]:
            self._decide(visit, now)
        for visit in sorted(self._touched & self._visits.keys(), key=lambda visit: visit.began):
            self._report(visit, now)
        self._touched.clear()
        self._expire(now)
        return self._take_news()

    def close(self, now: float, names: Mapping[str, str]) -> News:
        """End every visit. The tracks must have been ended."""
        news = self.settle(now, names)
        for visit in list(self._visits):
            self._end(visit, now)
        return news + self._take_news()

    def _begin(self, start: events.TrackStart | events.BodyStart, camera: str, now: float) -> None:
        is_body = isinstance(start, events.BodyStart)
        box = as_box(start.box)
        member = Member(
            track=start.track,
            camera=camera,
            kind="animal" if isinstance(start, events.AnimalStart) else "person",
            is_body=is_body,
            began=now,
            pts=start.pts,
            first_box=box,
            details=TrackDetails(track=start.track, box=box, zones=start.zones, is_approaching=False, can_visit=False),
        )
        self._members[member.track] = member
        self._open_visit(member, now, now)

    def _open_visit(self, member: Member, began: float, now: float) -> Visit:
        visit = Visit(member, began, now)
        member.is_guess = False
        self._visits[visit] = None
        self._visit_of[member] = visit
        return visit

    def _judge(self, member: Member, status: events.Status | None, person: str | None, reason: str | None) -> None:
        member.status = status
        member.person = person
        member.reason = reason
        self._changed[member] = None
        self._judged.add(member)

    def _like(self, visit: Visit) -> Iterator[Visit]:
        """Yield the other visits of people, or of animals."""
        return (other for other in self._visits if other.kind == visit.kind and other is not visit)

    def _showing(self, person: str) -> list[Member]:
        return [member for member in self._members.values() if member.person == person]

    def _forget(self, person: str) -> None:
        """Take a removed person's name from their visit, and drop their embeddings."""
        for visit in {self._visit_of[member] for member in self._showing(person)}:
            for member in visit.members:
                member.take(replace(member.details, views=None))
                if member.is_decided:
                    self._judge(member, "unclear", None, events.TOO_FEW_VIEWS)

    def _place(self, member: Member, now: float) -> None:
        """Put a member that has changed into the right visit."""
        self._touched.add(self._visit_of[member])
        if not member.is_visitor:
            return
        if member.is_decided and (member in self._judged or self._visit_of[member].id is None):
            self._follow_verdict(member, now)
        if body := self._members.get(member.details.body or ""):
            self._join_body(member, body, now)

    def _merge_namesakes(self, visit: Visit, now: float) -> None:
        """A visit can also come by a name when one of its members loses another, or moves out."""
        while visit in self._visits and visit.person and (other := same_person(visit, self._like(visit))):
            visit = self._merge(visit, other, now)

    def _follow_verdict(self, member: Member, now: float) -> None:
        visit = self._visit_of[member]
        if len(visit.members) > 1 and contradicts(member, visit):
            visit.release(member)
            visit = self._open_visit(member, member.began, now)
        member.is_guess = False
        if other := same_person(visit, self._like(visit)):
            self._merge(visit, other, now)

    def _join_body(self, face: Member, body: Member, now: float) -> None:
        """A face and its body are one person. Where their visits disagree, the face is believed."""
        own = self._visit_of[face]
        other = self._visit_of[body]
        has_history = other.id is not None or bool(other.decided)
        if own is other:
            body.is_guess &= not face.is_decided
        elif seen_together(own, other):
            if face.is_decided:
                self._move(body, own)
        elif own.id is None and not own.decided:
            for member in own.members:
                member.is_guess |= has_history and not body.is_sure
            self._merge(own, other, now)
        elif not has_history or (body.is_sure and not other.decided):
            self._merge(own, other, now)
        elif face.is_decided:
            self._move(body, own)

    def _move(self, body: Member, visit: Visit) -> None:
        old = self._visit_of[body]
        old.release(body)
        self._touched |= {old, visit}
        visit.members.append(body)
        body.is_guess = False
        self._visit_of[body] = visit

    def _decide(self, visit: Visit, now: float) -> None:
        """Announce a visit that is due, unless it continues another by time and place."""
        while visit in self._visits and visit.id is None and visit.is_due(now):
            found = neighbour(visit, self._like(visit), self.gap)
            if found is None:
                visit.id = next(self._ids)
                self._touched.add(visit)
                return
            other, pause = found
            weaker = other if visit.decided and not other.decided else visit
            is_earlier = weaker.began <= min(visit.began, other.began)
            for member in weaker.members:
                member.is_guess |= pause > BRIEFLY or (bool(visit.decided or other.decided) and not is_earlier)
            visit = self._merge(visit, other, now)

    def _merge(self, first: Visit, second: Visit, now: float) -> Visit:
        """Keep the visit that subscribers know of, or else the earlier."""
        kept, merged = sorted((first, second), key=lambda visit: (visit.id is None, visit.began))
        if merged.id:
            merged.refresh(now)
            self._news.append((merged.end(self._names, merged_into=kept.id), merged.camera))
        kept.absorb(merged)
        self._visit_of.update(dict.fromkeys(merged.members, kept))
        del self._visits[merged]
        self._touched.add(kept)
        return kept

    def _report(self, visit: Visit, now: float) -> None:
        if visit.id:
            visit.refresh(now)
            if event := visit.news(self._names):
                self._news.append((event, visit.camera))
        for member in visit.take_surplus():
            self._drop(member)

    def _expire(self, now: float) -> None:
        """A visit stays open while a track that began in time may yet turn out to be part of it."""
        waiting = [visit for visit in self._visits if visit.id is None]
        for visit in waiting:
            if not any(member.is_open for member in visit.members):
                self._end(visit, now)  # It was a poster or a print.
        undecided_since = min(
            (visit.began for visit in waiting if any(m.is_open and m.is_visitor for m in visit.members)), default=inf
        )
        away = sorted((v for v in self._visits if v.id and not v.in_view), key=lambda visit: visit.last_seen)
        for visit in away:
            if visit.last_seen + self.gap > min(now, undecided_since) and len(self._visits) <= MOST_VISITS:
                break
            self._end(visit, now)

    def _end(self, visit: Visit, now: float) -> None:
        """A track that is still open could not be shown to be this person's, and so begins a visit of its own."""
        del self._visits[visit]
        if visit.id:
            self._news.append((visit.end(self._names), visit.camera))
        for member in visit.members:
            if member.is_open:
                self._open_visit(member, now, now)
            else:
                self._drop(member)

    def _drop(self, member: Member) -> None:
        del self._members[member.track]
        del self._visit_of[member]

    def _take_news(self) -> News:
        news = self._news
        self._news = []
        return news
