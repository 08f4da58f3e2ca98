"""The kinds of thing that streamd detects. A new kind is a `Tracks`, a `Runner` and one line in `KINDS`."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pkgutil import resolve_name
from typing import Any, Protocol, TypeVar

from streamd.arrays import Image
from streamd.capture.frame import Frame
from streamd.config.schema import Methods, Provider
from streamd.events import Detections
from streamd.pipeline.animal_tracks import AnimalTracks
from streamd.pipeline.body_tracks import BodyTracks
from streamd.pipeline.context import Context
from streamd.pipeline.face_tracks import FaceTracks
from streamd.pipeline.jobs import Job, Plan, Result, Work
from streamd.pipeline.object_tracks import ObjectTracks


class Tracks(Protocol):
    """One camera's tracks of one kind. They live in the camera's process, and add to `Context.outputs`."""

    @property
    def needs_frames(self) -> bool:
        """Whether a track waits for further frames, even if nothing moves."""

    def notice(self, frame: Frame, moved: bool) -> None:
        """Take note of the newest frame, which has just passed the motion gate."""

    def plan(self, pending: Sequence[Job]) -> Iterator[Plan]:
        """Yield the jobs that are wanted beside the `pending` ones, the most urgent first."""

    def apply(self, job: Job) -> None:
        """Update the tracks with a job that is done. Jobs of one type are applied in the order of their frames."""

    def refresh(self) -> None:
        """Catch up with a change of the context's roster or settings."""

    def describe(self, detections: Detections) -> None:
        """Add what is in view."""

    def close(self) -> None:
        """End every track, and plan nothing until the next frame."""


class Versioned(Protocol):
    @property
    def version(self) -> int: ...


Known = TypeVar("Known", bound=Versioned, covariant=True)


class Runner(Protocol):
    """Runs the jobs of one kind, and keeps nothing about any camera."""

    def run(self, work: Work, pixels: list[Image], known_at: Callable[[int], Any]) -> Result:
        """`known_at` gives the gallery or catalogue at a version, or as near to it as it can."""


class StoreRunner(Runner, Protocol[Known]):
    """A runner that names what it finds. `Known` holds who or what is enrolled."""

    detector: str
    embedder: str
    """These two name its models, where it has any."""

    def empty(self) -> Known:
        """Return what serves while the gallery or catalogue cannot be read."""

    def read(self, version: int | None, on_damage: Callable[[str], None]) -> Known:
        """Read the data folder. `version` replaces the file's own number, if it is given."""

    def unpack(self, version: int, content: list[bytes], on_damage: Callable[[str], None]) -> Known:
        """Read the copy that a hub on another host has sent."""


@dataclass(frozen=True)
class Kind:
    tracks: Callable[[Context], Tracks]
    runner: str
    """The class is named rather than imported, because a camera's process must load no models."""
    pool: str
    """Workers of this kind run its jobs. A kind that has workers of its own has a `StoreRunner`."""

    def load_runner(self, methods: Methods, provider: Provider) -> Any:
        return resolve_name(self.runner)(methods, provider)


KINDS = {
    "bodies": Kind(tracks=BodyTracks, runner="streamd.pipeline.body_runner:BodyRunner", pool="faces"),
    "faces": Kind(tracks=FaceTracks, runner="streamd.pipeline.face_runner:FaceRunner", pool="faces"),
    "objects": Kind(tracks=ObjectTracks, runner="streamd.pipeline.object_runner:ObjectRunner", pool="objects"),
    "pets": Kind(tracks=AnimalTracks, runner="streamd.pipeline.pet_runner:PetRunner", pool="pets"),
}
"""Of kinds that share workers, the earlier goes first."""
POOLS = {kind.pool: [name for name in KINDS if KINDS[name].pool == kind.pool] for kind in KINDS.values()}
"""Each pool of workers, with the kinds that it serves."""
