"""Reads a list of people, with their photos and the user's own ids, as spreadsheets save it."""

import os
import re
import unicodedata
from dataclasses import dataclass, field
from pathlib import Path, PureWindowsPath

from streamd.datasets.label_table import Table, column_name, read_cells
from streamd.errors import GalleryError, SourceError
from streamd.store.names import check_external_id, check_name, name_key

_OWNER = "(employee|staff|member|student|person|personnel|user|worker|emp|external|badge|card|payroll)"
_FULL_NAME = re.compile(rf"(full|display|{_OWNER})?name|person")
_FIRST_NAME = re.compile("(first|given|fore)names?")
_LAST_NAME = re.compile("(last|family|sur)name")
_PHOTO = re.compile(
    r"(photo|foto|picture|pic|image|portrait|headshot)s?(file|filename|path|name)?|file(name|path)?|path"
)
_ID = re.compile(rf"{_OWNER}?id(number|no)?|{_OWNER}(number|no|nr|code|#)|badge")
_SUFFIXES = (".csv", ".tsv", ".txt", ".xlsx", ".xls", ".ods")
_SPREADSHEETS = {b"PK\x03\x04", b"\xd0\xcf\x11\xe0"}
_AS_TEXT = re.compile(r"""="(.*)"|'(.*)""")
"""These are the two ways in which a CSV file tells Excel to keep an id's leading zeros."""
_WHOLE_NUMBER = re.compile(r"(\d+)[.,]00?")
_ERROR_VALUE = re.compile(r"#[A-Z/0]+[!?]|#N/A|#+")
_NOT_AS_TYPED = re.compile(
    r"\d([.,]\d+)?E\+\d+"  # rounded
    r"|\d{1,3}([,.'’ ]\d{3})+([.,]0+)?"  # formatted as a quantity
    rf"|{_ERROR_VALUE.pattern}|n/a|null|none|nan|[-–?]+",  # missing
    re.IGNORECASE,
)
_INVISIBLE = dict.fromkeys(map(ord, "\u200b\ufeff\u00ad\u200e\u200f"))


@dataclass(frozen=True, kw_only=True)
class Columns:
    """The user's names for the columns. Where one is None, its usual names are looked for."""

    name: str | None = None
    photo: str | None = None
    id: str | None = None


@dataclass(frozen=True, kw_only=True)
class ListedPerson:
    name: str
    external_id: str | None
    line: int
    photos: list[Path] = field(default_factory=list)
    """Files or folders, which need not exist."""


@dataclass(frozen=True, kw_only=True)
class StaffList:
    people: list[ListedPerson]
    unused_columns: list[str]
    has_ids: bool


def is_staff_list(path: Path) -> bool:
    """Tell a list from the file that `people export` writes, which may have any name."""
    with path.open("rb") as file:
        return path.suffix.lower() in _SUFFIXES and file.read(6) != b"SQLite"


def read_staff_list(path: Path, columns: Columns, encoding: str | None = None) -> StaffList:
    """Rows with one id, or without ids and with one name, are one person. A list that could be misread is refused."""
    with path.open("rb") as file:
        if file.read(4) in _SPREADSHEETS:
            raise SourceError(f"{path}: this is a workbook; save it as 'CSV UTF-8'")
    table = read_cells(
        path,
        is_key=lambda name: bool(_matching([name], _PHOTO, columns.photo)),
        key_advice=repr(columns.photo) if columns.photo else "'photo' (or the one that --photo-column names)",
        encoding=encoding,
        encoding_advice=", or give its --encoding, such as cp1252",
    )
    try:
        name_columns = _name_columns(table.names, columns.name)
        (photo_column,) = _only(table.names, _PHOTO, columns.photo, "photo")
        id_columns = _only(table.names, _ID, columns.id, "id")
        people = _people(table, name_columns, photo_column, id_columns, _PhotoFinder(path.parent), bool(columns.id))
    except ValueError as error:
        raise SourceError(f"{path}: {error}") from None
    used = {*name_columns, photo_column, *id_columns, ""}
    return StaffList(
        people=people, unused_columns=[name for name in table.names if name not in used], has_ids=bool(id_columns)
    )


def _matching(names: list[str], usual: re.Pattern[str], given: str | None) -> list[str]:
    if given:
        return [name for name in names if name == column_name(given)]
    return [name for name in names if usual.fullmatch(re.sub(r"[^\w#]|_", "", name))]


def _only(names: list[str], usual: re.Pattern[str], given: str | None, what: str) -> list[str]:
    """Return the one column that holds this, or none."""
    found = _matching(names, usual, given)
    if given and not found:
        raise ValueError(f"there is no column {given!r}; there are {', '.join(filter(None, names))}")
    if len(found) > 1:
        raise ValueError(f"the {what} could be in {' or '.join(map(repr, found))}; say which with --{what}-column")
    return found


def _name_columns(names: list[str], given: str | None) -> list[str]:
    whole = _only(names, _FULL_NAME, given, "name")
    first = _matching(names, _FIRST_NAME, None)
    last = _matching(names, _LAST_NAME, None)
    if whole == ["name"] and not given and len(first + last) == 1:  # The column `name` is then the other half.
        return first + whole + last
    if not whole and not len(first) == len(last) == 1:
        raise ValueError("no column is called 'name'; say which holds the names with --name-column")
    return whole or first + last


def _people(
    table: Table,
    name_columns: list[str],
    photo_column: str,
    id_columns: list[str],
    photos: "_PhotoFinder",
    ids_as_written: bool,
) -> list[ListedPerson]:
    people: dict[tuple[str | None, str | None], ListedPerson] = {}
    for line, row in table.rows.items():
        try:
            name = _name(" ".join(row.get(column, "") for column in name_columns))
            external_id = _external_id(" ".join(row.get(column, "") for column in id_columns), ids_as_written)
        except (GalleryError, ValueError) as error:
            raise ValueError(f"line {line}: {error}") from None
        key = external_id, None if external_id else name_key(name)
        person = people.setdefault(key, ListedPerson(name=name, external_id=external_id, line=line))
        if name_key(person.name) != name_key(name):
            raise ValueError(f"lines {person.line} and {line} give the id {external_id} to {person.name} and to {name}")
        if photo := row.get(photo_column, "").translate(_INVISIBLE):
            person.photos.append(photos.find(photo))
    with_ids = {name_key(person.name): person for person in people.values() if person.external_id}
    for person in people.values():
        if not person.external_id and (namesake := with_ids.get(name_key(person.name))):
            raise ValueError(f"line {person.line}: {person.name} has no id, but has one on line {namesake.line}")
    if not people:
        raise ValueError("it lists nobody")
    return list(people.values())


def _tidy(cell: str) -> str:
    return " ".join(cell.translate(_INVISIBLE).split())


def _name(cell: str) -> str:
    name = _tidy(cell)
    if not name or _ERROR_VALUE.fullmatch(name):
        raise ValueError("it has no name")
    if "?" in name or "\ufffd" in name:
        raise ValueError(f"{name!r} has lost letters; save the workbook again, as 'CSV UTF-8'")
    return check_name(name)


def _external_id(cell: str, as_written: bool) -> str | None:
    text = _tidy(cell)
    if quoted := _AS_TEXT.fullmatch(text):
        text = quoted[1] or quoted[2] or ""
    elif not as_written and (whole := _WHOLE_NUMBER.fullmatch(text)):
        text = whole[1]
    elif not as_written and _NOT_AS_TYPED.fullmatch(text):
        raise ValueError(
            f"{text!r} does not look like the id as it was typed; format that column as text and save it again, "
            "or name it with --id-column to take it as it is"
        )
    return check_external_id(text) if text else None


class _PhotoFinder:
    """Finds a photo as Windows and macOS would, which ignore case and how accents were typed."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._listings: dict[Path, dict[str, list[str]]] = {}

    def find(self, cell: str) -> Path:
        """Return the photo's path, or the place where it should be."""
        written = PureWindowsPath(cell.strip('"'))
        as_given = self._folder / written.as_posix()
        if os.path.lexists(as_given):
            return as_given
        # A path from another computer is looked for beside the list, with as many of its folders as are there.
        tails = [written.parts[first:] for first in range(1, len(written.parts))] if written.anchor else [written.parts]
        return next(filter(None, map(self._below, tails)), as_given)

    def _below(self, parts: tuple[str, ...]) -> Path | None:
        path = self._folder
        for part in parts:
            spellings = [part] if os.path.lexists(path / part) else self._listing(path).get(_file_key(part), [])
            if len(spellings) != 1:
                return None
            path /= spellings[0]
        return path

    def _listing(self, folder: Path) -> dict[str, list[str]]:
        if folder not in self._listings:
            self._listings[folder] = {}
            for entry in folder.iterdir() if os.path.isdir(folder) else ():
                self._listings[folder].setdefault(_file_key(entry.name), []).append(entry.name)
        return self._listings[folder]


def _file_key(name: str) -> str:
    return unicodedata.normalize("NFC", name).casefold()
