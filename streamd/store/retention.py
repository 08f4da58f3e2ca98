"""How long a data folder keeps things. Only a setting that is given can shorten that.

`retention.json` remembers the settings under which things were stored, so that they expire at their own date when a
later config leaves a setting out.
"""

import logging
import time
from dataclasses import dataclass
from math import inf
from pathlib import Path

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from streamd.config.paths import data_dir
from streamd.config.schema import DEFAULT_KEEP_EVENTS, DEFAULT_KEEP_EVENTS_DAYS, Config
from streamd.errors import ConfigError
from streamd.private_files import write_private

log = logging.getLogger(__name__)

_DAY = 86400
_KEYS = ("keep_events_days", "keep_events", "keep_snapshots_days")


class _Record(Struct, frozen=True, omit_defaults=True):
    """The last value that was given for each setting."""

    keep_events_days: float | None = None
    keep_events: int | None = None
    keep_snapshots_days: float | None = None
    left_out: dict[str, float] = {}
    """For each setting that the last run left out, since when, in Unix seconds."""


@dataclass(frozen=True)
class EventLimits:
    seconds: float = inf
    """0 means that there is no journal."""
    most: int = 2**62
    earlier_until: float = -inf
    """Events from before this moment were stored under another setting, and are kept for `earlier_seconds`."""
    earlier_seconds: float = inf


@dataclass(frozen=True)
class Retention:
    """By default nothing expires, except strangers' crops, which carry their own date."""

    events: EventLimits = EventLimits()
    snapshot_seconds: float = inf
    unknown_seconds: float = inf

    @classmethod
    def of(cls, config: Config) -> "Retention":
        """While the record is damaged, only the settings that are given erase anything."""
        try:
            record = _read()
        except ConfigError:
            record = _Record(keep_events_days=inf, keep_events=2**62)
        # A remembered 0 has erased what it was meant to. What is there now was stored or restored later.
        snapshot_days = config.keep_snapshots_days
        return cls(
            events=_event_limits(config, record),
            snapshot_seconds=_DAY * ((record.keep_snapshots_days or inf) if snapshot_days is None else snapshot_days),
            unknown_seconds=inf if config.keep_unknown_hours is None else 3600 * config.keep_unknown_hours,
        )


def _event_limits(config: Config, record: _Record) -> EventLimits:
    most = config.keep_events or max(record.keep_events or 0, DEFAULT_KEEP_EVENTS)
    if config.keep_events_days is not None:
        return EventLimits(seconds=_DAY * config.keep_events_days, most=most)
    return EventLimits(
        seconds=_DAY * DEFAULT_KEEP_EVENTS_DAYS,
        most=most,
        earlier_until=record.left_out.get("keep_events_days", inf) if record.keep_events_days else -inf,
        earlier_seconds=_DAY * (record.keep_events_days or inf),
    )


def as_last_run(config: Config) -> Config:
    """Add the `keep_` settings that the last run was given. This is for a run without a config file."""
    try:
        record = _read()
    except ConfigError:
        return config
    last = {key: getattr(record, key) for key in _KEYS if key not in record.left_out}
    # Left out, this stores nothing either, and cannot erase snapshots that were restored since.
    last["keep_snapshots_days"] = last.get("keep_snapshots_days") or None
    return replace(config, **last)


def remember(config: Config) -> None:
    """Record the `keep_` settings that were given. A damaged record is left as it is."""
    try:
        before = _read()
    except ConfigError:
        return
    given = {key: value for key in _KEYS if (value := getattr(config, key)) is not None}
    left_out = [key for key in _KEYS if key not in given and getattr(before, key) is not None]
    record = replace(before, **given, left_out={key: before.left_out.get(key, time.time()) for key in left_out})
    if record != before:
        try:
            write_private(retention_path(), msgspec.json.encode(record), replace=True)
        except OSError as error:
            log.error("%s: %s", retention_path(), error.strerror)


def check_retention() -> None:
    """Raises `ConfigError` if the record is damaged."""
    _read()


def retention_path() -> Path:
    return data_dir() / "retention.json"


def _read() -> _Record:
    try:
        record = msgspec.json.decode(retention_path().read_bytes(), type=_Record)
        msgspec.convert({key: getattr(record, key) for key in _KEYS}, Config)  # This checks their ranges.
    except FileNotFoundError:
        return _Record()
    except (OSError, ValueError) as error:
        raise ConfigError(
            f"{retention_path()}: {getattr(error, 'strerror', error)}. Only the keep_ settings that are given erase "
            "anything now; put them all in the config, delete this file and reload"
        ) from None
    return record
