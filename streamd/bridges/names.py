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
    """A plain name as it is. Any other gets a hash, so that no two end up the same."""
    plain = re.sub(r"[^A-Za-z0-9_-]+", "_", name)
    return name if plain == name else f"{plain[:40]}-{hashlib.sha256(name.encode()).hexdigest()[:8]}"


def node_name(broker: Broker) -> str:
    """Made once and kept with the data: hosts may share a name, and containers change theirs."""
    if broker.node:
        return broker.node
    path = data_dir() / "node"
    made = f"{slug(socket.gethostname().partition('.')[0])}-{secrets.token_hex(2)}"
    with suppress(FileExistsError):
        write_private(path, f"{made}\n".encode())
    return slug(path.read_text().strip())
