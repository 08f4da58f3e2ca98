"""Reads a camera's address as users type it. No message from here repeats it, as it may hold a password."""

import difflib
import re
import string
from dataclasses import dataclass
from urllib.parse import quote, unquote

from streamd.errors import ConfigError

SCHEMES = ("rtsp", "rtsps", "http", "https", "rtmp", "rtmps", "zmq", "srt", "rtp", "udp", "tcp")
_DEFAULT_PORTS = {"rtsp": 554, "rtsps": 322, "http": 80, "https": 443, "rtmp": 1935, "rtmps": 443}
_SCHEME = re.compile(r"([A-Za-z][\w+.-]*)://")
_HOST_AND_TARGET = re.compile(r"(\[[\w:.%]+\]|[\w.*-]*)(?::([0-9]{0,5}))?([/?][^#]*)?(?:#.*)?", re.DOTALL)
_IP_ADDRESS = re.compile(r"[0-9]+(\.[0-9]+){3}|\[")
_PLAINLY_HOST = re.compile(rf"{_IP_ADDRESS.pattern}|[\w.-]+:[0-9]+(/|$)")
_PASSWORD_PARAMETER = re.compile(r"((?:pass\w*|pwd?|token)=)[^&]*", re.IGNORECASE)
_MISTYPED = re.compile(
    r"(rtsps?|https?|rtmps?|zmq)(:|;|//)|[^/]*:.*@|([0-9]+(\.[0-9]+){3}|localhost|[\w.-]+\.(local|lan))([:/]|$)"
    r"|[\w.-]+:[0-9]+(/|$)|[\w-]+(\.[\w-]+)+/",
    re.IGNORECASE,
)


@dataclass(frozen=True, repr=False)
class CameraUrl:
    scheme: str
    """In lower case."""
    host: str
    """An IPv6 address keeps its brackets."""
    port: int
    target: str
    """The path and query, escaped. It may be empty."""
    username: str | None = None
    password: str | None = None

    @property
    def without_login(self) -> str:
        return f"{self.scheme}://{self.host}:{self.port}{self.target}"

    @property
    def with_login(self) -> str:
        if self.username is None:
            return self.without_login
        login = f"{quote(self.username, safe='')}:{quote(self.password or '', safe='')}"
        return self.without_login.replace("://", f"://{login}@", 1)

    @property
    def password_in_target(self) -> str | None:
        """Some cameras take their login as parameters, such as `?user=admin&password=…`."""
        found = _PASSWORD_PARAMETER.search(self.target)
        return found[0] if found else None


def is_url(source: str) -> bool:
    return _SCHEME.match(source) is not None


def looks_like_address(source: str) -> bool:
    """Return whether text that is no URL was probably meant as one."""
    return _MISTYPED.match(source) is not None


def parse_url(source: str) -> CameraUrl:
    """Split a camera's address into its parts. Raises `ConfigError` if it is not one."""
    written, _, rest = source.partition("://")
    scheme = written.lower()
    if scheme not in SCHEMES:
        likely = (
            "rtsp" if sorted(scheme) == sorted("rtsp") else next(iter(difflib.get_close_matches(scheme, SCHEMES)), "")
        )
        advice = f"did you mean {likely}://?" if likely else f"there are {', '.join(SCHEMES)}"
        raise ConfigError(f"{written[:20]}:// is not a kind of address that streamd reads; {advice}")
    login, rest = _split_login(rest)
    parts = _HOST_AND_TARGET.fullmatch(rest)
    if parts is None or not (parts[1] or scheme in ("srt", "rtp", "udp")):
        raise ConfigError(f"the address is not of the form {scheme}://HOST:PORT/PATH")
    port = int(parts[2]) if parts[2] else _DEFAULT_PORTS.get(scheme, 0)
    if not 0 < port < 65536:
        raise ConfigError(f"the address needs a port from 1 to 65535, as in {scheme}://HOST:PORT")
    username, colon, password = login.partition(":")
    return CameraUrl(
        scheme=scheme,
        host=parts[1],
        port=port,
        target=quote(parts[3] or "", safe=string.punctuation, errors="surrogateescape"),
        username=unquote(username) if login else None,
        password=unquote(password) if colon else None,
    )


def _split_login(rest: str) -> tuple[str, str]:
    """Split `user:password@host/path` at the right `@`. People paste passwords with `@ / ? #` unescaped."""
    authority = re.split(r"[/?#]", rest)[0]
    login = authority.rpartition("@")[0]
    after = rest[len(login) + 1 :] if "@" in authority else rest
    longest, _, last = rest.rpartition("@")
    is_standard = _HOST_AND_TARGET.fullmatch(after) and "#" not in longest
    if is_standard and (_IP_ADDRESS.match(after) or not _PLAINLY_HOST.match(last)):
        return login, after
    return longest, last


def hide_password(source: str) -> str:
    """Return a source as a message may show it. This works on mistyped addresses too."""
    return _PASSWORD_PARAMETER.sub(r"\1…", re.sub(r"(\w+://)?[^/]*:.*@", r"\1…@", source, count=1, flags=re.DOTALL))
