"""Opens, upgrades and erases from the store's SQLite files, which are private and keep no deleted data."""

import fcntl
import os
import sqlite3
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

from streamd.errors import StreamdError
from streamd.store.scrubbing import scrub

Result = TypeVar("Result")
LISTED = "(SELECT value FROM json_each(?))"
"""SQL for the values of a parameter that is a JSON list."""


@dataclass(frozen=True)
class Schema:
    kind: str
    """What messages call the file."""
    application: bytes
    """Four bytes that tell this kind of file from the others."""
    statements: tuple[str, ...]
    """Run once in an empty file, to make format 1."""
    error: type[StreamdError]
    recovery: str
    """What to do after a damaged file has been moved away."""
    upgrades: tuple[Callable[[sqlite3.Connection], None], ...] = ()
    """The first turns format 1 into format 2, and so on."""

    @property
    def version(self) -> int:
        return 1 + len(self.upgrades)


def run_statements(statements: tuple[str, ...], db: sqlite3.Connection) -> None:
    """Run them within the caller's transaction, which `executescript` would commit."""
    for statement in statements:
        db.execute(statement)


def is_stored(path: Path) -> bool:
    return path.exists() and path.stat().st_size > 0


def is_sqlite(path: Path) -> bool:
    with path.open("rb") as file:
        return file.read(6) == b"SQLite"


def is_damage(error: BaseException | None) -> bool:
    """Return whether SQLite has found the file broken, rather than busy, full or out of reach."""
    if isinstance(error, sqlite3.OperationalError):
        return str(error).startswith(("Could not decode", "no such"))
    return type(error) is sqlite3.DatabaseError


def describe_failure(path: Path, error: Exception, recovery: str) -> str:
    """Return one line for the user. If the file is damaged, it says how to recover."""
    advice = f". It was left as it is; move it away, then {recovery}" if is_damage(error) else ""
    return f"{path}: {getattr(error, 'strerror', error)}{advice}"


@contextmanager
def transaction(path: Path, schema: Schema, write: bool = False) -> Iterator[sqlite3.Connection]:
    """Reading a file that does not exist finds it empty and creates nothing.

    A file of an older format is upgraded; if it cannot be written, a reader gets an upgraded copy in memory.
    There is no write-ahead log, which would keep deleted faces.
    """
    with as_store_errors(path, schema), closing(_open(path, schema, write)) as db:
        yield db
        db.execute("COMMIT")


@contextmanager
def copy_in_memory(path: Path, schema: Schema) -> Iterator[sqlite3.Connection]:
    """Read a file of any format without changing it, as a backup must be read."""
    with as_store_errors(path, schema), closing(_upgraded_copy(path, schema)) as db:
        yield db


def erase(path: Path, schema: Schema, change: Callable[[sqlite3.Connection], Result], last: bool = True) -> Result:
    """Run a deletion in one transaction, even on a full disk. After the `last` of a series, scrub the file."""

    def attempt(journal_mode: str) -> Result:
        with closing(_begin(path, schema, write=True, journal_mode=journal_mode)) as db:
            result = change(db)
            db.execute("COMMIT")
            return result

    with as_store_errors(path, schema):
        try:
            result = attempt("DELETE")
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode & 0xFF not in (
                sqlite3.SQLITE_FULL,
                sqlite3.SQLITE_CANTOPEN,
                sqlite3.SQLITE_IOERR,
            ):
                raise
            # There is no room for the rollback journal. Without one, only a crash during the commit can do harm.
            result = attempt("MEMORY")
        if last:
            scrub(path)
        return result


@contextmanager
def erasure_lock(folder: Path) -> Iterator[None]:
    """Hold this during a removal and while storing a face, so that a removal cannot miss a new face."""
    folder.mkdir(0o700, parents=True, exist_ok=True)
    descriptor = os.open(folder, os.O_RDONLY | os.O_DIRECTORY)
    try:
        fcntl.flock(descriptor, fcntl.LOCK_EX)
        yield
    finally:
        os.close(descriptor)


def version_in(db: sqlite3.Connection) -> int:
    return int(db.execute("SELECT coalesce(max(count), 0) FROM changes").fetchone()[0])


def note_change(db: sqlite3.Connection) -> None:
    """Raise the file's version. It follows the clock, so that two different files do not share one."""
    db.execute("UPDATE changes SET count = max(count + 1, ?)", (time.time_ns() // 1000,))


@contextmanager
def as_store_errors(path: Path, schema: Schema) -> Iterator[None]:
    try:
        yield
    except (sqlite3.Error, OSError) as error:
        raise schema.error(describe_failure(path, error, schema.recovery)) from error


def _open(path: Path, schema: Schema, write: bool) -> sqlite3.Connection:
    if write:
        return _begin(path, schema, write=True)
    if not is_stored(path):
        return _upgraded_copy(path, schema)
    with closing(sqlite3.connect(path, timeout=30)) as db:
        is_current = format_of(db, path, schema) == schema.version
    if not is_current:
        try:
            with closing(_begin(path, schema, write=True)) as db:
                db.execute("COMMIT")
        except sqlite3.OperationalError:
            return _upgraded_copy(path, schema)
    return _begin(path, schema, write=False)


def _begin(path: Path, schema: Schema, write: bool, journal_mode: str = "DELETE") -> sqlite3.Connection:
    if write and not path.exists():
        path.parent.mkdir(0o700, parents=True, exist_ok=True)
        os.close(os.open(path, os.O_CREAT | os.O_WRONLY, 0o600))
    db = sqlite3.connect(path, timeout=30, isolation_level=None)
    try:
        _configure(db)
        if journal_mode != "DELETE":
            db.execute(f"PRAGMA journal_mode = {journal_mode}")
        db.execute("BEGIN IMMEDIATE" if write else "BEGIN")
        upgrade(db, path, schema)
    except BaseException:
        db.close()
        raise
    return db


def _upgraded_copy(path: Path, schema: Schema) -> sqlite3.Connection:
    db = sqlite3.connect(":memory:", isolation_level=None)
    if is_stored(path):
        with closing(sqlite3.connect(path, timeout=30)) as source:
            format_of(source, path, schema)
            source.backup(db)
    _configure(db)
    db.execute("BEGIN")
    upgrade(db, path, schema)
    return db


def _configure(db: sqlite3.Connection) -> None:
    # Temporary tables and statement journals stay in memory, so that no face reaches /tmp, which may be small.
    db.executescript(
        "PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON; PRAGMA synchronous = EXTRA; PRAGMA temp_store = MEMORY"
    )


def format_of(db: sqlite3.Connection, path: Path, schema: Schema) -> int:
    """Return the file's format, or 0 if it is empty. Raise for another program's file, and for a newer format."""
    if not db.execute("SELECT 1 FROM sqlite_master").fetchone():
        return 0
    (application,) = db.execute("PRAGMA application_id").fetchone()
    (version,) = db.execute("PRAGMA user_version").fetchone()
    if application != int.from_bytes(schema.application) or version < 1:
        raise schema.error(f"{path}: not a streamd {schema.kind}")
    if version > schema.version:
        raise schema.error(f"{path}: written by a newer streamd (format {version}); upgrade to open it")
    return int(version)


def check_intact(db: sqlite3.Connection, path: Path, schema: Schema) -> None:
    """Raise for a file of another kind or a newer format, and raise `sqlite3.DatabaseError` for a damaged one."""
    format_of(db, path, schema)
    (finding,) = db.execute("PRAGMA quick_check(1)").fetchone()
    if finding != "ok":
        raise sqlite3.DatabaseError(" ".join(finding.split()))


def upgrade(db: sqlite3.Connection, path: Path, schema: Schema) -> None:
    """Bring an empty or older file to the newest format, within the caller's transaction."""
    version = format_of(db, path, schema)
    if version == schema.version:
        return
    if version == 0:
        run_statements(schema.statements, db)
        db.execute(f"PRAGMA application_id = {int.from_bytes(schema.application)}")
    for step in schema.upgrades[max(version - 1, 0) :]:
        step(db)
    db.execute(f"PRAGMA user_version = {schema.version}")
