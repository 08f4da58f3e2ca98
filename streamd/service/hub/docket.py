"""The jobs that one camera has out, and the events that their results become."""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np

from streamd import events
from streamd.faces.cohort import Embeddings
from streamd.faces.crops import FaceCrop
from streamd.pipeline.face_tracks import CameraState
from streamd.pipeline.jobs import (
    EmbedJob,
    EmbedRequest,
    EmbedResult,
    Request,
    ScanJob,
    ScanRequest,
    ScanResult,
    SearchJob,
    SearchRequest,
    SearchResult,
)
from streamd.service.hub.camera_stats import Tallies
from streamd.service.hub.crop_cache import BestCrop
from streamd.service.hub.tickets import DEADLINE, Ticket
from streamd.service.ipc import wire
from streamd.service.process.backoff import Quarantine

_WORK = {ScanRequest: ScanJob, EmbedRequest: EmbedJob, SearchRequest: SearchJob}


@dataclass(frozen=True)
class Outlets:
    tell: Callable[[wire.AnyMessage], None]
    """To the camera's capture process."""
    publish: Callable[[events.Event], None]
    keep_view: Callable[[str, BestCrop], None]
    stir: Callable[[], None]
    """Says that the camera may want a worker again."""


class Docket:
    """Several scans may be out, one embedding and one search for objects."""

    def __init__(self, state: CameraState, tallies: Tallies, outlets: Outlets) -> None:
        self.embedder = ""
        self.in_flight, self.paced = 1, True
        self.state, self.tallies, self._outlets = state, tallies, outlets
        self._scans: deque[Ticket] = deque()
        self._embed: Ticket | None = None
        self._search: Ticket | None = None
        self._quarantines = {kind: Quarantine() for kind in _WORK}
        self._was_urgent: bool | None = None
        self._shown: events.FrameInfo | None = None
        self._is_holding = False
        """Whether detections wait for the embedding that is out, so that a name under check does not flicker."""

    @property
    def is_empty(self) -> bool:
        return not (self._scans or self._embed or self._search)

    @property
    def has_room_to_scan(self) -> bool:
        is_full = len(self._scans) >= self.in_flight or (self._scans and self._scans[-1].job is None)
        return not is_full and (self.paced or not self._embed)

    def keeps_failing(self, now: float) -> bool:
        return any(quarantine.is_in_force(now) for quarantine in self._quarantines.values())

    def plan_scan(self, notice: wire.Notice, now: float) -> ScanRequest | None:
        if now < self._quarantines[ScanRequest].until:
            return None
        request, out = self.state.plan_scan(notice.time, notice.moved), (ticket.request for ticket in self._scans)
        if request and request.everything and any(isinstance(r, ScanRequest) and r.everything for r in out):
            return ScanRequest(False, request.tracks)
        return request

    def plan_search(self, now: float) -> SearchRequest | None:
        if self._search or now < self._quarantines[SearchRequest].until:
            return None
        return self.state.objects.plan_search()

    def ask(self, request: Request, now: float) -> Ticket:
        ticket = Ticket(request, now, self._settled)
        if isinstance(request, ScanRequest):
            self._scans.append(ticket)
        elif isinstance(request, EmbedRequest):
            self._embed = ticket
        else:
            self._search = ticket
            self.state.objects.asked()
        self._outlets.tell(wire.Cut(ticket.number, request))
        return ticket

    def accept(self, job: wire.Job, parts: list[Any]) -> Ticket | None:
        """None if the job comes too late."""
        ticket = next((ticket for ticket in self._tickets() if ticket.number == job.ticket), None)
        if ticket is None or ticket.job or not isinstance(job.work, _WORK[type(ticket.request)]):
            return None
        ticket.job, ticket.parts = job, parts
        return ticket

    def follow(self, message: wire.Followed, now: float) -> None:
        if self._scans:  # it has overtaken the result of an earlier frame
            self.tallies.frames["skipped"] += 1
        else:
            self.tallies.count_analysed(now - message.captured, now)
            self.state.apply_follow(message.boxes, message.time)
            self._publish_detections(message.frame)

    def show(self, message: wire.Pictures, parts: list[Any]) -> None:
        portraits, images = message.portraits, wire.pictures(message.shapes, [part.buffer for part in parts])
        for track, quality, box, image in zip(
            portraits.tracks, portraits.qualities, portraits.boxes, images, strict=True
        ):
            self._outlets.keep_view(track, BestCrop(quality, FaceCrop(image.copy(), np.array(box))))

    def expire(self, now: float) -> int:
        """Give up the jobs that are overdue, and count them."""
        overdue = [ticket for ticket in self._tickets() if now - ticket.asked > DEADLINE and not ticket.settled]
        for ticket in overdue:
            ticket.settle(None, now)
        return len(overdue)

    def abandon(self) -> None:
        """Forget every job, and end every track."""
        self.tallies.frames["dropped"] += sum(ticket.job is not None for ticket in self._scans)
        for ticket in self._tickets():
            ticket.settled = True
        self._scans.clear()
        self._is_holding = False
        self._embed = self._search = self._was_urgent = self._shown = None
        self.publish(self.state.apply_embed(None) + self.state.close())

    def publish(self, news: list[events.Event]) -> None:
        for event in news:
            self._outlets.publish(event)

    def _tickets(self) -> list[Ticket]:
        return [ticket for ticket in (*self._scans, self._embed, self._search) if ticket]

    def _settled(self, ticket: Ticket, now: float) -> None:
        quarantine = self._quarantines[type(ticket.request)]
        if ticket.result:
            quarantine.lift()
        elif ticket.sent is not None:
            quarantine.strike(ticket.asked, now)
        if ticket is self._embed:
            self._embed = None
            self._embedded(ticket)
        elif ticket is self._search:
            self._search = None
            self._searched(ticket)
        while self._scans and self._scans[0].settled:  # in the frames' order, whichever worker was quicker
            self._scanned(self._scans.popleft(), now)
        self._outlets.stir()

    def _scanned(self, ticket: Ticket, now: float) -> None:
        job, result = ticket.job, ticket.result
        if not (job and isinstance(job.work, ScanJob) and isinstance(result, ScanResult)):
            self.tallies.frames["dropped"] += job is not None
            return
        self.tallies.count_analysed(now - job.captured, now)
        self.publish(self.state.apply_scan(job.work, result))
        self._is_holding = False
        if now >= self._quarantines[EmbedRequest].until and (request := self.state.plan_embed()):
            self.ask(request, now)
            self._is_holding = self.state.awaits_confirmation()
        if portraits := self.state.plan_portraits():
            self._outlets.tell(wire.Cut(0, portraits))
        self._publish_detections(job.work.frame)
        self._guide()

    def _embedded(self, ticket: Ticket) -> None:
        job, request, result = ticket.job, ticket.request, ticket.result

        def keep(track: str, position: int) -> None:
            assert job and isinstance(job.work, EmbedJob) and isinstance(request, EmbedRequest)
            assert isinstance(result, EmbedResult)
            image = wire.pictures(job.shapes, [part.buffer for part in ticket.parts[1:]])[position]
            crop = FaceCrop(image.copy(), np.array(job.work.boxes[position]))
            vector = self.embedder, Embeddings.from_bytes(result.embeddings[position]).vectors[0]
            self._outlets.keep_view(track, BestCrop(request.views[position].quality, crop, vector))

        self.publish(self.state.apply_embed(result if isinstance(result, EmbedResult) else None, keep))
        if self._is_holding:
            self._is_holding = False
            self._publish_detections(self._shown)
        self._guide(only_urgency=True)

    def _guide(self, only_urgency: bool = False) -> None:
        """Tell the capture process what to do until the next search."""
        request = self.state.plan_follow()
        if self.paced and (request.urgent != self._was_urgent or (request.boxes and not only_urgency)):
            self._was_urgent = request.urgent
            self._outlets.tell(wire.Cut(0, request))

    def _searched(self, ticket: Ticket) -> None:
        if ticket.job and isinstance(ticket.job.work, SearchJob) and isinstance(ticket.result, SearchResult):
            self.publish(self.state.objects.apply_search(ticket.job.work, ticket.result))
            if portraits := self.state.objects.plan_portraits():
                self._outlets.tell(wire.Cut(0, portraits))
            if self.state.objects.open_tracks():
                self._publish_detections(self._shown)
        else:
            self.state.objects.lost()

    def _publish_detections(self, frame: events.FrameInfo | None) -> None:
        detections, self._shown = self.state.detections(frame), frame
        if (detections.faces or detections.objects) and not self._is_holding:
            self._outlets.publish(detections)
