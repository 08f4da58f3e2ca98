"""Names that are safe as one level of an MQTT topic or a NATS subject, and as a Home Assistant id."""

import hashlib
import re
import secrets
import socket
from contextlib import suppress

from streamd.config.paths import data_dir
from streamd.config.schema import Broker
from streamd.private_files import write_private


def slug(name: str) -> str:
    """Return a plain name unchanged. Any other is simplified and gets a hash, so that no two become the same."""
    plain = re.sub(r"[^A-Za-z0-9_-]+", "_", name)
    return name if plain == name else f"{plain[:40]}-{hashlib.sha256(name.encode()).hexdigest()[:8]}"


def node_name(broker: Broker) -> str:
    """Return this host's name on the broker. It is made once and stored, since host names can clash or change."""
    if broker.node:
        return broker.node
    path = data_dir() / "node"
    made = f"{slug(socket.gethostname().partition('.')[0])}-{secrets.token_hex(2)}"
    with suppress(FileExistsError):
        write_private(path, f"{made}\n".encode())
    return slug(path.read_text().strip())
