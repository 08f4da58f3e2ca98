"""Turns annotated methods into HTTP routes. `openapi` describes the same methods, so the two cannot differ.

A parameter named in the path is text from it, one called `query` is a struct from the query string, and one called
`body` is a JSON struct, an `Upload` or `Uploads`. A handler returns a struct, a `Jpeg`, None, or a `Response` for a
download.
"""

import asyncio
import inspect
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from typing import Any, TypeVar, get_type_hints

import msgspec
from msgspec import Struct
from starlette.concurrency import run_in_threadpool
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.routing import Route

from streamd.console.errors import in_plain_words
from streamd.console.forms import FormFile, is_multipart, parse_form
from streamd.errors import JournalError, NotRunning, StreamdError

LARGEST_UPLOAD = 64_000_000
LARGEST_JSON = 1_000_000
_UPLOADS_AT_ONCE = 2
_UPLOAD_TIMEOUT = 120
upload_thread = ThreadPoolExecutor(1, "uploads")
"""Photos are decoded in one thread, because malloc would keep a photo's worth of memory for each thread."""
Handler = TypeVar("Handler", bound=Callable[..., Any])


class Upload(bytes):
    """A photo's file. It is the request's whole body, or the one file of a form whose other fields join the query."""


class Uploads(list[FormFile]):
    """The files of a form whose other fields join the query, or the request's whole body as one file."""


class Jpeg(bytes):
    """A handler returns this to answer with a JPEG instead of JSON."""


class Failure(Struct, omit_defaults=True):
    error: str
    faces: list[bytes] = []
    """Where a photo has several: a JPEG of each, from the left. Send the photo again with `face`."""


class HttpError(Exception):
    """A handler raises this to answer with an error status."""

    def __init__(self, status: int, message: str, faces: list[bytes] | None = None) -> None:
        self.status = status
        self.failure = Failure(error=message, faces=faces or [])


def json_response(content: object, status: int = 200) -> Response:
    return Response(msgspec.json.encode(content), status, media_type="application/json")


def route(method: str, path: str, largest_upload: int = LARGEST_UPLOAD) -> Callable[[Handler], Handler]:
    """Make a method a route under /api. Its docstring describes the operation in OpenAPI."""

    def mark(handler: Handler) -> Handler:
        handler.route = method, f"/api{path}", largest_upload  # type: ignore[attr-defined]
        return handler

    return mark


@dataclass(frozen=True)
class Operation:
    method: str
    path: str
    largest_upload: int
    handler: Callable[..., Any]
    hints: dict[str, Any]


class Api:
    def __init__(self, *sections: object) -> None:
        """Each section is an object whose methods are marked with `route`."""
        self.operations: list[Operation] = []
        for section in sections:
            for name, function in inspect.getmembers(type(section), lambda member: hasattr(member, "route")):
                method, path, largest_upload = function.route
                hints = get_type_hints(function, include_extras=True)
                self.operations.append(
                    Operation(
                        method=method,
                        path=path,
                        largest_upload=largest_upload,
                        handler=getattr(section, name),
                        hints=hints,
                    )
                )
        self._uploads = asyncio.Semaphore(_UPLOADS_AT_ONCE)

    def routes(self) -> list[Route]:
        return [Route(each.path, self._endpoint(each), methods=[each.method]) for each in self.operations]

    def _endpoint(self, operation: Operation) -> Callable[[Request], Any]:
        async def endpoint(request: Request) -> Response:
            try:
                if (kind := operation.hints.get("body")) in (Upload, Uploads):
                    _check_length(request, operation.largest_upload)
                    async with self._uploads:
                        arguments = await _arguments(operation, request)
                        if kind is Uploads:  # Such work is long, and must not hold up single photos.
                            return await run_in_threadpool(_respond, operation, arguments)
                        return await asyncio.wrap_future(upload_thread.submit(_respond, operation, arguments))
                return await run_in_threadpool(_respond, operation, await _arguments(operation, request))
            except HttpError as error:
                return json_response(error.failure, error.status)

        return endpoint


async def _arguments(operation: Operation, request: Request) -> dict[str, Any]:
    arguments: dict[str, Any] = dict(request.path_params)
    query = dict(request.query_params)
    try:
        if (kind := operation.hints.get("body")) in (Upload, Uploads) and is_multipart(request.headers):
            form = await parse_form(request.headers, await read_body(request, operation.largest_upload))
            arguments["body"] = Upload(form.only_file().content) if kind is Upload else Uploads(form.files)
            query |= form.fields
        elif kind is Uploads:
            content = bytes(await read_body(request, operation.largest_upload))
            arguments["body"] = Uploads([FormFile(field="file", filename="", content=content)])
        elif kind is Upload:
            arguments["body"] = Upload(await read_body(request, operation.largest_upload))
        elif kind:
            arguments["body"] = msgspec.json.decode(await read_body(request, LARGEST_JSON), type=kind)
        if kind := operation.hints.get("query"):
            arguments["query"] = msgspec.convert(query, kind, strict=False)
    except (ValueError, RecursionError) as error:
        raise HttpError(400, in_plain_words(str(error))) from None
    return arguments


def _respond(operation: Operation, arguments: dict[str, Any]) -> Response:
    """Call the handler and catch its errors here. In a future, their tracebacks would keep a photo's pixels alive."""
    try:
        result = operation.handler(**arguments)
    except HttpError as error:
        return json_response(error.failure, error.status)
    except StreamdError as error:
        status = 503 if isinstance(error, NotRunning | JournalError) else 422
        return json_response(Failure(in_plain_words(str(error))), status)
    except MemoryError:
        return json_response(Failure("the host has not enough memory for this"), 503)
    if isinstance(result, Response):
        return result
    if isinstance(result, Jpeg):
        return Response(result, media_type="image/jpeg")
    return Response(status_code=204) if result is None else json_response(result)


def _check_length(request: Request, limit: int, received: int = 0) -> None:
    if max(int(request.headers.get("content-length", 0)), received) > limit:
        raise HttpError(413, f"more than {limit // 1_000_000} MB")


async def read_body(request: Request, limit: int) -> bytearray:
    body = bytearray()
    try:
        async with asyncio.timeout(_UPLOAD_TIMEOUT):
            async for chunk in request.stream():
                body += chunk
                _check_length(request, limit, len(body))
    except (TimeoutError, ClientDisconnect):
        raise HttpError(408, "the request did not arrive whole") from None
    return body
