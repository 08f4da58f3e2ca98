"""The hub rereads the files of the data folder when other processes change, replace or damage them."""

import logging
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from streamd.errors import JournalError, StreamdError
from streamd.store.catalogue import Catalogue
from streamd.store.console_config import console_config_path, read_console_config
from streamd.store.database import is_stored
from streamd.store.gallery import Gallery, GalleryState
from streamd.store.gallery_tables import GALLERY
from streamd.store.journal_reader import History
from streamd.store.retention import check_retention, retention_path

log = logging.getLogger(__name__)

_REPORT_SECONDS = 120.0


class Problems:
    """This records the store's problems by task. Each stands until its task succeeds or is no longer tried."""

    def __init__(self) -> None:
        self._messages: dict[str, str] = {}
        self._failed_at: dict[str, float] = {}

    def __contains__(self, task: str) -> bool:
        return task in self._messages

    def messages(self) -> list[str]:
        """Any thread may call this."""
        since = time.monotonic() - _REPORT_SECONDS
        return [message for task, message in self._messages.copy().items() if self._failed_at[task] > since]

    def set(self, task: str, message: str | None) -> None:
        if message is None:
            self._messages.pop(task, None)
            return
        if message not in self._messages.values():
            log.error("%s", message)
        self._failed_at[task] = time.monotonic()
        self._messages[task] = message

    def attempt(self, task: str, step: Callable[[], object]) -> bool:
        try:
            step()
        except (StreamdError, OSError) as error:
            self.set(task, str(error))
            return False
        self.set(task, None)
        return True


class StoreReader:
    """While a file is damaged, what was last read from it stays in force.

    The versions here only grow, also when a file is replaced by an older one.
    """

    def __init__(self, problems: Problems) -> None:
        self.people = 0, GalleryState()
        self.objects = 0, dict[str, str]()
        self._problems = problems
        self._gallery = Gallery()
        self._catalogue = Catalogue()
        self._catalogue_as_read = self.objects
        self._stamps: dict[Path, list[object]] = {}
        self._had_people = False
        with suppress(JournalError):  # The journal's thread reports it.
            self._had_people = History().names_anyone()

    def poll(self) -> None:
        for path, read in (
            (self._gallery.path, self._read_gallery),
            (self._catalogue.path, self._read_catalogue),
            (console_config_path(), read_console_config),
            (retention_path(), check_retention),
        ):
            if self._may_have_changed(path) or path.name in self._problems:
                self._problems.attempt(path.name, read)

    def _read_gallery(self) -> None:
        version, before = self.people
        state = self._gallery.state()
        if (state.version, state.names, state.photos) != (before.version, before.names, before.photos):
            version = max(version + 1, state.version)
        self.people = version, state
        if is_stored(self._gallery.path):
            self._had_people = bool(state.names)
        elif self._had_people:
            raise StreamdError(
                f"{self._gallery.path} is missing or empty, so nobody is recognised. Put it back, {GALLERY.recovery}"
            )

    def _read_catalogue(self) -> None:
        found = self._catalogue.version(), {entry.id: entry.name for entry in self._catalogue.objects()}
        if found != self._catalogue_as_read:
            self._catalogue_as_read = found
            self.objects = max(self.objects[0] + 1, found[0]), found[1]

    def _may_have_changed(self, path: Path) -> bool:
        """Check the file without opening it. Return True twice after a change, as two writes can share a timestamp."""
        stamp: object = "absent"
        with suppress(OSError):
            found = path.stat()
            stamp = found.st_ino, found.st_ctime_ns, found.st_size
        stamps = self._stamps.get(path, [None, None])
        self._stamps[path] = [stamps[1], stamp]
        return stamps != [stamp, stamp]
