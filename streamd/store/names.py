"""Checks the names of people and objects, and decides when two are the same."""

import unicodedata

from streamd.errors import GalleryError

LONGEST_NAME = 200


def check_name(name: str) -> str:
    """Return the name without outer spaces and with its accents in one form. Raises `GalleryError` for a bad one."""
    if not name.strip() or len(name) > LONGEST_NAME or any(unicodedata.category(c) in ("Cc", "Cs") for c in name):
        raise GalleryError(f"{name[:40]!r} cannot be a name: use 1 to {LONGEST_NAME} characters of text on one line")
    return unicodedata.normalize("NFC", name.strip())


def name_key(name: str) -> str:
    """Return the key under which a name is looked up. It ignores case, and how accents were typed."""
    return unicodedata.normalize("NFC", unicodedata.normalize("NFD", check_name(name)).casefold())


def with_id(name: str, person: str) -> str:
    """Return a name for the second of two different people who have the same one."""
    return f"{name[: LONGEST_NAME - len(person) - 3]} ({person})"
