"""Faces and names from cameras. The public names load on first use, so importing is instant."""

import os
from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from streamd.api import Pipeline
    from streamd.cascade.classic import Cascade
    from streamd.client import subscribe
    from streamd.errors import EventsExpired, StreamdError
    from streamd.faces.face_detector import FaceDetector

# onnxruntime sends telemetry to its maker unless this is set before it is imported.
os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")

__all__ = ["Cascade", "EventsExpired", "FaceDetector", "Pipeline", "StreamdError", "subscribe"]

_HOMES = {
    "Cascade": "streamd.cascade.classic",
    "EventsExpired": "streamd.errors",
    "FaceDetector": "streamd.faces.face_detector",
    "Pipeline": "streamd.api",
    "StreamdError": "streamd.errors",
    "subscribe": "streamd.client",
}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'streamd' has no attribute {name!r}")
    return getattr(import_module(_HOMES[name]), name)
