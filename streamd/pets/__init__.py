"""Tells a household's cats and dogs apart, and from other people's."""

from collections.abc import Iterable

from streamd.events import is_pet
from streamd.models.folder import installed

MODEL = "dinov2"


def can_name_pets(enrolled: Iterable[str]) -> bool:
    """Return whether any of these ids is a pet's, and the model for them is installed."""
    return any(map(is_pet, enrolled)) and installed(MODEL) is not None
