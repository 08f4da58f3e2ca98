"""Runs files through the pipeline for `analyze`, with progress, events, annotated copies and a summary."""

import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack
from itertools import chain, islice
from pathlib import Path

import cv2
from tqdm import tqdm

from streamd import events
from streamd.capture.folders import files_in
from streamd.capture.frame import Frame, photo_frame
from streamd.capture.photos import Photo, load_photo
from streamd.cli.file_settings import FileSettings
from streamd.cli.options import print_json, say
from streamd.cli.summary import Summary
from streamd.config.schema import Config
from streamd.errors import SourceError
from streamd.pipeline.inline import InlineExecutor
from streamd.store.names import labels

PAGE_PREFIX = "streamd-search-"
"""A search names its page like this. The page may lie among the footage, and is passed over."""


def analyze_all(
    paths: Sequence[str], config: Config, settings: FileSettings, as_live: bool, annotate: Path | None
) -> int:
    """Return the exit status, which is 1 if any file could not be read whole. Others are still analysed."""
    cv2.setNumThreads(1)
    files, failed = listed_files(paths)
    outputs = {}
    if annotate:
        from streamd.cli.annotation import plan_outputs

        outputs = plan_outputs(files, annotate, single=list(paths) == files and len(files) == 1)
    batch = _Batch(config, settings, as_live)
    for file in tqdm(files, unit=" files", leave=False, disable=None if len(files) > 1 else True):
        try:
            batch.analyze(file, outputs.get(file))
        except SourceError as error:
            say(f"streamd: {file}: {error}")
            failed = True
        except MemoryError:
            say(f"streamd: {file}: not enough memory to analyse it")
            failed = True
    batch.summarise()
    return int(failed)


def listed_files(paths: Sequence[str]) -> tuple[list[str], bool]:
    """Return the files at or below these paths, and whether any path had to be refused."""
    files: list[str] = []
    failed = False
    for given in paths:
        try:
            files += _files_as_typed(given)
        except SourceError as error:
            say(f"streamd: {error}")
            failed = True
    return files, failed


def say_squeezed(file: str, suggested_aspect: str | None) -> None:
    if suggested_aspect:
        say(
            f"streamd: {file}: its size suggests a squeezed picture, in which faces are missed; "
            f"if so, give --aspect {suggested_aspect}"
        )


def _files_as_typed(given: str) -> list[str]:
    """Events name a file by the path that the user typed, which `Path` would tidy."""
    path = Path(given)
    found = (file for file in files_in([path]) if not file.match(f"{PAGE_PREFIX}*.html"))
    files = [given if file == path else os.path.join(given, file.relative_to(path)) for file in found]
    if not files:
        raise SourceError(f"{given}: the folder holds no photos or videos")
    return files


class _Batch:
    def __init__(self, config: Config, settings: FileSettings, as_live: bool) -> None:
        self._config = config
        self._settings = settings
        self._as_live = as_live
        self._executor = InlineExecutor(config)
        self._envelopes = events.Envelopes(str(config.recognizer), lambda: self._executor.roster.external_ids)
        self._summary = Summary(labels(self._executor.roster.names, self._executor.roster.external_ids))
        self._done = 0

    def analyze(self, file: str, output: Path | None) -> None:
        camera = file.encode(errors="replace").decode()
        damaged_frames = 0
        if photo := load_photo(Path(file)):
            self._analyze_photo(photo, camera, output)
        else:
            damaged_frames = self._analyze_video(file, camera, output)
        self._done += 1
        if damaged_frames:
            raise SourceError(f"damaged frames: {damaged_frames}; the rest was analysed")

    def _analyze_photo(self, photo: Photo, camera: str, output: Path | None) -> None:
        found, seen = self._executor.analyze_photo(photo, self._settings.for_photo(), self._envelopes.track_ids, camera)
        self._emit(found, camera)
        if output:
            from streamd.cli.annotation import Annotator

            Annotator(output, rate=None).write(photo_frame(photo.pixels), seen)

    def _analyze_video(self, file: str, camera: str, output: Path | None) -> int:
        """Return the number of damaged frames."""
        # Photos start faster without FFmpeg.
        from streamd.capture.video import VideoReader
        from streamd.cli.annotation import Annotator

        settings = self._settings.for_video(file)
        max_fps = (self._config.with_defaults(settings) if self._as_live else settings).max_fps
        loop = self._executor.open(settings, self._envelopes.track_ids, paced=self._as_live, name=camera)
        # An annotated copy needs the frames that a camera would not even decode.
        reader = (
            VideoReader(settings, max_fps) if output else VideoReader(settings, max_fps, loop.context.pacer.idle_until)
        )
        frames = _with_progress(reader.frames(), lambda: reader.length)
        first = list(islice(frames, 2))
        if len(first) == 1 and reader.decoded == 1:
            # This is a still in a format that only FFmpeg reads. As a video, it would be too short for a track.
            _, _, width, height = first[0].whole
            self._analyze_photo(
                Photo(pixels=first[0].colour(first[0].whole), width=width, height=height), camera, output
            )
            return reader.corrupt
        with ExitStack() as stack:
            stack.callback(lambda: self._emit(self._executor.close(loop), camera))
            annotator = output and stack.enter_context(
                Annotator(output, rate=lambda: min(reader.rate, max_fps or reader.rate))
            )
            for frame in chain(first, frames):
                self._emit(self._executor.feed(loop, frame), camera)
                if annotator:
                    annotator.write(frame, loop.detections(frame.info))
        say_squeezed(file, reader.suggested_aspect)
        return reader.corrupt

    def _emit(self, emitted: list[events.Event], camera: str) -> None:
        for event in emitted:
            print_json(self._envelopes.wrap(event, camera))
            self._summary.observe(event, camera)

    def summarise(self) -> None:
        if self._done:
            say(f"files: {self._done}, visits: {self._summary.visits}, recognizer: {self._config.recognizer}")
        for line in self._summary.lines():
            say(f"  {line}")


def _with_progress(frames: Iterator[Frame], length: Callable[[], int | None]) -> Iterator[Frame]:
    with tqdm(unit=" frames", leave=False, disable=None) as progress:
        for frame in frames:
            progress.total = length()
            progress.update(frame.index + 1 - progress.n)
            yield frame
