"""The present names of people and objects, for processes that run for long and need nothing else of them."""

from contextlib import suppress

from streamd.errors import CatalogueError, GalleryError
from streamd.store.catalogue import Catalogue
from streamd.store.gallery import Gallery, GalleryState
from streamd.store.names import labels


class Enrolled:
    """While the gallery or the catalogue is missing or damaged, the last names that were read from it stay."""

    def __init__(self) -> None:
        self.people = GalleryState()
        self.labels: dict[str, str] = {}
        """People's names by id, each with an id after it if somebody else has it too."""
        self.objects: dict[str, str] = {}
        """Objects' names, by id."""
        self.gallery_version: int | None = None
        self.catalogue_version: int | None = None
        """Each version is None until its file has been read."""
        self._gallery = Gallery()
        self._catalogue = Catalogue()
        self.refresh()

    def refresh(self) -> None:
        """Read what has changed."""
        with suppress(GalleryError):
            if self._gallery.path.exists() and self._gallery.version() != self.gallery_version:
                self.people = self._gallery.state()
                self.labels = labels(self.people.names, self.people.external_ids)
                self.gallery_version = self.people.version
        with suppress(CatalogueError):
            if self._catalogue.path.exists() and (version := self._catalogue.version()) != self.catalogue_version:
                self.objects = {entry.id: entry.name for entry in self._catalogue.objects()}
                self.catalogue_version = version
