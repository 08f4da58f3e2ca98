"""`analyze --find` and `--group`: progress, events, the summary and the page of pictures."""

import mimetypes
import os
import sys
import tempfile
import time
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import groupby
from pathlib import Path

import cv2
import msgspec
from msgspec.structs import replace
from tqdm import tqdm

from streamd import events
from streamd.cli.batch import PAGE_PREFIX, listed_files, say_squeezed
from streamd.cli.file_settings import FileSettings
from streamd.cli.options import print_json, say
from streamd.cli.signals import exiting_on_termination
from streamd.cli.summary import places
from streamd.config.schema import Camera, Config
from streamd.errors import ConfigError
from streamd.faces.embedder import Embedder
from streamd.plurals import plural
from streamd.private_files import write_private
from streamd.search.found import FoundTrack
from streamd.search.page import results_page
from streamd.search.parts import search_parts, spans_of
from streamd.search.results import Result, any_track, may_be_sought, results_of
from streamd.search.searcher import Part, PartResult, Request
from streamd.search.sought import Sought, sought_people
from streamd.service.supervisor.process_specs import cores
from streamd.store.gallery import Gallery
from streamd.store.indexing import load_index

_PartEvent = (
    events.Detections
    | events.TrackStart
    | events.Identity
    | events.TrackEnd
    | events.VisitStart
    | events.VisitUpdate
    | events.VisitEnd
)


@dataclass(frozen=True, kw_only=True)
class SearchOptions:
    find: Sequence[Path]
    face: int | None
    group: bool
    page: Path | None
    """With None, the page gets a new name in the working folder."""
    writes_page: bool
    every_frame: bool
    jobs: int | None


@exiting_on_termination()
def search_all(paths: Sequence[str], config: Config, settings: FileSettings, options: SearchOptions) -> int:
    """Return the exit status, which is 1 if any file could not be read whole. Others are still searched."""
    cv2.setNumThreads(1)
    page = _page_path(options)
    files, failed = listed_files(paths)
    search = _Search(config, settings, options)
    search.run(list(dict.fromkeys(files)))
    if search.files_done:
        search.report(page)
    return int(failed or search.has_failed)


def _page_path(options: SearchOptions) -> Path | None:
    """A page that cannot be written is refused now, and not after a long search."""
    if not options.writes_page:
        return None
    page = options.page or Path(time.strftime(f"{PAGE_PREFIX}%Y%m%d-%H%M%S.html"))
    if page.suffix.lower() not in (".html", ".htm") or page.is_dir():
        raise ConfigError(f"--page {page}: give a file whose name ends in .html")
    if not os.access(page.absolute().parent, os.W_OK):
        if options.page:
            raise ConfigError(f"--page {page}: its folder is missing or cannot be written")
        say("this folder cannot be written, so there will be no page of pictures; --page FILE puts it elsewhere")
        return None
    return page


def _faces_only(camera: Camera) -> Camera:
    return replace(camera, objects=False, bodies=False)


class _Search:
    def __init__(self, config: Config, settings: FileSettings, options: SearchOptions) -> None:
        self.files_done = 0
        self.has_failed = False
        self._config = config
        self._settings = settings
        self._options = options
        self._embedder = Embedder(str(config.recognizer))
        self._tracks: list[FoundTrack] = []
        enrolled = [] if options.find else Gallery().people()
        self._labels = {person.id: person.label for person in enrolled}
        self._people = (
            sought_people(options.find, options.face, self._embedder, say)
            if options.find
            else Sought(
                index=load_index(Gallery(), self._embedder),
                names={person.id: person.name for person in enrolled},
                pictures={},
            )
        )
        external_ids = {person.id: person.external_id for person in enrolled if person.external_id}
        self._envelopes = events.Envelopes(str(config.recognizer), lambda: external_ids)
        self._prints_events = not sys.stdout.isatty()

    def run(self, files: list[str]) -> None:
        options = self._options
        request = Request(
            config=self._config,
            index=self._people.index,
            names=self._people.names,
            photo_settings=_faces_only(self._settings.for_photo()),
            skims=not options.every_frame,
            keeps=any_track if options.group else may_be_sought,
        )
        jobs = options.jobs or cores()
        with tempfile.TemporaryDirectory(prefix="streamd-") as folder:
            parts = self._parts(files, jobs, Path(folder))
            total = sum(part.size for part in parts)
            with tqdm(total=total, unit="B", unit_scale=True, leave=False, disable=None) as progress:
                results = zip(parts, search_parts(request, parts, jobs, progress.update), strict=True)
                for file, done in groupby(results, key=lambda pair: pair[0].file):
                    self._finish_file(file, [self._take(part, result) for part, result in done])

    def _parts(self, files: list[str], jobs: int, folder: Path) -> list[Part]:
        sizes = dict.fromkeys(files, 0)
        for file in files:
            with suppress(OSError):  # Reading it will report the cause.
                sizes[file] = Path(file).stat().st_size
        total = sum(sizes.values())
        parts: list[Part] = []
        for file, size in sizes.items():
            is_photo = (mimetypes.guess_type(file)[0] or "").startswith("image/")
            settings = _faces_only(self._settings.for_video(file))
            if not self._options.every_frame:
                settings = self._config.with_defaults(settings)
            for span in spans_of(size, total, 1 if is_photo else jobs):
                part = Part(
                    file=file,
                    name=file.encode(errors="replace").decode(),
                    settings=settings,
                    span=span,
                    size=int(min(span.end, size)) - span.start,
                    track_prefix=next(self._envelopes.track_ids),
                    events_file=folder / str(len(parts)),
                )
                parts.append(part)
        return parts

    def _take(self, part: Part, result: PartResult) -> PartResult:
        self._tracks += sorted(result.tracks, key=lambda track: track.start or 0)
        if self._prints_events:
            decoder: msgspec.json.Decoder[events.Event] = msgspec.json.Decoder(_PartEvent)
            with part.events_file.open("rb") as lines:
                for line in lines:
                    print_json(self._envelopes.wrap(decoder.decode(line), part.name))
        part.events_file.unlink()
        return result

    def _finish_file(self, file: str, results: list[PartResult]) -> None:
        error = next((result.error for result in results if result.error), None)
        self.files_done += any(result.tracks or not result.error for result in results)
        if damaged := sum(result.damaged_frames for result in results):
            error = error or f"damaged frames: {damaged}; the rest was searched"
        if error:
            say(f"streamd: {file}: {error}")
            self.has_failed = True
        say_squeezed(file, results[0].suggested_aspect)

    def report(self, page: Path | None) -> None:
        options = self._options
        results = results_of(
            self._tracks,
            names=self._people.names,
            labels=self._labels,
            embedder=self._embedder if options.group else None,
            sought=bool(options.find),
        )
        if self._prints_events:
            for result in results:
                print_json(self._envelopes.wrap(result.event, None))
        headline = self._headline(results)
        say(f"{headline} (recognizer: {self._config.recognizer})")
        for result in results:
            seen = [(each.camera, each.start, each.end) for each in result.event.appearances]
            is_complete = result.event.status != "unclear"
            say(f"  {result.title}: {places(seen, is_complete) or 'not found'}")
        if page and any(result.pictures for result in results):
            write_private(page, results_page(headline, results, self._people.pictures), replace=True)
            say(f"pictures: {page}")

    def _headline(self, results: list[Result]) -> str:
        people = [result for result in results if result.event.status != "unclear" and result.pictures]
        files = plural(self.files_done, "file")
        if self._options.group:
            return f"{len(people)} {'person' if len(people) == 1 else 'people'} in {files}"
        return f"{plural(sum(len(result.pictures) for result in people), 'appearance')} in {files}"
