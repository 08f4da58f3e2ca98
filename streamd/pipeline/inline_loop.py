"""A camera's loop that joins its own visits, where there is no hub to do it."""

from collections.abc import Callable

from streamd.events import Detections, Event, PersonRemoved
from streamd.pipeline.context import Context, Output
from streamd.pipeline.loop import CameraLoop
from streamd.pipeline.roster import Roster
from streamd.visits.joiner import VisitJoiner


class InlineLoop(CameraLoop):
    """Visits run on the frames' clock. A photo's are joined only when it ends."""

    def __init__(
        self, context: Context, paced: bool, name: str, visit_gap: float, observer: Callable[[Output], None] | None
    ) -> None:
        super().__init__(context, paced)
        self._name = name
        self._visits = VisitJoiner(context.track_ids, visit_gap)
        self._observer = observer
        self._now = 0.0

    def set_roster(self, roster: Roster) -> None:
        for person in self.context.roster.names.keys() - roster.names.keys():
            self._visits.observe(PersonRemoved(person=person), None, self._now)
        super().set_roster(roster)

    def take_events(self, now: float) -> list[Event]:
        self._now = now
        events = self._track_events()
        if not self.context.single_view:
            events += [event for event, _ in self._visits.settle(now, self.context.roster.names)]
        return events

    def end(self) -> list[Event]:
        """End every track and visit, and return the last events."""
        self.close()
        events = self._track_events()
        return events + [event for event, _ in self._visits.close(self._now, self.context.roster.names)]

    def _track_events(self) -> list[Event]:
        events: list[Event] = []
        for output in self.take_outputs():
            self._visits.observe(output, self._name, self._now)
            if self._observer:
                self._observer(output)
            is_blank = isinstance(output, Detections) and output.is_empty and not self.context.single_view
            if isinstance(output, Event) and not is_blank:
                events.append(output)
        return events
