"""Reads a table of labels as spreadsheets save it. A table that could be read in two ways is refused."""

import csv
import io
import re
from pathlib import Path

from streamd.errors import SourceError

_SEPARATORS = ",;\t|"
_MOST_TITLE_LINES = 20
_FLAGS = {"true": "1", "yes": "1", "1": "1", "1.0": "1", "false": "0", "no": "0", "0": "0", "0.0": "0", "": ""}
_DECIMAL = re.compile(r"[-+]?\d+([.,])\d+([eE][-+]?\d+)?")
_LIKE_THOUSANDS = re.compile(r"[-+]?[1-9]\d?[.,]\d{3}")
"""This matches 1,234 and 12.345. With three digits before the mark, thousands would exceed any photo's size."""


def read_table(path: Path, key: str) -> list[dict[str, str]]:
    """Return the rows below the line that names the column `key`, with column names in lower case and _ for spaces.

    Decimal commas become points, and a column of true and false, or yes and no, becomes 1 and 0.
    """
    try:
        names, body, separator = _split_table(path.read_text("utf-8-sig"), key)
        rows = [dict(zip(names, cells, strict=False)) for cells in body]
        _convert_decimal_commas(rows, key, separator)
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


def _split_table(text: str, key: str) -> tuple[list[str], list[list[str]], str]:
    """Return the column names, the cells of each row below them, and the separator."""
    if "\0" in text:
        raise ValueError("not UTF-8 text; save it as 'CSV UTF-8'")
    lines = io.StringIO(text).readlines()
    start, separator = _find_header(lines, key)
    reader = csv.reader(lines[start:], delimiter=separator, skipinitialspace=True)
    try:
        names = ["_".join(cell.lower().split()) for cell in next(reader)]
        if repeated := [name for name in names if name and names.count(name) > 1]:
            raise ValueError(f"two columns are called {repeated[0]!r}")
        body = []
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
                body.append(cells)
    except csv.Error as error:
        raise ValueError(f"line {start + reader.line_num}: {error}") from None
    return names, body, separator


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
