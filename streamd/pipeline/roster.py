"""What all cameras share: who is enrolled, what is catalogued, and how strictly to name."""

from dataclasses import dataclass, field

from streamd.config.schema import DEFAULT_STRANGER_RATE, Config
from streamd.store.catalogue import Catalogue
from streamd.store.gallery import Gallery


@dataclass
class Roster:
    version: int = 0
    names: dict[str, str] = field(default_factory=dict)
    catalogue_version: int = 0
    objects: dict[str, str] = field(default_factory=dict)
    stranger_rate: float = DEFAULT_STRANGER_RATE
    deleted_photos: frozenset[tuple[str, int]] = frozenset()
    """Photos that were deleted or moved during this run, each with the person whose it was."""

    def follow(self, config: Config) -> None:
        self.stranger_rate = config.stranger_rate

    def recognises(self, person: str, photo: int | None) -> bool:
        """Whether a match still counts. It may come from a worker that has an older gallery."""
        return person in self.names and (person, photo) not in self.deleted_photos

    @classmethod
    def read(cls, config: Config) -> "Roster":
        roster = cls(*enrolled(Gallery()), *catalogued(Catalogue()))
        roster.follow(config)
        return roster


def enrolled(gallery: Gallery) -> tuple[int, dict[str, str]]:
    """The version, and the names by id."""
    return gallery.version(), {person.id: person.name for person in gallery.people()}


def catalogued(catalogue: Catalogue) -> tuple[int, dict[str, str]]:
    return catalogue.version(), {entry.id: entry.name for entry in catalogue.objects()}
