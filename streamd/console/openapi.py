"""Describes the API in OpenAPI 3.1, from the annotations and docstrings of its handlers."""

import inspect
import re
from collections.abc import Sequence
from importlib.metadata import version
from typing import Any

import msgspec
from starlette.responses import Response
from starlette.routing import Route

from streamd.console.routing import Failure, Jpeg, Operation, Upload, Uploads, json_response

_NOT_JSON = (Upload, Uploads, Jpeg, Response)


def openapi_route(operations: Sequence[Operation]) -> Route:
    return Route("/api/openapi.json", lambda _: json_response(_Description(operations).document()))


class _Description:
    def __init__(self, operations: Sequence[Operation]) -> None:
        self._operations = operations
        hints = (hint for operation in operations for hint in operation.hints.values())
        self._types = [Failure, *(hint for hint in hints if hint not in _NOT_JSON)]
        self._schemas, self._components = msgspec.json.schema_components(
            self._types, ref_template="#/components/schemas/{name}"
        )

    def document(self) -> dict[str, Any]:
        paths: dict[str, dict[str, Any]] = {}
        for operation in self._operations:
            paths.setdefault(operation.path, {})[operation.method.lower()] = self._operation(operation)
        return {
            "openapi": "3.1.0",
            "info": {"title": "streamd", "version": version("streamd")},
            "paths": paths,
            "components": {
                "schemas": self._components,
                "securitySchemes": {"token": {"type": "http", "scheme": "bearer"}},
            },
            "security": [{"token": []}],
        }

    def _operation(self, operation: Operation) -> dict[str, Any]:
        described = {
            "operationId": operation.handler.__name__,
            "description": inspect.getdoc(operation.handler),
            "parameters": self._parameters(operation),
            "responses": self._responses(operation.hints["return"]),
        }
        if "body" in operation.hints:
            described["requestBody"] = {"required": True, "content": self._content(operation.hints["body"])}
        return described

    def _parameters(self, operation: Operation) -> list[dict[str, Any]]:
        parameters = [
            {"name": name, "in": "path", "required": True, "schema": {"type": "string"}}
            for name in re.findall(r"{(\w+)}", operation.path)
        ]
        if "query" in operation.hints:
            fields = self._components[operation.hints["query"].__name__]
            parameters += [
                {"name": name, "in": "query", "required": name in fields["required"], "schema": schema}
                for name, schema in fields["properties"].items()
            ]
        return parameters

    def _responses(self, returned: Any) -> dict[str, Any]:
        failure = {"description": "Why it was not done", "content": self._content(Failure)}
        if returned is type(None):
            return {"204": {"description": "Done"}, "default": failure}
        return {"200": {"description": "Done", "content": self._content(returned)}, "default": failure}

    def _content(self, hint: Any) -> dict[str, Any]:
        if hint in (Upload, Uploads):
            file = {"type": "string", "format": "binary"}
            files = file if hint is Upload else {"type": "array", "items": file}
            form = {"type": "object", "properties": {"file": files}}
            return {"application/octet-stream": {}, "multipart/form-data": {"schema": form}}
        if hint in _NOT_JSON:
            return {"image/jpeg" if hint is Jpeg else "application/octet-stream": {}}
        return {"application/json": {"schema": self._schemas[self._types.index(hint)]}}
