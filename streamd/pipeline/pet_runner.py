"""Runs the jobs for pets: embedding animals and matching them with the gallery's."""

from collections.abc import Callable
from dataclasses import replace

from streamd.arrays import Image
from streamd.config.schema import Methods, Provider
from streamd.errors import ModelError
from streamd.faces.matching import Index
from streamd.models.network import use_provider
from streamd.pets.embedder import PetEmbedder, with_templates
from streamd.pipeline.face_runner import embed_and_match
from streamd.pipeline.jobs import EmbedResult, EmbedWork, Work
from streamd.store.gallery import Gallery
from streamd.store.indexing import load_index


class PetRunner:
    def __init__(self, methods: Methods, provider: Provider = "cpu") -> None:
        use_provider(provider)
        self.pet_embedder = PetEmbedder()
        self.detector = ""
        self.embedder = self.pet_embedder.key

    def empty(self) -> Index:
        return Index(version=-1)

    def read(self, version: int | None, on_damage: Callable[[str], None]) -> Index:
        index = with_templates(load_index(Gallery(pets=True), self.pet_embedder, on_damage))
        return index if version is None else replace(index, version=version)

    def unpack(self, version: int, content: list[bytes], on_damage: Callable[[str], None]) -> Index:
        raise ModelError("pets are recognised only on the hub's own host")

    def run(self, work: Work, pixels: list[Image], known_at: Callable[[int], Index]) -> EmbedResult:
        assert isinstance(work, EmbedWork)
        return embed_and_match(self.pet_embedder, work, pixels, known_at(work.gallery_version), stage="pets")
