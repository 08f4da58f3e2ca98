"""What a worker needs for the jobs of one hub: models, and that hub's gallery or catalogue."""

import logging
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from functools import lru_cache
from typing import Generic, Protocol, TypeVar

import msgspec
import numpy as np

from streamd.arrays import Image
from streamd.config import Methods, Provider
from streamd.errors import StreamdError
from streamd.faces.matching import Index
from streamd.pipeline.jobs import EmbedJob, Result, ScanJob, SearchJob, Work
from streamd.pipeline.process import Finder, Models, embed, scan, search
from streamd.service import wire
from streamd.service.decoding import decoding
from streamd.store.catalogue import Catalogue
from streamd.store.gallery import Gallery
from streamd.store.indexing import Extract, load_index

log = logging.getLogger(__name__)

_BRIEFLY = 0.2
Stored = TypeVar("Stored", Index, Finder)


class Craft(Protocol):
    def ready(self, credit: int) -> wire.Ready: ...

    def read_store(self) -> None:
        """From this host's disk, now and whenever a job names a newer version."""

    def take_stock(self, version: int, content: list[bytes], wait: bool) -> None: ...

    def do(self, work: Work, pixels: list[Image]) -> Result: ...


def craft_for(skill: wire.Skill, methods: Methods, provider: Provider) -> Craft:
    return _Faces(_warm_models(methods, provider)) if skill == "faces" else _Objects()


@lru_cache(4)
def _warm_models(methods: Methods, provider: Provider) -> Models:
    models = Models(methods, provider)
    noise = np.random.default_rng(0).integers(256, size=(100, 100), dtype=np.uint8)
    models.detector.find(noise, 24, 1, np.empty((0, 4)))
    return models


class _Shelf(Generic[Stored]):
    """The newest gallery or catalogue that is ready. A long reload goes on beside the jobs."""

    def __init__(self) -> None:
        self._current: Stored
        self._on_disk: Callable[[], Stored] | None = None
        self._loader = ThreadPoolExecutor(1)
        self._loading: Future[None] | None = None

    def follow(self, on_disk: Callable[[], Stored]) -> None:
        self._current, self._on_disk = on_disk(), on_disk

    def load(self, source: Callable[[], Stored], patience: float | None) -> None:
        if self._loading:
            self._loading.cancel()  # if it has not begun, it is outdated
        self._loading = self._loader.submit(self._load, source)
        with suppress(TimeoutError):
            self._loading.result(patience)

    def at(self, version: int) -> Stored:
        if self._on_disk and self._current.version != version and (self._loading is None or self._loading.done()):
            self.load(self._on_disk, _BRIEFLY)
        return self._current

    def _load(self, source: Callable[[], Stored]) -> None:
        try:
            self._current = source()
        except StreamdError as error:
            log.error("%s", error)


class _Faces:
    def __init__(self, models: Models) -> None:
        self._models, self._embedder, self._shelf = models, models.embedder, _Shelf[Index]()
        self._embedded: dict[bytes, bytes] = {}

    def ready(self, credit: int) -> wire.Ready:
        detector = self._models.detector
        return wire.Ready("faces", credit, detector.name, detector.confidence, self._embedder.key)

    def read_store(self) -> None:
        self._shelf.follow(lambda: load_index(Gallery(), self._embedder))

    def take_stock(self, version: int, content: list[bytes], wait: bool) -> None:
        with decoding():
            extract = msgspec.msgpack.decode(b"".join(content), type=Extract)
        self._shelf.load(lambda: extract.index(self._embedder, self._embedded), None if wait else _BRIEFLY)

    def do(self, work: Work, pixels: list[Image]) -> Result:
        if isinstance(work, ScanJob):
            return scan(work, pixels, self._models)
        assert isinstance(work, EmbedJob)
        return embed(work, pixels, self._models, self._shelf.at(work.gallery_version))


class _Objects:
    def __init__(self) -> None:
        self._shelf = _Shelf[Finder]()

    def ready(self, credit: int) -> wire.Ready:
        return wire.Ready("objects", 1)  # a search takes far longer than a round trip

    def read_store(self) -> None:
        self._shelf.follow(lambda: Finder(Catalogue().version(), Catalogue().models()))

    def take_stock(self, version: int, content: list[bytes], wait: bool) -> None:
        def unpack() -> Finder:
            from streamd.objects.model import ObjectModel

            return Finder(version, list(map(ObjectModel.from_bytes, content)))

        self._shelf.load(unpack, None if wait else _BRIEFLY)

    def do(self, work: Work, pixels: list[Image]) -> Result:
        assert isinstance(work, SearchJob)
        return search(work, pixels, self._shelf.at(work.catalogue_version))
