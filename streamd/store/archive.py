"""Writes a backup of the whole data folder as one ZIP file, while the daemon goes on."""

import re
import shutil
import sqlite3
import tempfile
import time
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from importlib.metadata import version
from pathlib import Path
from typing import IO, Annotated
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile, ZipInfo

import msgspec
from msgspec import Meta, Struct

from streamd.config.paths import data_dir, model_dir
from streamd.errors import BackupError
from streamd.store.catalogue import CATALOGUE
from streamd.store.console_config import read_console_config
from streamd.store.console_secrets import without_secrets
from streamd.store.database import as_store_errors, check_intact, is_stored
from streamd.store.gallery_tables import GALLERY
from streamd.store.journal_tables import JOURNAL
from streamd.store.snapshots import SNAPSHOTS

FORMAT = 1
MANIFEST = "streamd-backup.json"
CONFIG = "streamd.toml"
CONSOLE = "console.json"
DATABASES = {
    "gallery.sqlite": GALLERY,
    "catalogue.sqlite": CATALOGUE,
    "snapshots.sqlite": SNAPSHOTS,
    "journal.sqlite": JOURNAL,
}
"""They are copied in this order. The journal is last, because reading it keeps no writer waiting."""
SETTINGS = (CONSOLE, "retention.json", "node")
KEY_FILE = re.compile(r"keys/(\w+/)?\w[\w.-]*")
_PRIVATE_FILE = 0o100600


class Manifest(Struct):
    format: int
    version: str
    created: Annotated[float, Meta(ge=0, le=1e11)]
    files: list[str]
    models: list[str]
    """These files were in the model folder. They are not in the backup."""
    has_secrets: bool


def write_backup(output: IO[bytes], scratch: Path, config_file: Path | None, with_secrets: bool = True) -> Manifest:
    """Write the backup to `output`. The folder `scratch` needs room for a copy of the largest database.

    Without secrets, it has no keys, tokens, passwords or notification rules.
    """
    folder = data_dir()
    created = time.time()
    small = _small_files(config_file, with_secrets)
    databases = [name for name in DATABASES if is_stored(folder / name)]
    if not (databases or small):
        raise BackupError(f"there is nothing to back up in {folder}")
    with ZipFile(output, "w") as archive, ExitStack() as stack:
        # Every read begins before any ends, and a gallery or snapshot file that is being read cannot be changed.
        # So the copies are of one moment. They are compressed only once all the reads are over.
        sources = {name: stack.enter_context(_reading(name)) for name in databases}
        copies = {name: stack.enter_context(_copy(name, source, scratch)) for name, source in sources.items()}
        for name, copy in copies.items():
            with copy, archive.open(_member(name), "w", force_zip64=True) as member:
                shutil.copyfileobj(copy, member)
        for name, content in small.items():
            archive.writestr(_member(name), content)
        manifest = Manifest(
            format=FORMAT,
            version=version("streamd"),
            created=created,
            files=[*databases, *small],
            models=sorted(path.name for path in model_dir().glob("[!.]*.*") if path.is_file()),
            has_secrets=with_secrets,
        )
        archive.writestr(_member(MANIFEST), msgspec.json.format(msgspec.json.encode(manifest)))
    return manifest


def _member(name: str) -> ZipInfo:
    member = ZipInfo(name, max(time.localtime()[:6], (1980, 1, 1, 0, 0, 0)))  # ZIP has no earlier date.
    member.compress_type = ZIP_STORED if name == "snapshots.sqlite" else ZIP_DEFLATED
    member.external_attr = _PRIVATE_FILE << 16
    return member


@contextmanager
def _reading(name: str) -> Iterator[sqlite3.Connection]:
    path = data_dir() / name
    with closing(sqlite3.connect(path, timeout=30, isolation_level=None)) as db:
        with as_store_errors(path, DATABASES[name]):
            db.execute("BEGIN")
            db.execute("SELECT 1 FROM sqlite_master").fetchall()
        yield db


@contextmanager
def _copy(name: str, source: sqlite3.Connection, scratch: Path) -> Iterator[IO[bytes]]:
    """Copy a database and close it. The copy has no name, so a backup that is killed leaves none behind."""
    path = data_dir() / name
    with as_store_errors(path, DATABASES[name]):
        check_intact(source, path, DATABASES[name])
    descriptor, temporary = tempfile.mkstemp(dir=scratch, prefix=".")
    with open(descriptor, "rb") as copy:
        try:
            with closing(sqlite3.connect(temporary)) as target:
                try:
                    target.executescript("PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF")
                finally:
                    Path(temporary).unlink()
                source.backup(target)
        except sqlite3.Error as error:
            raise BackupError(f"{name} cannot be copied to {scratch}: {error}") from None
        source.close()
        yield copy


def _small_files(config_file: Path | None, with_secrets: bool) -> dict[str, bytes]:
    folder = data_dir()
    paths = {name: folder / name for name in SETTINGS}
    if with_secrets:
        keys = (path.relative_to(folder).as_posix() for path in sorted(folder.glob("keys/**/*")))
        paths |= {name: folder / name for name in keys if KEY_FILE.fullmatch(name)}
    found = {name: path.read_bytes() for name, path in paths.items() if path.is_file()}
    console = read_console_config()  # This raises for a damaged one, which could not be restored.
    if CONSOLE in found and not with_secrets:
        found[CONSOLE] = without_secrets(console).to_json()
    if config_file and with_secrets:
        found[CONFIG] = config_file.read_bytes()
    return found
