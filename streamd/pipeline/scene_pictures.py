"""Takes pictures of a camera's whole frame, so that each visit has one that shows its person well."""

from collections.abc import Collection
from math import inf

from streamd.capture.frame import Frame, as_jpeg
from streamd.counts import Stopwatch
from streamd.faces.quality import view_quality
from streamd.pipeline.context import Context, ScenePicture
from streamd.pipeline.face_events import PublishedFace
from streamd.tracking.body_tracker import BodyTrack

WIDTH = 960
_BETTER = 1.3
_BETTER_EVERY = 1.0
"""Seconds. A track's first picture is taken at once, and better ones at most this often."""


class ScenePictures:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._best: dict[str, float] = {}
        self._last_taken = -inf

    def consider(
        self, frame: Frame, faces: Collection[PublishedFace], faceless: dict[str, BodyTrack], bodies: list[str]
    ) -> None:
        """Take a picture if this frame shows someone better than any before. `bodies` holds every body's track.

        A face outranks any body. `faceless` holds animals, and the bodies that have not shown one.
        """
        _, _, width, height = frame.whole
        scores = {
            face.id: (1, view_quality(face.track.last.face, face.track.last.appearance))
            for face in faces
            if face.track.seen == frame.time
        }
        for track, body in faceless.items():
            if body.seen_in.time == frame.time:
                x, _, across, down = body.last.box
                is_cut = x < 0.01 * width or x + across > 0.99 * width
                scores[track] = 0, body.last.score * down / height * (0.5 if is_cut else 1)
        in_view = [*(face.id for face in faces), *bodies]
        self._best = {track: self._best[track] for track in (*in_view, *faceless) if track in self._best}
        better = {track: score for track, (_, score) in scores.items() if score > _BETTER * self._best.get(track, -1)}
        is_first = not better.keys() <= self._best.keys()
        if not (is_first or (better and not 0 <= frame.time - self._last_taken < _BETTER_EVERY)):
            return
        watch = Stopwatch()
        self._best |= better
        self._last_taken = frame.time
        ranks = {track: scores[track][0] + score for track, score in better.items()}
        self._context.outputs.append(ScenePicture(jpeg=as_jpeg(frame, WIDTH), ranks=ranks, in_view=in_view))
        watch.lap(self._context.stats.funnel, "pictures")
