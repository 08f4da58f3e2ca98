"""Checks a backup, and puts it in place of what the data folder holds. No daemon may be running."""

import os
import shutil
import sqlite3
import zlib
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from zipfile import BadZipFile, ZipFile

import msgspec

from streamd import events
from streamd.config.paths import data_dir
from streamd.errors import BackupError, GalleryError, JournalError, StreamdError
from streamd.private_files import private_file, write_private
from streamd.store.archive import CONFIG, CONSOLE, DATABASES, FORMAT, KEY_FILE, MANIFEST, SETTINGS, Manifest
from streamd.store.console_config import ConsoleConfig
from streamd.store.console_secrets import with_secrets_of
from streamd.store.database import check_intact, is_sqlite, is_stored
from streamd.store.gallery import Gallery
from streamd.store.journal import JournalWriter
from streamd.store.journal_reader import Filter, History

_LARGEST_SMALL_FILE = 16_000_000
_SQLITE_SUFFIXES = ("-wal", "-shm", "-journal")


class Unpacked:
    """A backup that has been unpacked beside the data and found whole. Nothing else has changed yet."""

    def __init__(self, folder: Path, manifest: Manifest) -> None:
        self.manifest = manifest
        self._folder = folder
        self._gallery = Gallery(folder / "gallery.sqlite")

    def would_replace(self) -> list[str]:
        """Return the data folder's files that `install` replaces or deletes."""
        names = [*DATABASES, *SETTINGS, *({CONFIG} & set(self.manifest.files))]
        return [name for name in names if is_stored(data_dir() / name)]

    def remove_again(self, bring_back: bool) -> list[str]:
        """Name those in the backup whom this host has removed, and erase them from it unless they are to come back."""
        removed = _removed_here()
        again = [person for person in self._gallery.everyone() if person.id in removed]
        former = self._gallery.state().former
        if not bring_back:
            for person in again:
                ids = [person.id, *(old for old, successor in former.items() if successor == person.id)]
                self._gallery.remove(person.id, purge_events=not _has_events_here(ids))
        if removed:  # They stay on record, for the next backup that is restored.
            with self._gallery.transaction(write=True) as db:
                keep = "INSERT OR IGNORE INTO former_people SELECT ?1, NULL WHERE ?1 NOT IN (SELECT id FROM people)"
                db.executemany(keep, ((person,) for person in removed))
        return [person.label for person in again]

    def install(self) -> list[str]:
        """Move the files into place. Return the backup's keys and tokens that gave way to this host's own."""
        self._continue_offsets()
        self._keep_own_secrets()
        target = data_dir()
        for name in (*DATABASES, *SETTINGS, CONFIG):
            for suffix in _SQLITE_SUFFIXES if name in DATABASES else ():
                (target / f"{name}{suffix}").unlink(missing_ok=True)
            if (self._folder / name).exists():
                (self._folder / name).replace(target / name)
            elif name != CONFIG:
                (target / name).unlink(missing_ok=True)
        # A host's own keys are newer, and restoring must not let in again a client that was shut out since.
        has_own_keys = (target / "keys/server.json").exists()
        skipped = []
        for name in filter(KEY_FILE.fullmatch, self.manifest.files):
            content = (self._folder / name).read_bytes()
            if not (target / name).exists() and (name.endswith(".token") or not has_own_keys):
                write_private(target / name, content)
            elif not (target / name).exists() or (target / name).read_bytes() != content:
                skipped.append(name)
        os.sync()
        return skipped

    def _keep_own_secrets(self) -> None:
        """Keep a backup without secrets from erasing this host's passwords and notification rules."""
        path = self._folder / CONSOLE
        if not self.manifest.has_secrets and path.exists():
            restored = msgspec.json.decode(path.read_bytes(), type=ConsoleConfig)
            write_private(path, with_secrets_of(ConsoleConfig.read(), restored).to_json(), replace=True)

    def _continue_offsets(self) -> None:
        """Keep the restored journal from giving out again the offsets that subscribers have seen here."""
        journal = self._folder / "journal.sqlite"
        try:
            any_event, newest = History().after(0, 1)
        except JournalError:
            return
        if any_event and journal.exists():
            with closing(JournalWriter(journal)) as writer:
                writer.skip_to(newest)


@contextmanager
def unpacked(file: Path, scratch: Path) -> Iterator[Unpacked]:
    """Unpack a backup into a folder within `scratch`, and check every file. Raises `BackupError` if it is not whole."""
    folder = scratch / ".restoring"
    shutil.rmtree(folder, ignore_errors=True)  # A restore that was killed has left it.
    folder.mkdir(0o700)
    try:
        manifest = _unpack(file, folder)
        for name in manifest.files:
            _check(folder / name, file)
        yield Unpacked(folder, manifest)
    finally:
        shutil.rmtree(folder, ignore_errors=True)


def _unpack(file: Path, folder: Path) -> Manifest:
    try:
        with ZipFile(file) as archive:
            manifest = _read_manifest(archive, file)
            members = [archive.getinfo(name) for name in manifest.files]
            needed = sum(member.file_size for member in members)
            if needed > shutil.disk_usage(folder).free:
                raise BackupError(f"{folder.parent} needs {needed / 1e6:,.0f} MB of free space for this backup")
            for member in members:
                with archive.open(member) as source, private_file(folder / member.filename) as target:
                    shutil.copyfileobj(source, target)
    except (BadZipFile, KeyError, ValueError, EOFError, RuntimeError, zlib.error) as error:
        if is_sqlite(file):
            raise BackupError(f"{file} is no backup; `streamd people import` takes an exported gallery") from None
        raise BackupError(f"{file} is damaged, or is not from `streamd backup`: {error}") from None
    return manifest


def _read_manifest(archive: ZipFile, file: Path) -> Manifest:
    if any(each.file_size > _LARGEST_SMALL_FILE for each in archive.infolist() if each.filename not in DATABASES):
        raise BadZipFile("it holds a large file that is no database")
    content = msgspec.json.decode(archive.read(MANIFEST), type=dict)
    if isinstance(content.get("format"), int) and content["format"] > FORMAT:
        raise BackupError(f"{file} was written by a newer streamd; upgrade to restore it")
    manifest = msgspec.convert(content, Manifest)
    for name in manifest.files:
        if name not in (*DATABASES, *SETTINGS, CONFIG) and not KEY_FILE.fullmatch(name):
            raise BadZipFile(f"it lists {name!r}")
    return manifest


def _check(path: Path, file: Path) -> None:
    try:
        if path.name in DATABASES:
            with closing(sqlite3.connect(path)) as db:
                check_intact(db, Path(path.name), DATABASES[path.name])
        elif path.name == CONSOLE:
            msgspec.json.decode(path.read_bytes(), type=ConsoleConfig)
    except StreamdError as error:
        raise BackupError(f"{file}: {error}") from None
    except (sqlite3.Error, ValueError) as error:
        raise BackupError(f"{file}: {path.name} is damaged: {error}") from None


def _removed_here() -> set[str]:
    """Return the ids of those whom this host has removed. If its gallery is lost, its journal may still know."""
    removed: set[str] = set()
    with suppress(JournalError):
        removed.update(event["person"] for event in History().search(Filter(), ["person.removed"]))
    with suppress(GalleryError):
        state = Gallery().state()
        removed = (removed | state.removed) - {person for person in removed if state.current_id(person) in state.names}
    return removed


def _has_events_here(ids: list[str]) -> bool:
    """Return whether a removed person's events were surely left in the journal, rather than purged."""
    with suppress(GalleryError):
        pending = [event for event, _ in Gallery().state().announcements.values()]
        if any(isinstance(event, events.PersonRemoved) and event.person in ids and event.purged for event in pending):
            return False
    with suppress(JournalError):
        return History().has_sightings_of(ids)
    return False
