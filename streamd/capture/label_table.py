"""Reads a table of labels as spreadsheets save it. What could mean two things is refused."""

import csv
import io
import re
from pathlib import Path

from streamd.errors import SourceError

_SEPARATORS = ",;\t|"
_MOST_TITLE_LINES = 20
_FLAGS = {"true": "1", "yes": "1", "1": "1", "1.0": "1", "false": "0", "no": "0", "0": "0", "0.0": "0", "": ""}
_WITH_COMMA = re.compile(r"[-+]?\d+,\d+([eE][-+]?\d+)?")
_LIKE_THOUSANDS = re.compile(r"[-+]?[1-9]\d{0,2}[.,]\d{3}")


def read_table(path: Path, key: str) -> list[dict[str, str]]:
    """Return the rows below the line that names the column `key`, with column names in lower case.

    Decimal commas become points, and a column of true and false, or yes and no, becomes 1 and 0.
    """
    try:
        names, body = _split(path.read_text("utf-8-sig"), key)
        rows = [dict(zip(names, cells, strict=False)) for cells in body]
        _convert_decimal_commas(rows, key)
    except OSError as error:
        raise SourceError(f"{path}: {error.strerror}") from None
    except UnicodeDecodeError:
        raise SourceError(f"{path}: not UTF-8 text; save it as 'CSV UTF-8'") from None
    except ValueError as error:
        raise SourceError(f"{path}: {error}") from None
    for name in set(names) - {key}:
        if all(row.get(name, "").lower() in _FLAGS for row in rows):
            for row in rows:
                row[name] = _FLAGS[row.get(name, "").lower()]
    return rows


def _split(text: str, key: str) -> tuple[list[str], list[list[str]]]:
    if "\0" in text:
        raise ValueError("not UTF-8 text; save it as 'CSV UTF-8'")
    lines = io.StringIO(text).readlines()
    start, separator = _find_header(lines, key)
    reader = csv.reader(lines[start:], delimiter=separator, skipinitialspace=True)
    try:
        names = [cell.strip().lower() for cell in next(reader)]
        if repeated := [name for name in names if name and names.count(name) > 1]:
            raise ValueError(f"two columns are called {repeated[0]!r}")
        body = []
        for row in reader:
            cells = [cell.strip() for cell in row]
            if any("\n" in cell and cell.count(separator) >= len(names) - 1 for cell in cells):
                raise ValueError(
                    f"a quotation mark is not closed, in the row that ends on line {start + reader.line_num}"
                )
            if any(cells[len(names) :]):
                raise ValueError(
                    f"line {start + reader.line_num} has more values than there are columns; "
                    f"put a value that holds {separator!r} in quotes"
                )
            if any(cells):
                body.append(cells)
    except csv.Error as error:
        raise ValueError(f"line {start + reader.line_num}: {error}") from None
    return names, body


def _find_header(lines: list[str], key: str) -> tuple[int, str]:
    """Return the header's line number and separator. A title may hold `key` too, so the widest line wins."""
    candidates = []
    for number, line in enumerate(lines[:_MOST_TITLE_LINES]):
        for separator in _SEPARATORS:
            names = [cell.strip().strip('"').strip().lower() for cell in line.split(separator)]
            if key in names:
                candidates.append((sum(map(bool, names)), number, separator))
    if not candidates:
        raise ValueError(
            f"no line at its top names the columns, one being {key!r}, with commas, semicolons, tabs or | between them"
        )
    _, number, separator = max(candidates, key=lambda candidate: candidate[0])
    return number, separator


def _convert_decimal_commas(rows: list[dict[str, str]], key: str) -> None:
    cells = [(row, name, value) for row in rows for name, value in row.items() if name != key]
    with_comma = [value for _, _, value in cells if _WITH_COMMA.fullmatch(value)]
    if not with_comma:
        return
    # One value such as 3,5 shows that the comma is decimal. Then it is 1.234 that is in doubt, and not 1,234.
    doubtful_mark = "," if all(map(_LIKE_THOUSANDS.fullmatch, with_comma)) else "."
    for row, name, value in cells:
        if doubtful_mark in value and _LIKE_THOUSANDS.fullmatch(value):
            raise ValueError(
                f"in the row for {row.get(key)}, {name}={value!r} may have a thousands separator; "
                "write numbers without one, and with a decimal point"
            )
        if _WITH_COMMA.fullmatch(value):
            row[name] = value.replace(",", ".")
