"""Finds people's bodies, whether or not they show a face."""

from streamd.models.folder import installed

MODEL = "fastestdet"


def has_model() -> bool:
    return installed(MODEL) is not None
