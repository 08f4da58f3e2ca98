"""`streamd.Pipeline`: the daemon's loop, for programs that have frames of their own. docs/python.md describes it."""

import os
import time
from math import inf, isfinite
from pathlib import Path
from typing import Any, cast

import cv2
import numpy as np
from msgspec.structs import replace

from streamd.arrays import Image
from streamd.capture.frame import array_frame, photo_frame
from streamd.capture.photos import Photo, load_photo
from streamd.config.loader import convert_settings
from streamd.config.schema import LIVE_SETTINGS, Camera, Config, Methods
from streamd.errors import EnrolmentError, SourceError
from streamd.event_types import AnyEvent
from streamd.events import Envelopes, Event
from streamd.faces.recognizers import chosen_recognizer
from streamd.pipeline.inline import InlineExecutor

_HOST_SETTINGS = (*Methods.__struct_fields__, "provider", "stranger_rate", "visit_gap_seconds")
_REFRESH_EVERY = 1.0


class Pipeline:
    """Finds, tracks and names the data folder's people and objects. It opens no socket and stores no event.

    `settings` are those of the config file that concern detection and naming. `camera` is the name in its events.
    With `as_live`, frames are skipped and followed as a camera's are, which takes far less CPU time.
    """

    def __init__(self, *, camera: str = "camera", as_live: bool = False, **settings: Any) -> None:
        if unknown := settings.keys() - {*_HOST_SETTINGS, *LIVE_SETTINGS}:
            raise TypeError(f"Pipeline has no setting {min(unknown)!r}; it has {[*_HOST_SETTINGS, *LIVE_SETTINGS]}")
        config = convert_settings({key: settings[key] for key in settings.keys() & set(_HOST_SETTINGS)}, Config)
        config = replace(config, recognizer=chosen_recognizer(config.recognizer))
        live = {key: settings[key] for key in settings.keys() & set(LIVE_SETTINGS)}
        self._camera = convert_settings({"source": "arrays", **live}, Camera)
        self._name = camera
        self._executor = InlineExecutor(config)
        self._envelopes = Envelopes(str(config.recognizer), lambda: self._executor.roster.external_ids)
        self._as_live = as_live
        max_fps = config.with_defaults(self._camera).max_fps if as_live else self._camera.max_fps
        self._interval = 1 / max_fps if max_fps else 0
        self._refreshed = time.monotonic()
        self._open()

    def _open(self) -> None:
        self._loop = self._executor.open(self._camera, self._envelopes.track_ids, paced=self._as_live, name=self._name)
        self._frames = 0
        self._last_time = -inf
        self._next_due = -inf

    def feed(self, image: Image, seconds: float) -> list[AnyEvent]:
        """Analyse the next frame, a grey or BGR uint8 array, which was taken at that time on any clock."""
        _check_image(image)
        if not isfinite(seconds) or seconds < self._last_time:
            raise ValueError(f"seconds must not go back, but {seconds} follows {self._last_time}")
        index = self._frames
        self._frames += 1
        self._last_time = seconds
        if seconds < self._next_due - 1e-3:
            return []
        self._next_due = max(self._next_due, seconds - self._interval / 2) + self._interval
        if time.monotonic() - self._refreshed >= _REFRESH_EVERY:
            self._refresh()
        frame = array_frame(image, index=index, time=float(seconds), pts=float(seconds))
        return self._wrapped(self._executor.feed(self._loop, frame))

    def close(self) -> list[AnyEvent]:
        """End the open tracks and visits. Later frames are a new video, whose clock may start again."""
        events = self._executor.close(self._loop)
        self._open()
        return self._wrapped(events)

    def recognize(self, photo: Image | str | os.PathLike[str]) -> list[AnyEvent]:
        """Return the events of one photo, as `streamd analyze` prints them. Open tracks are not affected."""
        self._refresh()
        events, _ = self._executor.analyze_photo(_as_photo(photo), self._camera, self._envelopes.track_ids, self._name)
        return self._wrapped(events)

    def enrol(self, name: str, *photos: Image | str | os.PathLike[str], force: bool = False) -> list[str]:
        """Add photos of a person to the gallery, all or none, and return any warnings.

        Raises `StreamdError` if a photo has no usable face or, without `force`, if it is unlike the person's others.
        """
        from streamd.service.ipc.control_client import ControlClient  # The rest of this class needs no ZeroMQ.
        from streamd.service.people.gallery_editor import GalleryEditor
        from streamd.store.faces import StoredFace

        if not photos:
            raise ValueError("enrol needs at least one photo")
        editor = GalleryEditor(self._executor.faces.face_embedder, ControlClient())
        faces = []
        warnings = []
        for number, photo in enumerate(photos, 1):
            origin = f"photo {number}" if isinstance(photo, np.ndarray) else Path(photo).name
            try:
                portrait = editor.enroller.portrait(photo_frame(_as_photo(photo).pixels))
            except EnrolmentError as error:
                raise EnrolmentError(f"{origin}: {error}") from None
            faces.append(StoredFace.of(portrait.crop, origin))
            warnings += [portrait.remark] if portrait.remark else []
        if not force:
            editor.check_alike(name, faces)
        editor.store(name, "photo", faces)
        self._refresh()
        return warnings + editor.warnings([name])

    def _refresh(self) -> None:
        self._executor.refresh()
        self._refreshed = time.monotonic()

    def _wrapped(self, events: list[Event]) -> list[AnyEvent]:
        return [cast(AnyEvent, self._envelopes.wrap(event, self._name)) for event in events]


def _as_photo(given: Image | str | os.PathLike[str]) -> Photo:
    if isinstance(given, np.ndarray):
        _check_image(given)
        pixels = cv2.cvtColor(given, cv2.COLOR_GRAY2BGR) if given.ndim == 2 else given
        return Photo(pixels=pixels, width=given.shape[1], height=given.shape[0])
    try:
        photo = load_photo(Path(given))
    except SourceError as error:
        raise SourceError(f"{given}: {error}") from None
    if photo is None:
        raise SourceError(f"{given}: not a photo")
    return photo


def _check_image(image: Image) -> None:
    if not isinstance(image, np.ndarray):
        raise TypeError(f"a picture must be a NumPy array, not {type(image).__name__}")
    if image.dtype != np.uint8 or not image.size or image.ndim < 2 or image.shape[2:] not in ((), (3,)):
        raise ValueError(f"a picture must be uint8, H×W grey or H×W×3 BGR, not {image.dtype} of shape {image.shape}")
