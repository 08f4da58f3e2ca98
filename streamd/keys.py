"""Makes, stores and removes CURVE keys for ZeroMQ and tokens for HTTP, in the data folder's `keys`."""

import os
import re
import secrets
import sys
from pathlib import Path
from typing import Annotated, Literal, TypeAlias, get_args

import msgspec
import zmq
from msgspec import Meta, Struct

from streamd.config.endpoints import http_address
from streamd.config.paths import data_dir
from streamd.errors import ConfigError
from streamd.private_files import write_private

Role: TypeAlias = Literal["subscriber", "worker", "camera"]
"""A subscriber gets events. A worker gets frames, the gallery and the catalogue. A camera may push frames."""
ROLES: tuple[Role, ...] = get_args(Role)
Scope: TypeAlias = Literal["console", "scrape"]
SCOPES: tuple[Scope, ...] = get_args(Scope)
Z85 = Annotated[str, Meta(pattern=r"^[-0-9a-zA-Z.:+=^!/*?&<>()\[\]{}@%$#]{40}\Z")]


class KeyPair(Struct, frozen=True, omit_defaults=True):
    public: Z85
    secret: Z85
    server: Z85 | None = None
    """A client's file also holds the public key of its daemon."""

    @classmethod
    def new(cls, server: str | None = None) -> "KeyPair":
        public, secret = zmq.curve_keypair()
        return cls(public=public.decode(), secret=secret.decode(), server=server)

    @classmethod
    def read(cls, path: str | os.PathLike[str]) -> "KeyPair":
        try:
            return msgspec.json.decode(Path(path).read_text(encoding="utf-8-sig"), type=cls)
        except OSError as error:
            raise ConfigError(f"{path}: {error.strerror}") from None
        except (msgspec.DecodeError, UnicodeDecodeError):
            raise ConfigError(f"{path}: not a key file that `streamd keys add` wrote") from None

    def write(self, path: Path) -> None:
        write_private(path, msgspec.json.format(msgspec.json.encode(self)) + b"\n")

    def present(self, socket: "zmq.Socket[bytes]") -> None:
        """Set this client's keys on a socket. Call it before the socket connects."""
        if self.server is None:
            raise ConfigError("that is a daemon's own key; make a client's with `streamd keys add`")
        socket.curve_publickey = self.public.encode()
        socket.curve_secretkey = self.secret.encode()
        socket.curve_serverkey = self.server.encode()


def _folder() -> Path:
    return data_dir() / "keys"


def server_key() -> KeyPair:
    return KeyPair.read(_folder() / "server.json")


def has_list(role: Role) -> bool:
    """Return whether keys were ever added for a role. Removing the last key must not stop the daemon from starting."""
    return (_folder() / role).is_dir()


def allowed(role: Role) -> dict[str, str]:
    """Return the role's public keys, by their holders' names."""
    return {file.stem: file.read_text().strip() for file in sorted((_folder() / role).glob("*.pub"))}


def add_client(name: str, role: Role, out: Path) -> None:
    """Write the client's secret to `out`. Only its public half stays here."""
    if not re.fullmatch(r"\w[\w.-]{0,63}", name):
        raise ConfigError(f"{name!r} cannot name a key: use up to 64 letters, digits, '.', '_' and '-'")
    if any(name in allowed(taken) for taken in ROLES):
        raise ConfigError(f"there is a key called {name} already")
    if not (_folder() / "server.json").exists():
        KeyPair.new().write(_folder() / "server.json")
    client = KeyPair.new(server_key().public)
    client.write(out)
    write_private(_folder() / role / f"{name}.pub", f"{client.public}\n".encode())


def remove_client(name: str) -> None:
    roles = [role for role in ROLES if name in allowed(role)]
    if not roles:
        raise ConfigError(f"there is no key called {name}")
    for role in roles:
        (_folder() / role / f"{name}.pub").unlink()


def token_file(scope: Scope) -> Path:
    return _folder() / f"{scope}.token"


def token(scope: Scope) -> str | None:
    try:
        return token_file(scope).read_text().strip() or None
    except FileNotFoundError:
        return None


def new_token(scope: Scope) -> str:
    fresh = secrets.token_urlsafe(32)
    write_private(token_file(scope), f"{fresh}\n".encode(), replace=True)
    return fresh


def ensure_token(scope: Scope) -> str:
    """Return the token, making one if there is none."""
    return token(scope) or new_token(scope)


def console_url(http: str) -> str:
    """Return the address at which a browser on this host reaches a console that listens on `http`."""
    host, port = http_address(http)
    host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"


def console_link(http: str, console_token: str | None) -> str:
    """Return the link to print on stdout. It signs in only if that is a terminal, as anything else may be a log.

    The token is in the fragment, which browsers do not send to servers or proxies.
    """
    return console_url(http) + (f"#token={console_token}" if console_token and sys.stdout.isatty() else "")
