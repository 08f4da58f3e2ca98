"""Reads a table of labels as spreadsheets save it. A table that could be read in two ways is refused."""

import codecs
import csv
import io
import re
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from streamd.errors import SourceError

_SEPARATORS = ",;\t|"
_MOST_TITLE_LINES = 20
_FLAGS = {"true": "1", "yes": "1", "1": "1", "1.0": "1", "false": "0", "no": "0", "0": "0", "0.0": "0", "": ""}
_DECIMAL = re.compile(r"[-+]?\d+([.,])\d+([eE][-+]?\d+)?")
_LIKE_THOUSANDS = re.compile(r"[-+]?[1-9]\d?[.,]\d{3}")
"""This matches 1,234 and 12.345. With three digits before the mark, thousands would exceed any photo's size."""


@dataclass(frozen=True, kw_only=True)
class Table:
    names: list[str]
    """The columns, as `column_name` spells them."""
    rows: dict[int, dict[str, str]]
    """By the number of the line on which each ends."""
    separator: str


def column_name(heading: str) -> str:
    return "_".join(heading.lower().split())


def read_cells(
    path: Path, is_key: Callable[[str], bool], key_advice: str, encoding: str | None = None, encoding_advice: str = ""
) -> Table:
    """Return the cells, as text, below the line that names a column for which `is_key` holds.

    The two pieces of advice complete the messages for a missing header and for a wrong encoding.
    """
    try:
        content = path.read_bytes()
        is_utf16 = content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
        text = content.decode(encoding or ("utf-16" if is_utf16 else "utf-8")).removeprefix("\ufeff")
        if "\0" in text:
            raise UnicodeError
        return _split_table(text, is_key, key_advice)
    except OSError as error:
        raise SourceError(f"{path}: {error.strerror}") from None
    except UnicodeError:
        raise SourceError(f"{path}: not {encoding or 'UTF-8'} text; save it as 'CSV UTF-8'{encoding_advice}") from None
    except (ValueError, LookupError) as error:
        raise SourceError(f"{path}: {error}") from None


def read_table(path: Path, key: str) -> list[dict[str, str]]:
    """Return the rows below the line that names the column `key`, with column names in lower case and _ for spaces.

    Decimal commas become points, and a column of true and false, or yes and no, becomes 1 and 0.
    """
    table = read_cells(path, is_key=lambda name: name == key, key_advice=repr(key))
    rows = list(table.rows.values())
    try:
        _convert_decimal_commas(rows, key, table.separator)
    except ValueError as error:
        raise SourceError(f"{path}: {error}") from None
    for name in set(table.names) - {key}:
        if all(row.get(name, "").lower() in _FLAGS for row in rows):
            for row in rows:
                row[name] = _FLAGS[row.get(name, "").lower()]
    return rows


def _split_table(text: str, is_key: Callable[[str], bool], key_advice: str) -> Table:
    lines = io.StringIO(text, newline=None).readlines()
    start, separator = _find_header(lines, is_key, key_advice)
    reader = csv.reader(lines[start:], delimiter=separator, skipinitialspace=True)
    try:
        names = list(map(column_name, next(reader)))
        if repeated := [name for name in names if name and names.count(name) > 1]:
            raise ValueError(f"two columns are called {repeated[0]!r}")
        rows = {}
        for row in reader:
            cells = [cell.strip() for cell in row]
            line_number = start + reader.line_num
            if any("\n" in cell and cell.count(separator) >= len(names) - 1 for cell in cells):
                raise ValueError(f"a quotation mark is not closed, in the row that ends on line {line_number}")
            if any(cells[len(names) :]):
                raise ValueError(
                    f"line {line_number} has more values than there are columns; "
                    f"put a value that holds {separator!r} in quotes"
                )
            if any(cells):
                rows[line_number] = dict(zip(names, cells, strict=False))
    except csv.Error as error:
        raise ValueError(f"line {start + reader.line_num}: {error}") from None
    return Table(names=names, rows=rows, separator=separator)


def _find_header(lines: list[str], is_key: Callable[[str], bool], key_advice: str) -> tuple[int, str]:
    """Return the header's line number and separator. A title may hold the key too, so the widest line wins."""
    candidates = []
    for number, line in enumerate(lines[:_MOST_TITLE_LINES]):
        for separator in _SEPARATORS:
            names = [column_name(cell.strip().strip('"')) for cell in line.split(separator)]
            if any(map(is_key, names)):
                candidates.append((sum(map(bool, names)), number, separator))
    if not candidates:
        raise ValueError(
            f"no line at its top names the columns, one being {key_advice}, "
            "with commas, semicolons, tabs or | between them"
        )
    _, number, separator = max(candidates, key=lambda candidate: candidate[0])
    return number, separator


def _convert_decimal_commas(rows: list[dict[str, str]], key: str, separator: str) -> None:
    cells = [(row, name, _DECIMAL.fullmatch(value)) for row in rows for name, value in row.items() if name != key]
    numbers = [(row, name, number) for row, name, number in cells if number]
    # One value such as 3,5 shows which mark is decimal. Without one, 1,234 and 1.234 could be thousands.
    decimal_marks = {number[1] for _, _, number in numbers if not _LIKE_THOUSANDS.fullmatch(number[0])}
    if not decimal_marks and separator == ",":
        decimal_marks = {"."}
    for row, name, number in numbers:
        if number[1] not in decimal_marks:
            raise ValueError(
                f"in the row for {row.get(key)}, {name}={number[0]!r} may have a thousands separator; "
                "write numbers without one, and with other than three decimals"
            )
        row[name] = number[0].replace(",", ".")
