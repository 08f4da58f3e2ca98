"""Reads the times that users type, and finds where local days begin. A day may have 23 or 25 hours."""

import re
from contextlib import suppress
from datetime import date, datetime, time, timedelta

_UNIT_SECONDS = {"s": 1, "m": 60, "h": 3600, "d": 86400, "w": 604800}
_DAYS_AGO = {"today": 0, "yesterday": 1}
_CLOCK = r"(\d{1,2}):(\d\d)(?::(\d\d))?"
EXAMPLES = "2h, 7d, today, yesterday, 07:00, 2027-01-31 or '2027-01-31 18:30'"


def day_of(moment: float) -> date:
    return datetime.fromtimestamp(moment).date()


def moment_of(day: date, clock: time = time.min) -> float:
    """Return Unix seconds for a local time. Of a time that occurs twice that night, this is the first."""
    return datetime.combine(day, clock).timestamp()


def parse_period(since: str | None, until: str | None, now: float) -> tuple[float | None, float | None]:
    """Return both ends in Unix seconds. Raises `ValueError` with a message for the user.

    A time of day alone is today's. But as `since` it is yesterday's if today's is still to come, and after such a
    `since` it is the next one as `until`.
    """
    start = None if since is None else _parse(since, now)
    end = None if until is None else _parse(until, now)
    if start is not None and (opening := _clock(since)) is not None:
        day = day_of(now) - timedelta(days=start > now)
        start = moment_of(day, opening)
        if (closing := _clock(until)) is not None:
            end = moment_of(day + timedelta(days=closing <= opening), closing)
    return start, end


def _parse(text: str, now: float) -> float:
    plain = text.strip().lower()
    if ago := re.fullmatch(r"(\d+(?:\.\d+)?) ?([smhdw])", plain):
        return now - float(ago[1]) * _UNIT_SECONDS[ago[2]]
    if re.fullmatch(r"\d{9,}(\.\d+)?", plain):
        return float(plain)
    word, _, rest = plain.partition(" ")
    with suppress(ValueError, OverflowError):
        if word in _DAYS_AGO and (clock := _clock(rest or "0:00")) is not None:
            return moment_of(day_of(now) - timedelta(days=_DAYS_AGO[word]), clock)
        if (clock := _clock(plain)) is not None:
            return moment_of(day_of(now), clock)
        return datetime.fromisoformat(text.strip()).timestamp()
    raise ValueError(f"{text!r} is no time; write {EXAMPLES}")


def _clock(text: str | None) -> time | None:
    found = re.fullmatch(_CLOCK, (text or "").strip())
    return time(int(found[1]), int(found[2]), int(found[3] or 0)) if found else None
