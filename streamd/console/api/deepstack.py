"""DeepStack's face routes on streamd's gallery, for Double Take, Viseron and the like. docs/deepstack.md lists them."""

import asyncio
from collections.abc import Callable
from functools import partial
from typing import Annotated, Any, TypeAlias

import msgspec
from msgspec import Meta, Struct
from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route
from starlette.types import Message

from streamd import events, keys
from streamd.capture.frame import photo_frame
from streamd.config.schema import Camera
from streamd.console.auth import is_token
from streamd.console.forms import Form, parse_form
from streamd.console.model_cache import ModelCache, Recognised, decoded
from streamd.console.routing import LARGEST_UPLOAD, HttpError, Upload, json_response, read_body, upload_thread
from streamd.errors import EnrolmentError, GalleryError, NotRunning, SourceError, StreamdError, UnlikeError
from streamd.store.faces import StoredFace
from streamd.store.gallery import Gallery
from streamd.store.names import check_name, name_key

_UNKNOWN = "unknown"
_CONFIDENCE_AT_THRESHOLD = 0.8
"""Clients judge the confidence again, and their defaults are below this, so they accept each name that is given."""
_MOST_WAITING = 2 * LARGEST_UPLOAD
"""Bytes of all requests together. The token comes inside the form, so anyone can have a body read."""
_FACES_ONLY = Camera(source="upload", objects=False, bodies=False)

_Answer: TypeAlias = dict[str, Any]


class _Fields(Struct):
    """Clients send further fields to every route, which are ignored."""

    userid: str = ""
    min_confidence: Annotated[float, Meta(le=1)] = 0
    force: bool = False


_Handler: TypeAlias = Callable[[_Fields, Form], _Answer]


class DeepStack:
    def __init__(self, models: ModelCache) -> None:
        self._models = models
        self._gallery = Gallery()
        self._waiting = 0

    def routes(self) -> list[Route]:
        handlers = {
            "": self._detect,
            "/": self._detect,
            "/recognize": self._recognize,
            "/register": self._register,
            "/list": self._list,
            "/delete": self._delete,
        }
        return [
            Route(f"/v1/vision/face{path}", partial(self._endpoint, handler), methods=["POST"])
            for path, handler in handlers.items()
        ]

    async def _endpoint(self, handler: _Handler, request: Request) -> Response:
        received = 0

        async def counting_receive() -> Message:
            nonlocal received
            message = await request.receive()
            received += len(message.get("body", b""))
            self._waiting += len(message.get("body", b""))
            if self._waiting > _MOST_WAITING:
                raise HttpError(503, "too many photos are waiting; try again later")
            return message

        try:
            fields, form = await _signed_in_form(Request(request.scope, counting_receive))
            if form.files:
                return await asyncio.wrap_future(upload_thread.submit(_respond, handler, fields, form))
            return await run_in_threadpool(_respond, handler, fields, form)
        except HttpError as error:
            return _failure(error.status, error.failure.error)
        finally:
            self._waiting -= received

    def _detect(self, fields: _Fields, form: Form) -> _Answer:
        faces = self._analyze(form).detections.faces
        found = [{"confidence": face.score, **_corners(face)} for face in faces if face.score >= fields.min_confidence]
        return {"predictions": found}

    def _recognize(self, fields: _Fields, form: Form) -> _Answer:
        recognised = self._analyze(form)
        identities = {identity.track: identity for identity in recognised.identities}
        return {
            "predictions": [
                self._verdict(identities[face.track], fields.min_confidence) | _corners(face)
                for face in recognised.detections.faces
            ]
        }

    def _verdict(self, identity: events.Identity, min_confidence: float) -> _Answer:
        """A client can ask for more confidence than streamd needs, but not for less."""
        if identity.person is None or identity.similarity is None or identity.threshold is None:
            return {"userid": _UNKNOWN, "confidence": 0, "reason": identity.reason}
        lead = max(identity.similarity - identity.threshold, 0) / max(1 - identity.threshold, 1e-4)
        confidence = round(_CONFIDENCE_AT_THRESHOLD + (1 - _CONFIDENCE_AT_THRESHOLD) * min(lead, 1), 4)
        if confidence < min_confidence:
            return {"userid": _UNKNOWN, "confidence": 0, "reason": "below min_confidence"}
        userid = self._gallery.label(identity.person) or _UNKNOWN
        return {"userid": userid, "confidence": confidence, "external_id": identity.external_id}

    def _register(self, fields: _Fields, form: Form) -> _Answer:
        """As in DeepStack, every file is a photo of the person, and one usable photo is enough."""
        name = _userid(fields)
        if name_key(name) == _UNKNOWN:
            raise HttpError(400, f"userid cannot be {_UNKNOWN!r}, which clients take for a stranger")
        if not form.files:
            raise HttpError(400, "the form has no photo")
        faces = []
        skipped = []
        with self._models.editor() as editor:
            for file in form.files:
                try:
                    portrait = editor.enroller.portrait(photo_frame(decoded(Upload(file.content))))
                    faces.append(StoredFace.of(portrait.crop, file.filename[:255] or "upload"))
                except EnrolmentError as error:
                    skipped.append(f"{file.field}: {error}")
            if not faces:
                raise HttpError(400, "; ".join(skipped))
            if not fields.force:
                editor.check_alike(name, faces)
            is_new = self._gallery.find(name) is None
            editor.store(name, "photo", faces)
        return {"message": "face added" if is_new else "face updated", "skipped": skipped}

    def _list(self, fields: _Fields, form: Form) -> _Answer:
        return {"faces": [person.label for person in self._gallery.people()]}

    def _delete(self, fields: _Fields, form: Form) -> _Answer:
        """Deleting nobody succeeds, because Viseron deletes each person before it registers them."""
        name = _userid(fields)
        self._gallery.check_kind(name)
        if self._gallery.find(name):
            self._gallery.remove(name)
        return {}

    def _analyze(self, form: Form) -> Recognised:
        photo = next((file for file in form.files if file.field == "image"), None)
        if photo is None:
            raise HttpError(400, "the form has no file called `image`")
        return self._models.analyze(Upload(photo.content), _FACES_ONLY)


async def _signed_in_form(request: Request) -> tuple[_Fields, Form]:
    try:
        form = await parse_form(request.headers, await read_body(request, LARGEST_UPLOAD))
        if not (request.scope["is_signed_in"] or is_token(form.fields.get("api_key", ""), keys.token("console"))):
            raise HttpError(401, "`api_key` must be the console's token, which `streamd keys token` prints")
        given: dict[str, object] = {name: value for name, value in form.fields.items() if value}
        if "min_confidence" in given:  # Clients also write it as .6 or 0,6.
            given["min_confidence"] = float(form.fields["min_confidence"].replace(",", "."))
        return msgspec.convert(given, _Fields, strict=False), form
    except ValueError as error:
        raise HttpError(400, str(error)) from None


def _respond(handler: _Handler, fields: _Fields, form: Form) -> Response:
    """DeepStack answers 400 to whatever is wrong with a photo or a name."""
    try:
        return json_response({"success": True, **handler(fields, form)})
    except HttpError as error:
        return _failure(400, error.failure.error)
    except UnlikeError as error:
        return _failure(400, f"{error}; the field `force=true` adds it")
    except (SourceError, GalleryError) as error:
        return _failure(400, str(error))
    except StreamdError as error:
        return _failure(503 if isinstance(error, NotRunning) else 500, str(error))
    except MemoryError:
        return _failure(503, "the host has not enough memory for this")


def _failure(status: int, message: str) -> Response:
    return json_response({"success": False, "error": message}, status)


def _userid(fields: _Fields) -> str:
    if not fields.userid:
        raise HttpError(400, "the form has no `userid`")
    return check_name(fields.userid)


def _corners(face: events.SeenFace) -> _Answer:
    x, y, width, height = face.box
    return {"x_min": x, "y_min": y, "x_max": x + width, "y_max": y + height}
