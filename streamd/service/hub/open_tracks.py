"""The hub's record of one camera's open tracks, so that it can end them if the camera's process cannot."""

from dataclasses import dataclass

from streamd import events


@dataclass
class _OpenTrack:
    began: float
    start: events.TrackStart
    verdict: events.Identity | None = None


class OpenTracks:
    def __init__(self) -> None:
        self._tracks: dict[str, _OpenTrack] = {}
        self._bodies: dict[str, tuple[float, events.BodyStart]] = {}

    def ids(self, kind: events.Kind | None = None) -> list[str]:
        return [track for track, entry in self._tracks.items() if kind in (None, entry.start.kind)]

    def observe(self, event: events.Event, now: float) -> None:
        if isinstance(event, events.TrackStart):
            self._tracks[event.track] = _OpenTrack(began=now, start=event)
        elif isinstance(event, events.Identity):
            self._tracks[event.track].verdict = event
        elif isinstance(event, events.TrackEnd):
            del self._tracks[event.track]
        elif isinstance(event, events.BodyStart):
            self._bodies[event.track] = now, event
        elif isinstance(event, events.BodyEnd):
            del self._bodies[event.track]

    def endings(self, last_heard: float, interrupted: bool) -> list[events.Event]:
        """Return the events that end every open track. Each gets a verdict first, if it has had none."""
        endings: list[events.Event] = []
        for track, entry in self._tracks.items():
            verdict = entry.verdict or events.undecided(track, entry.start.zones)
            end = events.TrackEnd(
                track=track,
                status=verdict.status,
                name=verdict.name,
                person=verdict.person,
                duration=round(max(last_heard - entry.began, 0), 3),
                attributes=verdict.attributes,
                interrupted=interrupted,
                cause="offline",
                kind=verdict.kind,
                object=verdict.object,
                zones=list(dict.fromkeys(entry.start.zones + verdict.zones)),
            )
            endings += [end] if entry.verdict else [verdict, end]
        for track, (began, start) in self._bodies.items():
            duration = round(max(last_heard - began, 0), 3)
            ending = events.AnimalEnd if isinstance(start, events.AnimalStart) else events.BodyEnd
            endings.append(ending(track=track, duration=duration, cause="offline", zones=start.zones))
        return endings
