"""What the sender keeps across restarts, in notify.json. People appear in it by id, and it holds no picture."""

import logging
from pathlib import Path

import msgspec
from msgspec import Struct

from streamd.config.paths import data_dir
from streamd.notify.message import Message
from streamd.private_files import write_private

log = logging.getLogger(__name__)


class Notified(Struct, kw_only=True):
    """The destinations that have been given a message about one visit, object or offline camera."""

    destinations: set[str] = set()
    boot: str | None = None
    """The run of the hub that it belongs to. An offline camera belongs to none."""
    subject: str | None = None
    """The person, or the object and its camera. A later visit or track of the same subject may continue this one."""
    ended: float | None = None
    """When the subject was last seen, once the visit or track is over."""


class Pending(Struct, kw_only=True):
    """A message that one destination has yet to get."""

    message: Message
    destination: str
    has_picture: bool
    stale_at: float
    attempts: int = 0
    due: float = 0


class State(Struct, kw_only=True):
    handled_until: float = 0
    """The time of the last event that was handled."""
    notified: dict[str, Notified] = {}
    pending: list[Pending] = []
    ids: dict[str, list[str]] = {}
    """For each name in a rule, the people or the object that last had it."""

    @classmethod
    def read(cls) -> "State":
        """Return the stored state, or an empty one if it is missing or damaged."""
        try:
            return msgspec.json.decode(state_path().read_bytes(), type=cls)
        except FileNotFoundError:
            return cls()
        except (OSError, ValueError) as error:
            log.warning("%s cannot be read, so a message may be repeated or missed: %s", state_path(), error)
            return cls()

    def write(self) -> None:
        write_private(state_path(), msgspec.json.encode(self), replace=True)


def state_path() -> Path:
    return data_dir() / "notify.json"
