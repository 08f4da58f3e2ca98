"""Searches one part of one file for faces. Each process of a search has a `Searcher`."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack
from dataclasses import dataclass, field
from itertools import chain, count, islice
from pathlib import Path

import cv2
import msgspec

from streamd import events
from streamd.capture.photos import Photo, load_photo
from streamd.config.schema import Camera, Config
from streamd.errors import SourceError
from streamd.faces.matching import Index
from streamd.pipeline.inline import InlineExecutor
from streamd.search.found import FoundTrack, TrackCollector
from streamd.search.skim import SkimReader, Span


@dataclass(frozen=True, kw_only=True)
class Request:
    """What all the parts of a search have in common."""

    config: Config
    index: Index
    names: dict[str, str]
    """The people in `index`, by id."""
    photo_settings: Camera
    skims: bool
    keeps: Callable[[FoundTrack], bool]
    """It says which tracks are worth remembering until the end."""


@dataclass(frozen=True, kw_only=True)
class Part:
    file: str
    name: str
    """What events call the file."""
    settings: Camera
    span: Span
    size: int
    """Its share of the file's bytes."""
    track_prefix: str
    events_file: Path
    """Its events wait here, as lines of JSON, until those of the parts before have been printed."""


@dataclass(kw_only=True)
class PartResult:
    tracks: list[FoundTrack] = field(default_factory=list)
    error: str | None = None
    damaged_frames: int = 0
    suggested_aspect: str | None = None


class Searcher:
    def __init__(self, request: Request, on_progress: Callable[[int], object]) -> None:
        """`on_progress` is told how many more bytes are done."""
        cv2.setNumThreads(1)
        self._request = request
        self._on_progress = on_progress
        self._executor = InlineExecutor(request.config)
        self._executor.use_people(request.index, request.names)
        self._done = 0

    def search(self, part: Part) -> PartResult:
        result = PartResult()
        collector = TrackCollector(part.name, self._request.keeps)
        self._executor.observer = collector.observe
        self._done = 0
        with part.events_file.open("wb") as lines:

            def emit(emitted: list[events.Event]) -> None:
                lines.writelines(msgspec.json.encode(event) + b"\n" for event in emitted)

            try:
                self._search(part, collector, emit, result)
            except SourceError as error:
                result.error = str(error)
            except MemoryError:
                result.error = "not enough memory to analyse it"
        self._advance(part, part.span.start + part.size)
        result.tracks = collector.ended
        return result

    def _search(
        self, part: Part, collector: TrackCollector, emit: Callable[[list[events.Event]], None], result: PartResult
    ) -> None:
        executor = self._executor
        track_ids: Iterator[str] = (f"{part.track_prefix}-{number}" for number in count(1))
        if photo := load_photo(Path(part.file)):
            if not part.span.start:
                emit(executor.analyze_photo(photo, self._request.photo_settings, track_ids, part.name)[0])
            return
        loop = executor.open(part.settings, track_ids, paced=self._request.skims, name=part.name)
        reader = SkimReader(
            part.settings,
            part.span,
            skims=self._request.skims,
            idle_until=loop.context.pacer.idle_until,
            has_faces=collector.has_faces,
            on_progress=lambda position: self._advance(part, position),
        )
        frames = reader.frames()
        first = list(islice(frames, 2))
        if len(first) == 1 and reader.packets == 1 and not part.span.start:  # It is a still that only FFmpeg reads.
            _, _, width, height = first[0].whole
            still = Photo(pixels=first[0].colour(first[0].whole), width=width, height=height)
            emit(executor.analyze_photo(still, self._request.photo_settings, track_ids, part.name)[0])
            return
        with ExitStack() as stack:
            stack.callback(lambda: emit(executor.close(loop)))
            for frame in chain(first, frames):
                emit(executor.feed(loop, frame))
        result.damaged_frames = reader.corrupt
        result.suggested_aspect = reader.suggested_aspect

    def _advance(self, part: Part, position: int) -> None:
        done = min(max(position - part.span.start, self._done), part.size)
        self._on_progress(done - self._done)
        self._done = done
