"""Made-up people who walk through a made-up camera's view, with models that know the truth.

The real loop and the real joiner of visits run on them, on a clock of our own.
"""

from dataclasses import dataclass, replace
from itertools import count

import cv2
import numpy as np

from streamd import events
from streamd.bodies.body import Body, colours_of
from streamd.capture.frame import array_frame
from streamd.config.schema import Camera
from streamd.faces.calibration import Thresholds
from streamd.faces.cohort import Cohort
from streamd.faces.face import Confidence, Face
from streamd.faces.matching import Index
from streamd.faces.quality import appearance_of
from streamd.pipeline.context import Context
from streamd.pipeline.jobs import BodyResult, BodyWork, EmbedResult, ScanResult, ScanWork
from streamd.pipeline.kinds import KINDS
from streamd.pipeline.loop import CameraLoop
from streamd.pipeline.roster import Roster
from streamd.tracking.tracker import Sighting
from streamd.visits.joiner import VisitJoiner

RATE = 5
NAMES = {"0": "Ada", "1": "Ben"}
"""The faces 0 and 1 are enrolled. Every other is a stranger's."""
_VECTORS = np.eye(64, dtype=np.float32)
_INDEX = Index(1, list(NAMES), np.arange(2), np.arange(2), _VECTORS[:2])
_COHORT = Cohort(np.empty((0, 0)))
_THRESHOLDS = Thresholds(
    name=0.55, near_miss=0.3, margin=0.05, same_track=0.45, other_track=0.4, surely_other_track=0.2, most_common=1
)
_WIDTH = 640
_HEIGHT = 360


@dataclass(frozen=True)
class Actor:
    who: int
    x: float = 100
    face: str | None = "clear"
    """`clear`, None for the back of the head, or the reason why the view is of no use."""
    has_body: bool = True
    clothes: int | None = None
    height: float = 240
    y: float = 60
    is_found: bool = True
    """Whether the body detector finds it."""

    @property
    def body_box(self):
        return self.x, self.y, self.height / 3, self.height

    @property
    def face_box(self):
        side = self.height / 7
        return self.x + (self.height / 3 - side) / 2, self.y + side / 4, side, side

    def draw(self, picture):
        clothes = self.who if self.clothes is None else self.clothes
        colour = 25 + 102 * np.array([clothes % 3, clothes // 3 % 3, clothes // 9 % 3])
        if self.has_body:
            _paste(picture, self.body_box, colour + np.random.default_rng(clothes).integers(-22, 22, (12, 4, 1)))
        if self.face:
            _paste(picture, self.face_box, np.random.default_rng(self.who).integers(60, 250, (5, 5, 1)).repeat(3, 2))


def _paste(picture, box, texture):
    x, y, width, height = map(round, box)
    part = picture[y : y + height, x : x + width]
    part[:] = cv2.resize(texture.astype(np.uint8), (width, height))[: len(part), : part.shape[1]]


class Host:
    """`fixtures` are in every picture of the first camera. `light` scales all brightness."""

    def __init__(self, cameras=("door",), bodies=True, gap=30, fixtures=(), **settings):
        self.now = 0.0
        self.light = 1.0
        self.events = []
        self.outputs = []
        self.looks = 0
        self.fixtures = list(fixtures)
        ids = map(str, count(1))
        self.joiner = VisitJoiner(ids, gap)
        self.roster = Roster(version=1, names=NAMES)
        self.loops = {}
        for name in cameras:
            self.loops[name] = CameraLoop(Context(track_ids=ids, roster=self.roster, keeps_crops=True), paced=True)
            self.loops[name].configure(Camera(name, bodies=bodies, **settings))
        self._room = cv2.resize(np.random.default_rng(0).integers(90, 130, (9, 16, 3), np.uint8), (_WIDTH, _HEIGHT))
        self.wait(2)

    def wait(self, seconds):
        return self.play(seconds)

    def play(self, seconds, *moves, **elsewhere):
        """A move is an actor, or an actor and the fields that change evenly over this time."""
        steps = round(seconds * RATE)
        for step in range(steps):
            self.now += 1 / RATE
            for number, name in enumerate(self.loops):
                own = elsewhere.get(name, ()) if number else [*self.fixtures, *moves]
                self._show(name, [_at(move, step / max(steps - 1, 1)) for move in own])
            self._take(self.joiner.settle(self.now, self.roster.names))
        return self

    def tell(self, event):
        """Publish an event of the hub's own."""
        self.joiner.observe(event, None, self.now)

    def close(self):
        for name, loop in self.loops.items():
            loop.close()
            self._collect(name)
        self._take(self.joiner.close(self.now, self.roster.names))
        return self

    def of(self, kind):
        return [event for event in self.events if isinstance(event, kind)]

    def announced(self):
        return [event.name or event.status for event in self.of(events.VisitStart)]

    def visits(self):
        """End everything, and return whom each visit was of in the end."""
        ends = sorted(self.close().of(events.VisitEnd), key=lambda end: int(end.visit))
        return [end.name or end.status for end in ends if not end.merged_into]

    def body_names(self):
        """The names on the bodies, from left to right, in the newest frame."""
        bodies = self.of(events.Detections)[-1].bodies
        return [body.name for body in sorted(bodies, key=lambda body: body.box[0])]

    def _take(self, news):
        self.events += [event for event, _ in news]

    def _show(self, name, actors):
        loop = self.loops[name]
        picture = self._room.copy()
        for actor in actors:
            actor.draw(picture)
        picture = cv2.convertScaleAbs(picture, alpha=self.light)
        actors = actors if self.light > 0.2 else []
        loop.offer(array_frame(picture, round(self.now * RATE), self.now, self.now))
        for kind in KINDS:
            while plan := next(loop.plans(kind), None):
                job = loop.start(kind, plan)
                loop.finish(kind, job, self._run(loop, job, actors, picture))
        self._collect(name)

    def _collect(self, name):
        for output in self.loops[name].take_outputs():
            self.joiner.observe(output, name, self.now)
            self.outputs.append(output)
            if isinstance(output, events.Event):
                self.events.append(output)

    def _run(self, loop, job, actors, picture):
        if isinstance(job.work, BodyWork):
            self.looks += 1
            boxes = [actor.body_box for actor in actors if actor.has_body and actor.is_found]
            return BodyResult(bodies=[Body(box=box, score=0.8, colours=colours_of(picture, box)) for box in boxes])
        faces = {Face(a.face_box, 0.99, ((0, 0),) * 5, (0, 0, 0)): a for a in actors if a.face}
        if isinstance(job.work, ScanWork):
            sightings = [
                Sighting(face, appearance_of(job.frame.luma, face), None if actor.face == "clear" else actor.face)
                for face, actor in faces.items()
                if any(x <= face.box[0] < x + w and y <= face.box[1] < y + h for x, y, w, h in job.work.regions)
            ]
            return ScanResult(sightings=sightings, confidence=Confidence(0.5, 0.9, 0.999))
        views = [_COHORT.locate(_VECTORS[faces[view.sighting.face].who][None]) for view in loop.faces._naming.asked]
        return EmbedResult(
            matches=[_INDEX.match(view, _COHORT, _THRESHOLDS) for view in views],
            embeddings=[view.to_bytes() for view in views],
            embedder="",
            thresholds=_THRESHOLDS,
            gallery_version=self.roster.version,
        )


def walk(actor, **to):
    return actor, to


def _at(move, progress):
    if isinstance(move, Actor):
        return move
    actor, to = move
    return replace(actor, **{key: (1 - progress) * getattr(actor, key) + progress * end for key, end in to.items()})
