"""Parses the forms that clients post, in memory, so that no photo reaches a temporary file."""

import asyncio
import sys
from collections.abc import AsyncGenerator
from dataclasses import dataclass, field

from starlette.datastructures import Headers, UploadFile
from starlette.formparsers import FormParser, MultiPartException, MultiPartParser

_MOST_FIELDS = 50
_MOST_FILES = 60
_CHUNK = 65_536


@dataclass(frozen=True, kw_only=True)
class FormFile:
    field: str
    filename: str
    content: bytes


@dataclass(frozen=True)
class Form:
    fields: dict[str, str] = field(default_factory=dict)
    files: list[FormFile] = field(default_factory=list)

    def only_file(self) -> FormFile:
        """Raises `ValueError` unless the form has exactly one file."""
        if len(self.files) != 1:
            raise ValueError(f"the form must have one file, but has {len(self.files)}")
        return self.files[0]


class _InMemoryParser(MultiPartParser):
    spool_max_size = sys.maxsize


def is_multipart(headers: Headers) -> bool:
    return headers.get("content-type", "").lower().startswith("multipart/form-data")


async def parse_form(headers: Headers, body: bytearray) -> Form:
    """Parse a multipart or URL-encoded form, and empty `body` on the way. Raises `ValueError` for a bad form."""

    async def chunks() -> AsyncGenerator[bytes, None]:
        while body:
            yield bytes(body[:_CHUNK])
            del body[:_CHUNK]
            await asyncio.sleep(0)  # Other requests go on while a large form is parsed.

    try:
        if is_multipart(headers):
            parsed = await _InMemoryParser(headers, chunks(), max_files=_MOST_FILES, max_fields=_MOST_FIELDS).parse()
        else:
            parsed = await FormParser(headers, chunks(), max_fields=_MOST_FIELDS).parse()
    except MultiPartException as error:
        raise ValueError(f"the form cannot be read: {error.message}") from None
    form = Form()
    for name, value in parsed.multi_items():
        if isinstance(value, UploadFile):
            form.files.append(FormFile(field=name, filename=value.filename or "", content=await value.read()))
            await value.close()
        else:
            form.fields[name] = value
    return form
