"""What a worker needs for the jobs of one hub: models, and that hub's gallery or catalogue."""

import logging
import time
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache, partial
from typing import Generic, Protocol, TypeVar

import msgspec
import numpy as np

from streamd.arrays import Image
from streamd.config.schema import Methods, Provider
from streamd.errors import StreamdError
from streamd.faces.matching import Index
from streamd.pipeline.face_jobs import Finder, Models, embed, scan, search
from streamd.pipeline.jobs import EmbedJob, Result, ScanJob, SearchJob, Work
from streamd.service.ipc import wire
from streamd.service.ipc.decoding import decoding
from streamd.store.catalogue import Catalogue
from streamd.store.gallery import Gallery
from streamd.store.indexing import Extract, OnDamage, load_index

log = logging.getLogger(__name__)

_BRIEFLY = 0.2
_RETRY_AFTER = 3.0
Stored = TypeVar("Stored", Index, Finder)


class JobHandler(Protocol):
    def ready(self, credit: int) -> wire.Ready: ...

    def read_store(self) -> None:
        """From this host's disk, now and whenever a job names a newer version."""

    def take_stock(self, version: int, content: list[bytes], wait: bool) -> None: ...

    def check_store(self) -> wire.StoreProblem:
        """Call it often: it also tries a failed load again."""

    def do(self, work: Work, pixels: list[Image]) -> Result: ...


def handler_for(skill: wire.Skill, methods: Methods, provider: Provider) -> JobHandler:
    return _Faces(_warm_models(methods, provider)) if skill == "faces" else _Objects()


@lru_cache(4)
def _warm_models(methods: Methods, provider: Provider) -> Models:
    models = Models(methods, provider)
    noise = np.random.default_rng(0).integers(256, size=(100, 100), dtype=np.uint8)
    models.detector.find(noise, 24, 1, np.empty((0, 4)))
    return models


class _Shelf(Generic[Stored]):
    """The newest gallery or catalogue that is ready. A long reload goes on beside the jobs.

    After a load has failed, the last good one, or an empty one, serves until a later attempt succeeds.
    """

    def __init__(self, empty: Callable[[], Stored]) -> None:
        self._empty: Callable[[], Stored] = empty
        self._current: Stored | None = None
        self._on_disk: Callable[[int | None, OnDamage], Stored] | None = None
        self._loader = ThreadPoolExecutor(1)
        self._loading: Future[None] | None = None
        self._problem = wire.StoreProblem()
        self._retry: tuple[float, Callable[[OnDamage], Stored]] | None = None

    def follow(self, on_disk: Callable[[int | None, OnDamage], Stored]) -> None:
        """`on_disk` is given the hub's number for the version, which differs from the file's if that was replaced."""
        self._on_disk = on_disk
        self.load(partial(on_disk, None), patience=None)

    def load(self, source: Callable[[OnDamage], Stored], patience: float | None) -> None:
        if self._loading:
            self._loading.cancel()  # if it has not begun, it is outdated
        self._loading = self._loader.submit(self._load, source)
        with suppress(TimeoutError):
            self._loading.result(patience)

    def at(self, version: int) -> Stored:
        is_outdated = self._current is None or self._current.version != version
        if self._on_disk and is_outdated and not self._is_loading() and not self._retry:
            self.load(partial(self._on_disk, version), _BRIEFLY)
        if self._current is None:
            self._current = self._empty()
        return self._current

    def check(self) -> wire.StoreProblem:
        retry = self._retry
        if retry and time.monotonic() >= retry[0] and not self._is_loading():
            self.load(retry[1], patience=0)
        return self._problem

    def _is_loading(self) -> bool:
        return self._loading is not None and not self._loading.done()

    def _load(self, source: Callable[[OnDamage], Stored]) -> None:
        damage: list[str] = []
        try:
            self._current = source(damage.append)
        except Exception as error:  # Nothing else would see it on this thread.
            problem = wire.StoreProblem(problem=str(error) or repr(error))
            if problem != self._problem:
                log.error("%s", problem.problem, exc_info=not isinstance(error, StreamdError))
            self._retry = time.monotonic() + _RETRY_AFTER, source
        else:
            problem = (
                wire.StoreProblem(problem=damage[0], version=self._current.version) if damage else wire.StoreProblem()
            )
            for line in damage:
                log.warning("%s", line)
            self._retry = None
        self._problem = problem


class _Faces:
    def __init__(self, models: Models) -> None:
        self._models, self._embedder, self._shelf = models, models.embedder, _Shelf[Index](lambda: Index(version=-1))
        self._embedded: dict[bytes, bytes] = {}

    def ready(self, credit: int) -> wire.Ready:
        detector = self._models.detector
        return wire.Ready("faces", credit, detector.name, detector.confidence, self._embedder.key)

    def read_store(self) -> None:
        def read(version: int | None, on_damage: OnDamage) -> Index:
            index = load_index(Gallery(), self._embedder, on_damage)
            return index if version is None else replace(index, version=version)

        self._shelf.follow(read)

    def check_store(self) -> wire.StoreProblem:
        return self._shelf.check()

    def take_stock(self, version: int, content: list[bytes], wait: bool) -> None:
        with decoding():
            extract = msgspec.msgpack.decode(b"".join(content), type=Extract)
        extract.version = version
        self._shelf.load(partial(extract.index, self._embedder, self._embedded), None if wait else _BRIEFLY)

    def do(self, work: Work, pixels: list[Image]) -> Result:
        if isinstance(work, ScanJob):
            return scan(work, pixels, self._models)
        assert isinstance(work, EmbedJob)
        return embed(work, pixels, self._models, self._shelf.at(work.gallery_version))


class _Objects:
    def __init__(self) -> None:
        self._shelf = _Shelf[Finder](lambda: Finder(-1, []))

    def ready(self, credit: int) -> wire.Ready:
        return wire.Ready("objects", 1)  # a search takes far longer than a round trip

    def read_store(self) -> None:
        def read(version: int | None, on_damage: OnDamage) -> Finder:
            return Finder(Catalogue().version() if version is None else version, Catalogue().models(on_damage))

        self._shelf.follow(read)

    def check_store(self) -> wire.StoreProblem:
        return self._shelf.check()

    def take_stock(self, version: int, content: list[bytes], wait: bool) -> None:
        def unpack(on_damage: OnDamage) -> Finder:
            from streamd.objects.model import ObjectModel

            return Finder(version, list(map(ObjectModel.from_bytes, content)))

        self._shelf.load(unpack, None if wait else _BRIEFLY)

    def do(self, work: Work, pixels: list[Image]) -> Result:
        assert isinstance(work, SearchJob)
        return search(work, pixels, self._shelf.at(work.catalogue_version))
