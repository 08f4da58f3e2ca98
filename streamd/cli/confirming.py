"""Asks before a face or an object is added under a name that may be another's."""

import sys
from collections.abc import Callable
from typing import TypeVar

import click

from streamd.errors import UnlikeError

Result = TypeVar("Result")
force_option = click.option("--force", is_flag=True, help="Also add what is unlike the photos that the name has.")


def confirmed(action: Callable[[bool], Result], force: bool) -> Result:
    """Call `action(force)`. If it raises `UnlikeError`, ask in a terminal, and call it again with True."""
    try:
        return action(force)
    except UnlikeError as error:
        if sys.stdin.isatty() and click.confirm(f"{error}. Add it anyway?", err=True):
            return action(True)
        raise UnlikeError(f"{error}; choose another name, or add it with --force") from None
