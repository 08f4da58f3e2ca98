"""Finds a track's best crop: in the running hub, among the kept strangers, or in the snapshots."""

from contextlib import suppress

from streamd.errors import NotRunning
from streamd.service.ipc.control_client import ControlClient
from streamd.store.faces import StoredFace
from streamd.store.gallery import Gallery
from streamd.store.snapshots import Snapshots


def find_track_crop(track: str, control: ControlClient, hold: bool = False) -> StoredFace | None:
    """With `hold`, the hub keeps the crop for a while after the track ends."""
    with suppress(NotRunning):
        if crop := control.track_crop(track, hold):
            return StoredFace.of(crop, track)
    return Gallery().unknown(track) or Snapshots().of(track)
