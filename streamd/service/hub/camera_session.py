"""One camera as the hub sees it: whether it is online, and which of its frames is next."""

import logging
from typing import Any

from streamd import events
from streamd.capture.picture_faults import PictureFault
from streamd.capture.playout import NO_FRAMES, SILENCE
from streamd.pipeline.areas import Areas
from streamd.pipeline.face_tracks import CameraState
from streamd.pipeline.jobs import ScanJob, ScanRequest
from streamd.service.hub.camera_stats import Tallies
from streamd.service.hub.docket import Docket, Outlets
from streamd.service.hub.tickets import DEADLINE, Ticket
from streamd.service.ipc import wire
from streamd.service.ipc.control_messages import CameraPlan, CameraStatus, Problem

log = logging.getLogger(__name__)

_WAITING = "it has sent no frame yet"
_FAULTS = {"frozen": "its picture has frozen", "covered": "its picture is blank: the lens is covered, or it is dark"}


class CameraSession:
    """A file that is not paced waits for each frame's jobs, so none is dropped."""

    def __init__(self, name: str, settings: CameraPlan, state: CameraState, outlets: Outlets) -> None:
        self.name, self.settings, self.state, self.tallies = name, settings, state, Tallies()
        self.docket = Docket(state, self.tallies, outlets)
        self.epoch = self._cut = -1
        self.online = self.finished = self.failed = self._owes_next = False
        self.cause: str | None = None
        self._outlets = outlets
        self._fault: PictureFault | None = None
        self._notice: wire.Notice | None = None
        self._ending: wire.Offline | None = None
        self._started: wire.Start | None = None
        self._heard = 0.0
        self._timeout = SILENCE

    def configure(self, settings: CameraPlan, in_flight: int) -> None:
        self.settings, self.docket.paced, self.docket.in_flight = (
            settings,
            settings.paced,
            in_flight if settings.paced else 1,
        )
        self.docket.publish(self.state.arrange(Areas(settings.zones, settings.masks), settings.objects))
        if self._started:
            self.start()

    def greet(self, epoch: int, now: float) -> None:
        if self.epoch not in (-1, epoch):
            self._go_offline("its capture process was restarted")
            self.finished = self.failed = False
        self.epoch, self._cut, self._heard, self._ending, self._owes_next = epoch, -1, now, None, False
        self._started = None

    def start(self) -> None:
        plan = self.settings
        start = wire.Start(
            plan.min_face, plan.max_fps, plan.search_fps, list(plan.masks.values()), self.docket.in_flight
        )
        if self.epoch >= 0 and start != self._started:
            self._started = start
            self._outlets.tell(start)

    def hear(self, message: wire.Notice | wire.Offline, now: float) -> None:
        self.tallies.captured.add(message.counts.get("decoded", 0), now)
        self.tallies.frames.update(message.counts)
        self._outlets.stir()
        if isinstance(message, wire.Offline):
            self._ending = message
            return
        if self._ending:
            self._go_offline(self._ending.cause)
        # A file's frames may come further apart than its nominal rate says.
        gap = now - self._heard if self.settings.is_file and (self.online or self.cause == NO_FRAMES) else 0
        self._timeout = max(SILENCE, message.timeout, 1.5 * gap)
        self._heard, self._ending, self._owes_next = now, None, not self.settings.paced
        for stage, seconds in message.seconds.items():
            self.state.funnel.spend(stage, seconds)
        self.state.objects.notice(message.time, message.moved)
        if message.index > self._cut:
            self._notice = message
        if message.fault != self._fault:
            self._fault = message.fault
            log.warning("%s: %s", self.name, _FAULTS[message.fault] if message.fault else "its picture is back")
        if not self.online:
            self.online, self.cause = True, None
            log.info("%s is online", self.name)
            self._outlets.publish(events.CameraOnline())

    def plan_scan(self, now: float) -> ScanRequest | None:
        """What to ask for if a worker is free."""
        if self._notice is None or not self.docket.has_room_to_scan:
            return None
        if (request := self.docket.plan_scan(self._notice, now)) is None:
            self._notice = None
        return request

    def accept(self, job: wire.Job, parts: list[Any]) -> Ticket | None:
        if (ticket := self.docket.accept(job, parts)) and isinstance(job.work, ScanJob):
            self._cut = job.work.frame.index
            if self._notice and self._notice.index <= self._cut:
                self._notice = None
        return ticket

    def move_on(self) -> None:
        """Call it when no job is planned."""
        if self._notice or not self.docket.is_empty:
            return
        if self._owes_next:
            self._owes_next = False
            self._outlets.tell(wire.Next())
        if ending := self._ending:
            self._ending = None
            self._go_offline(ending.cause, logging.WARNING if ending.failed or not ending.final else logging.INFO)
            self.finished, self.failed = ending.final, ending.final and ending.failed

    def check(self, now: float) -> None:
        if self.docket.expire(now):
            log.warning("%s: a job took more than %g s and was dropped", self.name, DEADLINE)
        self.docket.publish(self.state.objects.prune())
        # Frames above max_fps are not announced, so the next notice may be that much later.
        is_silent = now - self._heard > self._timeout + 1 / self.settings.max_fps
        if self._ending and not self._ending.final:
            self._go_offline(self._ending.cause)  # without waiting for a worker that may never come
            self._ending = None
        elif is_silent and self.online and self.settings.paced and not self._ending:
            self._go_offline(NO_FRAMES)
        elif is_silent and self.epoch >= 0 and not (self.online or self.cause or self.settings.is_file):
            self.cause = _WAITING  # Health shows it, but a camera that is slow to start gets no offline event.

    def close(self, cause: str) -> None:
        if self.online:
            self._go_offline(cause, logging.DEBUG)

    def status(self, now: float) -> CameraStatus:
        captured, analysed = (rate.at(now) * self.online for rate in (self.tallies.captured, self.tallies.analysed))
        tracks = len(self.state.open_tracks())
        return CameraStatus(
            self.online, self.cause, captured, analysed, tracks, tracks - len(self.state.objects.open_tracks())
        )

    def problems(self, now: float) -> list[Problem]:
        found = []
        if not self.online and self.cause and (self.failed or not self.finished):
            found.append(Problem("offline", self.cause, self.name))
        if self.online and self._fault:
            found.append(Problem(self._fault, _FAULTS[self._fault], self.name))
        if self.docket.keeps_failing(now):
            found.append(Problem("crashing", "its jobs keep failing, so they are held back", self.name))
        if overload := self.state.overload():
            found.append(Problem("crowded", overload, self.name))
        return found

    def _go_offline(self, cause: str, level: int = logging.WARNING) -> None:
        self._notice = self._fault = None
        self.docket.abandon()
        if self.online or cause != self.cause:
            log.log(level, "%s is offline: %s", self.name, cause)
            self._outlets.publish(events.CameraOffline(cause))
        self.online, self.cause = False, cause
