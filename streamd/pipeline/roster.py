"""What all cameras need to know of the gallery and the catalogue."""

from typing import TYPE_CHECKING

from msgspec import Struct

from streamd.config.schema import DEFAULT_STRANGER_RATE

if TYPE_CHECKING:
    from streamd.faces.matching import Match


class Roster(Struct, frozen=True, kw_only=True):
    """People and objects are given by id, each with its name."""

    version: int = 0
    names: dict[str, str] = {}
    external_ids: dict[str, str] = {}
    """The user's own ids, for the people who have one."""
    catalogue_version: int = 0
    objects: dict[str, str] = {}
    stranger_rate: float = DEFAULT_STRANGER_RATE
    deleted_photos: frozenset[tuple[str, int]] = frozenset()
    """Photos that were deleted or moved during this run, each with the person whose it was."""
    marked_tracks: frozenset[tuple[str, str]] = frozenset()
    """Tracks, each with a person whom the user has said that it is not."""

    def name_of(self, person: str | None) -> str | None:
        return None if person is None else self.names[person]

    def ruled_out(self, track: str) -> set[str]:
        """Return whom the user has said that this track is not."""
        return {person for marked, person in self.marked_tracks if marked == track}

    def recognises(self, match: "Match") -> bool:
        """Return whether a match still counts. It may come from a worker that has an older gallery."""
        person = match.person
        return person is None or (person in self.names and (person, match.photo) not in self.deleted_photos)
