"""Checks the names of people and objects, and decides when two are the same."""

import re
import unicodedata
from collections import Counter
from collections.abc import Mapping

from streamd.errors import GalleryError

LONGEST_NAME = 200
LONGEST_EXTERNAL_ID = 100
_CONTROL_OR_SURROGATE = re.compile(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff]")


def check_name(name: str) -> str:
    """Return the name without outer spaces and with its accents in one form. Raises `GalleryError` for a bad one."""
    return _checked(name, "a name", LONGEST_NAME)


def check_external_id(external_id: str) -> str:
    """Do as `check_name` does, for the user's own id of a person. Ids are compared as text, and case matters."""
    return _checked(external_id, "an id", LONGEST_EXTERNAL_ID)


def _checked(text: str, what: str, longest: int) -> str:
    if not text.strip() or len(text) > longest or _CONTROL_OR_SURROGATE.search(text):
        raise GalleryError(f"{text[:40]!r} cannot be {what}: use 1 to {longest} characters of text on one line")
    return unicodedata.normalize("NFC", text.strip())


def name_key(name: str) -> str:
    """Return the key under which a name is looked up. It ignores case, and how accents and apostrophes were typed."""
    folded = unicodedata.normalize("NFD", check_name(name)).casefold().replace("’", "'")
    return unicodedata.normalize("NFC", folded)


def with_id(name: str, person: str) -> str:
    """Return a name for the second of two different people who have the same one."""
    return f"{name[: LONGEST_NAME - len(person) - 3]} ({person})"


def label_for(name: str, person: str, external_id: str | None) -> str:
    """Return `NAME (ID)`, which selects one of several people who have the same name."""
    label = f"{name} ({external_id})"
    return label if external_id and len(label) <= LONGEST_NAME else with_id(name, person)


def labels(names: Mapping[str, str], external_ids: Mapping[str, str]) -> dict[str, str]:
    """Return, by id, the text that selects each person: their name, with an id after it if others have it too."""
    keys = {person: name_key(name) for person, name in names.items()}
    holders = Counter(keys.values())
    found = dict(names)
    for person in (person for person, key in keys.items() if holders[key] > 1):
        label = label_for(names[person], person, external_ids.get(person))
        found[person] = with_id(names[person], person) if name_key(label) in holders else label
    return found


def selected(text: str, names: Mapping[str, str], external_ids: Mapping[str, str]) -> list[str]:
    """Return the ids of everyone with this name; or else of the one whom it gives as `NAME (ID)`, or by their id."""
    key = name_key(text)
    text = check_name(text)
    return [person for person, name in names.items() if name_key(name) == key] or [
        person
        for person, name in names.items()
        if text in (person, external_ids.get(person))
        or any(
            text.endswith(f" ({own})") and key == name_key(label_for(name, person, own if own != person else None))
            for own in (person, external_ids.get(person))
        )
    ]
