"""Runs the searches for catalogued objects."""

from collections.abc import Callable, Sequence

from streamd.arrays import Image
from streamd.config.schema import Methods, Provider
from streamd.objects.model import ObjectModel
from streamd.objects.recognizer import ObjectRecognizer
from streamd.pipeline.jobs import Result, SearchResult, SearchWork, Work
from streamd.store.catalogue import Catalogue


class LoadedCatalogue:
    def __init__(self, version: int, models: Sequence[ObjectModel]) -> None:
        self.version = version
        self.recognizer = ObjectRecognizer(models)


class ObjectRunner:
    detector = ""
    embedder = ""

    def __init__(self, methods: Methods, provider: Provider) -> None:
        """No setting changes how objects are found."""

    def empty(self) -> LoadedCatalogue:
        return LoadedCatalogue(-1, [])

    def read(self, version: int | None, on_damage: Callable[[str], None]) -> LoadedCatalogue:
        return LoadedCatalogue(Catalogue().version() if version is None else version, Catalogue().models(on_damage))

    def unpack(self, version: int, content: list[bytes], on_damage: Callable[[str], None]) -> LoadedCatalogue:
        return LoadedCatalogue(version, list(map(ObjectModel.from_bytes, content)))

    def run(self, work: Work, pixels: list[Image], known_at: Callable[[int], LoadedCatalogue]) -> Result:
        assert isinstance(work, SearchWork)
        catalogue = known_at(work.catalogue_version)
        result = SearchResult(found=[], catalogue_version=catalogue.version)
        for (x, y, _, _), picture in zip(work.regions, pixels, strict=True):
            found, funnel = catalogue.recognizer.find(picture)
            result.found.extend(one.moved(x, y) for one in found)
            result.funnel.add(funnel)
        return result
