"""Ranges of the time of day, such as "22:00-06:00"."""

import re
import time
from collections.abc import Sequence

from streamd.errors import ConfigError

_DAY = 24 * 60
_TIME = r"\s*([0-9]{1,2})(?:[:.]([0-5][0-9]))?\s*"
_RANGE = re.compile(f"{_TIME}(?:[-–—]|to){_TIME}")


def parse_hours(text: str) -> tuple[int, int]:
    """Return the start and the end in minutes after midnight. Raises `ConfigError`."""
    if found := _RANGE.fullmatch(text):
        start = 60 * int(found[1]) + int(found[2] or 0)
        end = 60 * int(found[3]) + int(found[4] or 0)
        if start == end:
            raise ConfigError(f"{text!r} ends when it starts; for the whole day, leave the hours out")
        if start < _DAY and end <= _DAY:
            return start, end
    raise ConfigError(f'{text!r} is not a range on the 24-hour clock, such as "22:00-06:00"')


def is_within(hours: Sequence[str], at: float) -> bool:
    """Return whether a Unix time is in one of these ranges of local time, or there are none. Ends are excluded."""
    local = time.localtime(at)
    minute = 60 * local.tm_hour + local.tm_min
    return not hours or any(
        start <= minute < end if start < end else not end <= minute < start for start, end in map(parse_hours, hours)
    )
