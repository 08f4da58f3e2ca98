"""Rewrites the messages of failed validation in words that a user of the console understands."""

import re
from collections.abc import Iterator
from contextlib import contextmanager

from streamd.errors import ConfigError

_KINDS = {
    "str": "text",
    "int": "a whole number",
    "float": "a number",
    "bool": "true or false",
    "array": "a list",
    "object": "a JSON object",
}
_REWRITES = {
    r"Expected `str` of length >= 1\b": "must not be empty",
    r"Expected `str` of length <= (\d+)": r"must have at most \1 characters",
    r"Expected `str` matching regex .*": "is not written in the right form",
    r"Expected `(?:array|object)` of length >= (\d+)": r"needs at least \1 entries",
    r"Expected `(?:array|object)` of length <= (\d+)": r"takes at most \1 entries",
    r"Expected `\w+` >= (\S+?)(?:\.0)?(?=;|$)": r"must be at least \1",
    r"Expected `\w+` <= (\S+?)(?:\.0)?(?=;|$)": r"must be at most \1",
    r"Expected `\w+` > (\S+?)(?:\.0)?(?=;|$)": r"must be more than \1",
    r"Expected `\w+` < (\S+?)(?:\.0)?(?=;|$)": r"must be less than \1",
    r"Invalid enum value (.*)": r"cannot be \1",
    r"Object missing required field `(.*)`": r"\1 is missing",
    r"Object contains unknown field `(.*)`": r"there is no field called \1",
}


def in_plain_words(message: str) -> str:
    """Return msgspec's message as `FIELD: what is wrong`. Any other message comes back as it is."""
    problem, _, place = message.partition(" - at ")
    for pattern, plain in _REWRITES.items():
        problem = re.sub(pattern, plain, problem)
    problem = re.sub(r"Expected `(\w+)[^;]*", lambda found: f"must be {_KINDS.get(found[1], found[1])}", problem)
    field = re.search(r"\$\.(\w+)", place)
    if field is None:
        return problem
    return f"{field[1]}: a name {problem}" if place.startswith("`key`") else f"{field[1]}: {problem}"


@contextmanager
def without_table_name(table: str) -> Iterator[None]:
    """Take the config file's table off the loader's errors, since the console's forms have none."""
    try:
        yield
    except ConfigError as error:
        raise ConfigError(str(error).removeprefix(table).lstrip(".: ")) from None
