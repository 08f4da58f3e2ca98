"""Pairs one camera's faces with their bodies, and sends the details from which visits are joined."""

from collections.abc import Collection
from dataclasses import dataclass
from math import dist, inf

from streamd.bodies.body import head_distance, is_below_head, likely_body
from streamd.geometry import Box, centre_of, shared_area, size_of
from streamd.pipeline.body_tracks import PersonBody
from streamd.pipeline.context import Context
from streamd.pipeline.face_events import PublishedFace
from streamd.visits.track_details import TrackDetails

_LEAST_SHIFT = 0.15
"""A face has moved if its place or size differs from the first by this share of its size."""
_STILL_FOR = 5.0
_SHIFTS = 2
_SHIFTS_WHEN_STILL = 6
"""This many sightings must show it. A face that has long been still needs more, as a passer-by can shift its box."""
_LOOKS_AT_PRINT = 2
_FACE_ALONE_AFTER = 1.0
_BODY_ALONE_AFTER = 3.0
"""Seconds. A shorter track that never leaves someone else's outline is taken for a part of them."""
_CLEARLY_NEARER = 1.0
"""A face is surely one body's head if no other body's is within this many face sizes of being as near."""


@dataclass(kw_only=True)
class _FaceState:
    first_box: Box
    first_seen: float
    is_new: bool
    """Whether its place looked different before it came."""
    last_seen: float = -inf
    shifts: int = 0
    is_real: bool = False
    """Whether it has moved, or been the head of a body, as a poster's face never does."""
    stands_alone: bool = False
    looks_below_head: int = 0
    """The number of looks that found it low on a body, less those that found it to be a head."""
    body: PersonBody | None = None
    sent: TrackDetails | None = None


@dataclass(kw_only=True)
class _BodyState:
    face: PublishedFace | None = None
    is_doubted: bool = False
    stands_alone: bool = False
    last_seen: float = -inf
    sent: TrackDetails | None = None


class People:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._faces: dict[PublishedFace, _FaceState] = {}
        self._bodies: dict[PersonBody, _BodyState] = {}

    def update(self, faces: Collection[PublishedFace], bodies: Collection[PersonBody], now: float) -> None:
        """Catch up with the open tracks. `now` is the time of the frame that was last looked at."""
        if not (faces or bodies or self._faces or self._bodies):
            return
        for face in self._faces.keys() - set(faces):
            self._end_face(face)
        for body in self._bodies.keys() - set(bodies):
            self._send_body(body, self._bodies.pop(body), is_last=True)
        for face in faces:
            self._watch_face(face)
        is_new_look = any([self._watch_body(body) for body in bodies])  # noqa: C419
        if bodies:
            visible = [body for body in bodies if body.track.visible]
            self._pair([face for face in faces if face.track.visible], visible, now, is_new_look)
        for face, face_state in self._faces.items():
            face_state.stands_alone = face_state.stands_alone or self._is_face_alone(face, face_state)
            self._send_face(face, face_state)
        for body, body_state in self._bodies.items():
            body_state.stands_alone = body_state.stands_alone or self._is_body_alone(body, body_state)
            self._send_body(body, body_state)
        self._context.faceless = [
            body.track for body, state in self._bodies.items() if not (state.face and state.face.is_visible)
        ]

    def has_visitor(self, now: float) -> bool:
        """Return whether someone is in view, or a face that is too new to be taken for a poster."""
        faces = self._faces.values()
        return bool(self._bodies) or any(face.is_real or now - face.first_seen < _STILL_FOR for face in faces)

    def has_shown_face(self, body: PersonBody) -> bool:
        return self._bodies[body].face is not None

    def _watch_face(self, face: PublishedFace) -> None:
        context = self._context
        track = face.track
        box = track.last.face.box
        if face not in self._faces:
            thumbnail = context.thumbnail
            is_old = context.scenery.holds(box, thumbnail, track.born) or context.scenery.has_light_changed(thumbnail)
            self._faces[face] = _FaceState(
                first_box=box, first_seen=track.seen, is_new=not is_old, is_real=context.single_view
            )
        state = self._faces[face]
        if state.is_real or state.last_seen == track.seen:
            return
        state.last_seen = track.seen
        size = size_of(state.first_box)
        shift = max(dist(centre_of(box), centre_of(state.first_box)), abs(size_of(box) - size))
        state.shifts = state.shifts + 1 if shift > _LEAST_SHIFT * size else 0
        state.is_real = state.shifts >= (_SHIFTS_WHEN_STILL if track.seen - state.first_seen > _STILL_FOR else _SHIFTS)

    def _watch_body(self, body: PersonBody) -> bool:
        """Return whether the detector has found it again since the last call."""
        state = self._bodies.setdefault(body, _BodyState())
        is_new_look = state.last_seen != body.track.seen_in.time
        state.last_seen = body.track.seen_in.time
        if body.track.swappable:
            self._doubt(body)
            body.track.swappable = False
        return is_new_look

    def _is_face_alone(self, face: PublishedFace, state: _FaceState) -> bool:
        if self._context.single_view or state.body or face.track.seen - state.first_seen >= _FACE_ALONE_AFTER:
            return True
        older = [other.last_box for other in self._faces if other.track.born < face.track.born]
        reach = size_of(face.last_box)
        return all(dist(centre_of(box), centre_of(face.last_box)) > (reach + size_of(box)) / 2 for box in older)

    def _is_body_alone(self, body: PersonBody, state: _BodyState) -> bool:
        track = body.track
        if self._context.single_view or state.face or track.seen - track.born >= _BODY_ALONE_AFTER:
            return True
        outlines = [likely_body(face.last_box) for face, other in self._faces.items() if other.is_real]
        outlines += [other.track.last.box for other, known in self._bodies.items() if known.stands_alone]
        _, _, width, height = track.last.box
        return not any(shared_area(track.last.box, outline) > width * height / 2 for outline in outlines)

    def _doubt(self, body: PersonBody) -> None:
        if state := self._bodies.get(body):
            state.is_doubted = state.face is not None
            body.named_by = None

    def _pair(self, faces: list[PublishedFace], bodies: list[PersonBody], now: float, is_new_look: bool) -> None:
        face_boxes = [face.track.predicted(now) for face in faces]
        body_boxes = [body.track.predicted(now) for body in bodies]
        options = sorted(
            (distance, row, column)
            for row, face_box in enumerate(face_boxes)
            for column, body_box in enumerate(body_boxes)
            if (distance := head_distance(face_box, body_box)) < inf
        )
        heads: dict[int, int] = {}
        for distance, row, column in options:
            if row not in heads and column not in heads.values():
                heads[row] = column
                rivals = [other for other, *pair in options if (pair[0] == row) != (pair[1] == column)]
                self._link(faces[row], bodies[column], is_clear=min(rivals, default=inf) > distance + _CLEARLY_NEARER)
        for row, face in enumerate(faces):
            state = self._faces[face]
            if row not in heads and state.body in bodies:
                self._part(face, state, face_boxes[row], now)
            if is_new_look:
                is_low = row not in heads and any(is_below_head(face_boxes[row], box) for box in body_boxes)
                state.looks_below_head += is_low - (row in heads)

    def _link(self, face: PublishedFace, body: PersonBody, is_clear: bool) -> None:
        face_state = self._faces[face]
        body_state = self._bodies[body]
        if not (face_state.is_real or face_state.is_new):
            return  # Somebody is passing a poster.
        if face_state.body and face_state.body is not body:
            self._doubt(face_state.body)  # The body that had this face may be someone else's.
        face_state.is_real = True
        face_state.body = body
        body_state.face = face
        identity = face.identity
        shown = identity.shown
        is_stranger = identity.announced is not None and identity.announced.status == "unknown"
        if not is_clear or (identity.named and not shown):
            self._doubt(body)
        elif shown or is_stranger:
            body_state.is_doubted = False
            body.named_by = (face.id, shown.person) if shown and shown.person else None
        elif body.named_by and body.named_by[0] == face.id:
            body.named_by = None  # The face has lost the name.

    def _part(self, face: PublishedFace, state: _FaceState, box: Box, now: float) -> None:
        """A face that is seen away from its body shows that the two were never one person's."""
        assert state.body
        x, _, width, _ = state.body.track.predicted(now)
        if not x - box[2] <= centre_of(box)[0] <= x + width + box[2]:
            self._doubt(state.body)
            state.body = None

    def _end_face(self, face: PublishedFace) -> None:
        state = self._faces.pop(face)
        state.is_real |= state.is_new and face.end_cause != "offline"  # It has come and gone.
        if state.body and face.end_cause == "replaced":
            self._doubt(state.body)
        self._send_face(face, state, is_last=True)

    def _send_face(self, face: PublishedFace, state: _FaceState, is_last: bool = False) -> None:
        body = state.body
        is_print = state.looks_below_head >= (1 if self._context.single_view else _LOOKS_AT_PRINT)
        own_body = body.id if body and body in self._bodies and self._bodies[body].face is face else None
        details = TrackDetails(
            track=face.id,
            box=face.last_box,
            zones=face.zones,
            is_approaching=face.track.is_approaching(),
            can_visit=state.is_real,
            is_part=is_print or not state.stands_alone,
            body=own_body,
            views=face.views,
            colours=body.track.last.colours if body else b"",
        )
        self._send(details, state, is_last)

    def _send_body(self, body: PersonBody, state: _BodyState, is_last: bool = False) -> None:
        details = TrackDetails(
            track=body.id,
            box=body.track.last.box,
            zones=body.zones,
            is_approaching=body.track.is_approaching(),
            is_part=not state.stands_alone,
            is_doubted=state.is_doubted,
            colours=body.track.last.colours,
        )
        self._send(details, state, is_last)

    def _send(self, details: TrackDetails, state: _FaceState | _BodyState, is_last: bool) -> None:
        if is_last or details.differs_from(state.sent):
            state.sent = details
            self._context.outputs.append(details)
