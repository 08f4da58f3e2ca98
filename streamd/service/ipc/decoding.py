"""Tells a peer's bad bytes from our own bugs, which raise the same built-in exceptions."""

from collections.abc import Iterator
from contextlib import contextmanager

from streamd.errors import MalformedMessage


@contextmanager
def decoding() -> Iterator[None]:
    """Turn what msgspec raises for bad bytes into `MalformedMessage`. Put only the decoding inside it."""
    try:
        yield
    except (ValueError, RecursionError, OverflowError) as error:
        raise MalformedMessage(str(error)) from None
