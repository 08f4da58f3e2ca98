"""A track's best view, wherever it is kept."""

from contextlib import suppress

from streamd.errors import NotRunning
from streamd.service.ipc.control_client import ControlClient
from streamd.store.faces import StoredFace
from streamd.store.gallery import Gallery
from streamd.store.snapshots import Snapshots


def find_sighting(track: str, control: ControlClient, hold: bool = False) -> StoredFace | None:
    with suppress(NotRunning):
        if crop := control.sighting(track, hold):
            return StoredFace.of(crop, track)
    return Gallery().unknown(track) or Snapshots().of(track)
