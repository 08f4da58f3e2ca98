"""Basic and Digest authentication (RFC 7617 and 7616), which HTTP and RTSP share."""

import base64
import hashlib
import re
import secrets
from collections.abc import Iterable
from http import HTTPStatus

from streamd.capture.login_limit import LoginLimit
from streamd.config.camera_url import CameraUrl
from streamd.errors import SourceError

_HASHES = {"MD5": "md5", "SHA-256": "sha256", "SHA256": "sha256", "SHA-512-256": "sha512_256"}
_SCHEME_OR_PARAMETER = re.compile(r'([\w-]+)(?:\s*=\s*(?:"((?:[^"\\]|\\.)*)"|([^\s,]*)))?')
_CAUSES = {401: "wrong username or password", 403: "access is forbidden"}

Challenge = dict[str, str]
"""The parameters by their lower-case names, and the scheme under the empty name."""


def choose_challenge(headers: Iterable[str]) -> Challenge | None:
    """Return the first Digest challenge in `WWW-Authenticate` headers that can be answered, or else Basic."""
    challenges: list[Challenge] = []
    for header in headers:
        for found in _SCHEME_OR_PARAMETER.finditer(header):
            name, quoted, bare = found.groups()
            if quoted is None and bare is None:
                challenges.append({"": name.lower()})
            elif challenges:
                challenges[-1][name.lower()] = re.sub(r"\\(.)", r"\1", quoted or bare or "")
    digests = [each for each in challenges if each[""] == "digest" and "nonce" in each and _hash_name(each)]
    return next(iter(digests + [each for each in challenges if each[""] == "basic"]), None)


def _hash_name(challenge: Challenge) -> str | None:
    return _HASHES.get(challenge.get("algorithm", "MD5").upper().removesuffix("-SESS"))


def digest_answer(challenge: Challenge, login: tuple[str, str], method: str, uri: str, count: int, cnonce: str) -> str:
    """Return the `Authorization` header for the `count`th request with this challenge."""

    def hashed(*parts: str) -> str:
        return hashlib.new(_hash_name(challenge) or "", ":".join(parts).encode(errors="surrogateescape")).hexdigest()

    realm = challenge.get("realm", "")
    nonce = challenge["nonce"]
    secret = hashed(login[0], realm, login[1])
    if challenge.get("algorithm", "").lower().endswith("-sess"):
        secret = hashed(secret, nonce, cnonce)
    quoted = {"username": login[0], "realm": realm, "nonce": nonce, "uri": uri}
    bare = {"algorithm": challenge["algorithm"]} if "algorithm" in challenge else {}
    if "qop" in challenge:
        bare |= {"qop": "auth", "nc": f"{count:08x}"}
        quoted |= {"response": hashed(secret, nonce, bare["nc"], cnonce, "auth", hashed(method, uri)), "cnonce": cnonce}
    else:
        quoted["response"] = hashed(secret, nonce, hashed(method, uri))
    if "opaque" in challenge:
        quoted["opaque"] = challenge["opaque"]
    escaped = {name: '"' + re.sub(r'["\\]', r"\\\g<0>", value) + '"' for name, value in quoted.items()}
    return "Digest " + ", ".join(f"{name}={value}" for name, value in (escaped | bare).items())


class Authenticator:
    """Logs in for one connection. The password is sent only after a challenge, and only when the limit allows."""

    def __init__(self, url: CameraUrl, limit: LoginLimit) -> None:
        self._url = url
        self._limit = limit
        self._challenge: Challenge | None = None
        self._uses = 0
        self._repeats = 0
        self._failures = 0
        self._is_accepted = False
        self._is_trying = False
        if url.username is not None or url.password_in_target:
            limit.check()

    @property
    def _sends_login(self) -> bool:
        return self._challenge is not None or self._url.password_in_target is not None

    def header(self, method: str, uri: str) -> str | None:
        """Return the next request's `Authorization` header. Raises `LoginRefused` if it must not be sent yet."""
        if self._sends_login and not self._is_accepted:
            self._limit.begin()
            self._is_trying = True
        if self._challenge is None:
            return None
        login = self._url.username or "", self._url.password or ""
        if self._challenge[""] == "basic":
            return "Basic " + base64.b64encode(":".join(login).encode()).decode()
        self._uses += 1
        return digest_answer(self._challenge, login, method, uri, self._uses, secrets.token_hex(8))

    def must_repeat(self, status: int, challenges: list[str]) -> bool:
        """Take in an answer, and say whether to send the request again. Raises `SourceError` if it was refused."""
        if status not in _CAUSES:
            self._repeats = 0
            self._failures = 0
            self._end_try()
            return False
        challenge = choose_challenge(challenges) if status == HTTPStatus.UNAUTHORIZED else None
        can_answer = challenge is not None and self._url.username is not None
        is_stale = challenge is not None and challenge.get("stale", "").lower() == "true"
        self._failures += self._challenge is not None and not is_stale
        self._is_accepted = False
        # The first refusal of a request may only mean that it had no nonce, or an old one.
        if can_answer and self._repeats < 1 + is_stale:
            self._repeats += 1
            self.renew(challenges)
            self._end_try()
            return True
        if self._sends_login:
            raise self._limit.refuse(_CAUSES[status], max(self._failures, 1))
        if status == HTTPStatus.FORBIDDEN:
            raise SourceError(_CAUSES[status])
        if self._url.username is None:
            raise SourceError("the camera asks for a username and password")
        raise SourceError("the camera asks for a kind of login other than Basic or Digest")

    def renew(self, challenges: list[str]) -> None:
        if self._url.username is not None and (challenge := choose_challenge(challenges)):
            self._challenge = challenge
            self._uses = 0

    def accept(self) -> None:
        """Call it when the camera has agreed to send pictures."""
        if self._sends_login and not self._is_accepted:
            self._limit.accept()
            self._is_accepted = True

    def _end_try(self) -> None:
        if self._is_trying:
            self._is_trying = False
            self._limit.end()
