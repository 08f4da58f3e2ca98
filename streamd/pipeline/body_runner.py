"""Runs the jobs for bodies."""

from collections.abc import Callable

from streamd.arrays import Image
from streamd.bodies import MODEL
from streamd.bodies.detector import BodyDetector
from streamd.config.schema import Methods, Provider
from streamd.counts import Funnel, Stopwatch
from streamd.models.folder import require
from streamd.pipeline.jobs import BodyResult, BodyWork, Work


class BodyRunner:
    """No body is enrolled, so it reads no store."""

    def __init__(self, methods: Methods, provider: Provider = "cpu") -> None:
        self._detector = BodyDetector(require(MODEL))

    def run(self, work: Work, pixels: list[Image], known_at: Callable[[int], object]) -> BodyResult:
        assert isinstance(work, BodyWork)
        funnel = Funnel()
        watch = Stopwatch()
        bodies = self._detector.find(pixels[0], work.region)
        funnel.reject("bodies", not bodies)
        watch.lap(funnel, "bodies")
        return BodyResult(bodies=bodies, funnel=funnel)
