"""Reads and writes the .npz files that hold fern cascades and other models made of plain arrays."""

import zipfile
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import numpy as np

from streamd.arrays import Array
from streamd.errors import ModelError

FORMAT = 1


def write_arrays(path: Path, arrays: Mapping[str, Any]) -> None:
    with path.open("wb") as file:
        np.savez_compressed(file, format=FORMAT, **arrays)


@contextmanager
def reading_arrays(path: Path, kind: str) -> Iterator[Mapping[str, Array]]:
    """Open the file's arrays. An error inside the block becomes a `ModelError` that says the file is not `kind`."""
    try:
        with np.load(path) as file:
            if file["format"] != FORMAT:
                raise ValueError(f"format {file['format']} is newer than this streamd")
            yield file
    except OSError as error:
        raise ModelError(f"{path}: {error.strerror}") from error
    except (ValueError, KeyError, IndexError, TypeError, EOFError, zipfile.BadZipFile) as error:
        raise ModelError(f"{path}: not {kind}: {error}") from error
