"""One camera's tracks and identities: says what to look at next, and turns results into events."""

from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass, field
from math import inf

from streamd import events
from streamd.counts import Funnel
from streamd.events import Event, FrameInfo
from streamd.faces.cohort import Embeddings
from streamd.faces.face import Confidence
from streamd.faces.matching import Match
from streamd.faces.quality import view_quality
from streamd.geometry import Box, centre_of, whole_pixels
from streamd.pipeline.areas import Areas
from streamd.pipeline.jobs import (
    EmbedRequest,
    EmbedResult,
    Expected,
    FollowRequest,
    PortraitRequest,
    ScanJob,
    ScanRequest,
    ScanResult,
    WantedView,
)
from streamd.pipeline.object_tracks import ObjectState
from streamd.pipeline.roster import Roster
from streamd.tracking.identity import Identity, Need
from streamd.tracking.tracker import MOST_TRACKS, Track, Tracker
from streamd.tracking.votes import View

WHOLE_FRAME_EVERY = 2.0
TRACK_EVERY = 0.5
_VIEWS_PER_JOB = 32
_LONGEST_WAIT = 5.0
"""Seconds that a face may wait for its first view before the camera counts as overloaded."""
_BETTER_PORTRAIT = 1.3


@dataclass
class _Subject:
    """A confirmed track, as subscribers know it."""

    id: str
    born: float
    identity: Identity
    zones: dict[str, None] = field(default_factory=dict)
    """Every one that it has been in, in order."""
    portrayed: float = -1
    """The merit of the best picture that was asked for."""
    described: list[events.Attributes] = field(default_factory=list)

    def attributes(self) -> events.Attributes:
        views = self.described
        return {name: round(sum(view[name] for view in views) / len(views), 3) for name in (views[0] if views else ())}


class CameraState:
    """Scans are applied in order, and one embedding is out at a time. With `single_view`, the frame is a photo."""

    def __init__(
        self, confidence: Confidence, roster: Roster, track_ids: Iterator[str], single_view: bool = False
    ) -> None:
        self.funnel = Funnel()
        self.areas = Areas()
        self.objects = ObjectState(roster, track_ids, self.areas, True)
        start = confidence.start
        self._tracker = Tracker(Confidence(start, start, start) if single_view else confidence, single_view)
        self._roster, self._track_ids, self._single_view = roster, track_ids, single_view
        self._subjects: dict[int, _Subject] = {}
        self._frame = FrameInfo(0, None, 0, 0)
        self._now = self._scanned_whole = -inf
        self._frame_interval = 0.0
        self._waiting_since: float | None = None
        self._embedding: tuple[EmbedRequest, float] | None = None

    def trust(self, confidence: Confidence) -> None:
        """For a state that was made before the detector was known."""
        self._tracker.confidence = confidence

    def arrange(self, areas: Areas, objects: bool) -> list[Event]:
        self.areas = self.objects.areas = areas
        self.objects.enabled = objects
        return self.objects.prune()

    def open_tracks(self) -> list[str]:
        return [*(subject.id for subject in self._subjects.values()), *self.objects.open_tracks()]

    def plan_scan(self, now: float, moved: bool) -> ScanRequest | None:
        """None if a frame at this time would show nothing new."""
        tracks = [Expected(t.key, t.predicted(now), self._is_due(t, now)) for t in self._tracker.tracks.values()]
        everything = not 0 <= now - self._scanned_whole < WHOLE_FRAME_EVERY
        return ScanRequest(everything, tracks) if moved or everything or any(t.due for t in tracks) else None

    def _is_due(self, track: Track, now: float) -> bool:
        return now - track.looked >= TRACK_EVERY or self._needs_next_frame(track)

    def _needs_next_frame(self, track: Track) -> bool:
        if not track.confirmed:
            return True
        identity = self._subjects[track.key].identity
        return track.visible and not track.last.reject_reason and identity.needs_view(self._roster.version) is not None

    def apply_scan(self, job: ScanJob, result: ScanResult) -> list[Event]:
        news = self._close_faces() if job.frame.size != self._frame.size else []
        self._frame = job.frame
        self._frame_interval = job.time - self._now
        self._now = job.time
        if job.regions == [(0, 0, *job.frame.size)]:
            self._scanned_whole = job.time
        self.funnel.add(result.funnel)
        sightings = [seen for seen in result.sightings if not self.areas.hides(seen.face.box, job.frame)]
        self.funnel.reject("mask", len(result.sightings) - len(sightings))
        self._tracker.update(job.time, self._looked_for(job), sightings)
        for track in self._tracker.tracks.values():
            if not track.confirmed or track.seen != job.time:
                continue
            if track.key not in self._subjects:
                news.append(self._begin(track, track.born))
            self._subjects[track.key].zones.update(dict.fromkeys(self._zones(track)))
            identity = self._subjects[track.key].identity
            identity.observe(track.last.look, track.swappable, job.time)
            if track.last.reject_reason:
                identity.reject_reasons[track.last.reject_reason] += 1
                self.funnel.reject_view("quality", track.last.reject_reason)
        awaited = {view.key for view in self._embedding[0].views} if self._embedding else set()
        for track in self._tracker.lost():
            if track.key not in awaited:
                news += self._end(self._tracker.tracks.pop(track.key))
        self._keep_names_unique()
        return news + self.verdicts()

    def _looked_for(self, job: ScanJob) -> list[int]:
        """With several scans out, a track can begin after the next job was cut, and yet lie in it."""
        keys = dict.fromkeys(track.key for track in job.tracks)
        for key, track in self._tracker.tracks.items():
            x, y = centre_of(track.last.face.box)
            if key not in keys and any(0 <= x - left < w and 0 <= y - top < h for left, top, w, h in job.regions):
                keys[key] = None
        return list(keys)

    def plan_follow(self) -> FollowRequest:
        tracks = self._tracker.tracks.values()
        urgent = any(map(self._needs_next_frame, tracks))
        boxes = {track.key: track.last.face.box for track in tracks if track.visible and track.confirmed}
        return FollowRequest(self._frame.index, boxes, urgent)

    def apply_follow(self, boxes: dict[int, Box], now: float) -> None:
        for key, box in boxes.items():
            if track := self._tracker.tracks.get(key):
                track.followed = box, now

    def plan_portraits(self) -> PortraitRequest | None:
        """Of the tracks that have no embedded view to show for them."""
        request = PortraitRequest(self._frame.index, [], [], [])
        for key, subject in self._subjects.items():
            track = self._tracker.tracks[key]
            if track.seen == self._now and subject.portrayed < inf:
                worth = view_quality(track.last.face, track.last.look) * (0.5 if track.last.reject_reason else 1)
                if worth > _BETTER_PORTRAIT * subject.portrayed:
                    subject.portrayed = worth
                    request.tracks.append(subject.id)
                    request.qualities.append(worth)
                    request.boxes.append(track.last.face.box)
        return request if request.tracks else None

    def plan_embed(self) -> EmbedRequest | None:
        """Return the views worth embedding in the frame last applied. Call it before the next frame is cut."""
        if self._embedding:
            return None
        wanted = []
        for key, subject in self._subjects.items():
            track = self._tracker.tracks[key]
            face = track.last.face
            if track.seen != self._now or face.landmarks is None:
                continue
            view = WantedView(
                key=key,
                face=face,
                look=track.last.look,
                quality=view_quality(face, track.last.look),
                usable=track.last.reject_reason is None,
            )
            if need := subject.identity.wants(view.look, view.quality, view.usable, self._now, self._roster.version):
                wanted.append((need, subject.identity.last_asked, key, view))
        wanted.sort()
        is_waiting = any(need is Need.FIRST_VIEW for need, *_ in wanted[_VIEWS_PER_JOB:])
        self._waiting_since = min(self._waiting_since or self._now, self._now) if is_waiting else None
        views = [view for *_, view in wanted[:_VIEWS_PER_JOB]]
        if not views:
            return None
        for view in views:
            self._subjects[view.key].identity.asked(view.look, view.quality, self._now)
        request = EmbedRequest(
            frame=self._frame.index,
            views=views,
            gallery_version=self._roster.version,
            stranger_rate=self._roster.stranger_rate,
            single_view=self._single_view,
        )
        self._embedding = request, self._now
        return request

    def awaits_confirmation(self) -> bool:
        """Return whether the embedding that is out is to confirm a name that is hidden until then."""
        keys = [view.key for view in self._embedding[0].views] if self._embedding else []
        identities = [self._subjects[key].identity for key in keys if key in self._subjects]
        return any(identity.named and not identity.shown for identity in identities)

    def overload(self) -> str | None:
        """Say why not every face in view can be named, if that is so."""
        if self._tracker.is_full:
            return f"it shows more than the {MOST_TRACKS} faces that are tracked at once"
        if self._waiting_since is not None and self._now - self._waiting_since > _LONGEST_WAIT:
            return "it shows more faces than can be recognised in time"
        return None

    def apply_embed(self, result: EmbedResult | None, counted: Callable[[str, int], None] | None = None) -> list[Event]:
        """None says that the job was lost. `counted` is told the track and position of each view that counts."""
        asked = self._embedding
        self._embedding = None
        if asked is None or result is None:
            return []
        request, taken = asked
        news = []
        self.funnel.add(result.funnel)
        for position, (wanted, match) in enumerate(zip(request.views, result.matches, strict=True)):
            if wanted.key not in self._subjects or (
                match.person and not self._roster.recognises(match.person, match.photo)
            ):
                continue
            view = View(
                time=taken,
                look=wanted.look,
                quality=wanted.quality,
                usable=wanted.usable,
                embedding=Embeddings.from_bytes(result.embeddings[position]),
                match=match,
                thresholds=result.thresholds,
                gallery_version=result.gallery_version,
            )
            track = self._tracker.tracks[wanted.key]
            identity = self._subjects[track.key].identity
            counts = identity.add(view)
            if newcomer := identity.newcomer(self._frame_interval):
                news += self._hand_over(track, *newcomer)
            if counts or (newcomer and view.usable):
                subject = self._subjects[track.key]
                subject.portrayed = inf
                subject.described = [*subject.described[-15:], *result.attributes[position : position + 1]]
                if counted:
                    counted(subject.id, position)
            if match.reject_reason and wanted.usable:
                self.funnel.reject_view("identity", match.reject_reason)
        self._keep_names_unique()
        return news + self.verdicts()

    def _hand_over(self, track: Track, since: float, views: list[View]) -> list[Event]:
        """End the track for subscribers, and start another for the person whom these views show."""
        news = [*self._end(track, since), self._begin(track, since)]
        identity = self._subjects[track.key].identity
        for view in views:
            identity.asked(view.look, view.quality, view.time)
            identity.add(view)
        identity.observe(
            track.last.look, track.swappable and track.seen > self._subjects[track.key].identity.last_asked, self._now
        )
        return news

    def _keep_names_unique(self) -> None:
        """Of the faces in view that show one name, the best match keeps it."""
        identities = [s.identity for key, s in self._subjects.items() if self._tracker.tracks[key].visible]
        claims = [(identity.shown, identity) for identity in identities if identity.shown]
        holders: dict[str | None, Match] = {}
        for match, identity in sorted(claims, key=lambda claim: -claim[0].lead):
            if holders.setdefault(match.person, match) is not match:
                identity.yield_to(holders[match.person])

    def detections(self, frame: FrameInfo | None = None) -> events.Detections:
        """The faces in view. Those that did not move were not searched for, and keep their last box."""
        frame, faces = frame or self._frame, []
        for key, subject in self._subjects.items():
            track = self._tracker.tracks[key]
            if track.visible:
                face = track.face
                landmarks = [[round(x, 1), round(y, 1)] for x, y in face.landmarks] if face.landmarks else None
                pose = events.Pose(*(round(angle, 1) for angle in face.pose)) if face.pose else None
                name, person = self._who(subject.identity.shown)
                box, more = whole_pixels(face.box, *self._frame.size), (self._zones(track), subject.attributes())
                faces.append(
                    events.SeenFace(box, round(face.score, 6), landmarks, pose, subject.id, name, person, *more)
                )
        return events.Detections(frame, faces, self.objects.seen())

    def forget(self, person: str) -> None:
        for subject in self._subjects.values():
            subject.identity.forget(person)

    def forget_photos(self, photos: Collection[int]) -> None:
        """Drop the votes that rest on these deleted photos. `verdicts` then withdraws a name that needed them."""
        for subject in self._subjects.values():
            subject.identity.forget_photos(photos)

    def rule_out(self, track: str, person: str) -> None:
        """The user has said that this track is not that person, so it never gets their name again."""
        for subject in self._subjects.values():
            if subject.id == track:
                subject.identity.rule_out(person)

    def allow(self, track: str, person: str) -> None:
        """Undo `rule_out`."""
        for subject in self._subjects.values():
            if subject.id == track:
                subject.identity.allow(person)

    def verdicts(self) -> list[Event]:
        tracks = self._tracker.tracks
        return [event for key in self._subjects if tracks[key].visible for event in self._verdict(tracks[key])]

    def close(self) -> list[Event]:
        """End every track: the source has ended or gone offline."""
        return self._close_faces() + self.objects.close()

    def _close_faces(self) -> list[Event]:
        news = [event for key in list(self._subjects) for event in self._end(self._tracker.tracks[key])]
        self._tracker.tracks.clear()
        self._waiting_since = None
        self._scanned_whole = -inf
        return news

    def _begin(self, track: Track, born: float) -> Event:
        subject = self._subjects[track.key] = _Subject(next(self._track_ids), born, Identity(born, self._single_view))
        box = whole_pixels(track.last.face.box, *self._frame.size)
        return events.TrackStart(subject.id, box, self._frame.pts, zones=self._zones(track))

    def _end(self, track: Track, at: float | None = None) -> list[Event]:
        news = self._verdict(track, ending=True)
        subject = self._subjects.pop(track.key)
        identity, duration = subject.identity, (track.seen if at is None else at) - subject.born
        status = identity.announced.status if identity.announced else "unclear"
        summary = *self._who(identity.named), round(duration, 3), subject.attributes()
        return [*news, events.TrackEnd(subject.id, status, *summary, zones=list(subject.zones))]

    def _verdict(self, track: Track, ending: bool = False) -> list[Event]:
        subject = self._subjects[track.key]
        verdict = subject.identity.news(self._now, track.is_approaching(), ending)
        if verdict is None:
            return []
        named, nearest = subject.identity.named, verdict.match or Match(None)
        similarity, threshold = (x and round(x, 4) for x in (nearest.similarity, nearest.threshold))
        photo = named.photo if named else None
        grounds = photo, similarity, threshold, verdict.reason, subject.attributes()
        name, person = self._who(named)
        return [events.Identity(subject.id, verdict.status, name, person, *grounds, zones=self._zones(track))]

    def _zones(self, track: Track) -> list[str]:
        return self.areas.zones_of(track.last.face.box, self._frame)

    def _who(self, match: Match | None) -> tuple[str | None, str | None]:
        return (self._roster.names[match.person], match.person) if match and match.person else (None, None)
