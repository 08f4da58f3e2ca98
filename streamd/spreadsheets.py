"""Writes CSV that spreadsheets open as it is meant: names keep their letters, and no cell is run as a formula."""

import csv
import io
from collections.abc import Iterable, Iterator, Sequence
from datetime import datetime
from itertools import chain, islice

_ROWS_AT_ONCE = 1000
_FORMULA_STARTS = tuple("=+-@＝＋－＠")


def csv_chunks(columns: Sequence[str], rows: Iterable[Sequence[object]]) -> Iterator[bytes]:
    """Yield a CSV file in pieces. It begins with a byte-order mark, without which Excel garbles names beyond ASCII."""
    remaining = chain([columns], rows)
    encoding = "utf-8-sig"
    while chunk := list(islice(remaining, _ROWS_AT_ONCE)):
        text = io.StringIO()
        csv.writer(text, quoting=csv.QUOTE_ALL).writerows(map(_escape_formula, row) for row in chunk)
        yield text.getvalue().encode(encoding)
        encoding = "utf-8"


def local_time(moment: float) -> str:
    """Return Unix seconds as a local time with its offset from UTC."""
    return datetime.fromtimestamp(moment).astimezone().isoformat(" ", "seconds")


def _escape_formula(cell: object) -> object:
    """Put an apostrophe before text that starts like a formula, which a spreadsheet would run."""
    return f"'{cell}" if isinstance(cell, str) and cell.lstrip().startswith(_FORMULA_STARTS) else cell
