"""What a notification says."""

import socket
import time
import uuid
from typing import Literal, TypeAlias
from urllib.parse import quote

from msgspec import Struct

from streamd.config.endpoints import http_address
from streamd.config.schema import Config
from streamd.events import Status, VisitKind
from streamd.keys import console_url

MessageType: TypeAlias = Literal["visit", "object.seen", "object.taken", "camera.offline", "camera.online", "test"]


class Message(Struct, frozen=True, kw_only=True):
    """A webhook gets these fields. docs/notifications.md describes them."""

    type: MessageType
    id: str
    """It is the same at each attempt, so that a receiver can drop a repeat."""
    time: float
    cameras: list[str] = []
    zones: list[str] = []
    visit: str | None = None
    kind: VisitKind | None = None
    status: Status | None = None
    person: str | None = None
    external_id: str | None = None
    object: str | None = None
    name: str | None = None
    reason: str | None = None

    def headline(self) -> str:
        place = ", ".join(self.cameras) + (f" ({', '.join(self.zones)})" if self.zones else "")
        stranger, anyone = ("An unknown animal", "An animal") if self.kind == "animal" else ("A stranger", "Someone")
        who = {"known": self.name, "unknown": stranger}.get(self.status or "") or anyone
        headlines: dict[MessageType, str] = {
            "visit": f"{who} at {place}",
            "object.seen": f"{self.name} was seen at {place}",
            "object.taken": f"{self.name} was taken from {place}",
            "camera.offline": f"{place} is offline",
            "camera.online": f"{place} is back online",
            "test": "A test from streamd",
        }
        return " ".join(headlines[self.type].splitlines())  # A line break would end an e-mail's subject.

    def text(self) -> str:
        """Return the headline, and a line with the time and any reason."""
        when = time.strftime("%H:%M:%S", time.localtime(self.time))
        has_reason = self.reason and self.status in (None, "unclear")
        return f"{self.headline()}\n{when}" + (f", {self.reason}" if has_reason else "")

    def link(self, console: str) -> str:
        return f"{console}#/visits/{quote(self.visit, safe='')}" if self.visit else console


def sample_message() -> Message:
    return Message(type="test", id=f"test/{uuid.uuid4().hex}", time=round(time.time(), 3))


def console_address(config: Config) -> str:
    """Return the address, ending in a slash, at which whoever gets a message can open the console."""
    if config.public_url:
        return config.public_url.rstrip("/") + "/"
    host, port = http_address(config.http)
    return console_url(f"{socket.gethostname()}:{port}" if host in ("0.0.0.0", "::") else config.http)
