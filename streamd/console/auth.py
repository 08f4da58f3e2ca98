"""Access control. The API always needs the token, since every account on the host can reach loopback.

A page from another origin can neither read nor change anything.
"""

import secrets
import socket

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from streamd import keys
from streamd.config.endpoints import is_loopback
from streamd.console.pages import VERSIONED, content_security_policy
from streamd.console.routing import Failure, json_response

_PROBES = ("/healthz", "/readyz")
_KEY_IN_FORM = "/v1/vision/"
"""DeepStack's clients send the token inside the form, so those routes check it themselves."""
_KEEP_FOR_GOOD = "max-age=31536000, immutable"
_HEADERS = {
    "Content-Security-Policy": content_security_policy(),
    "Cross-Origin-Resource-Policy": "same-origin",
    "Cross-Origin-Opener-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


class Auth:
    """Tokens are read at each request, so that a new one counts at once. Cookies are not used."""

    def __init__(self, app: ASGIApp, on_loopback: bool) -> None:
        self._app = app
        self._on_loopback = on_loopback

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                is_lasting = scope["path"].startswith(VERSIONED) and message["status"] == 200
                caching = _KEEP_FOR_GOOD if is_lasting else "no-store"
                MutableHeaders(scope=message).update(_HEADERS | {"Cache-Control": caching})
            await send(message)

        app = self._denial(scope) or self._app
        await app(scope, receive, send_with_headers)

    def _denial(self, scope: Scope) -> Response | None:
        """Return the answer that denies the request, or None if it may go on."""
        headers = Headers(scope=scope)
        path = scope["path"]
        host = headers.get("host", "").lower()
        is_page = path == "/" or path.startswith("/static/")
        other_origin = "origin" in headers and headers["origin"].lower().partition("://")[2] != host
        other_site = headers.get("sec-fetch-site", "none") not in ("same-origin", "none")
        if other_origin or (other_site and not is_page):
            return json_response(Failure("the request comes from another origin"), 403)

        authorization = headers.get("authorization", "")
        is_signed_in = _matches(authorization, keys.token("console"))
        is_local = self._on_loopback and _names_this_host(host)
        scope["may_see_details"] = is_signed_in or is_local
        scope["is_signed_in"] = is_signed_in
        if is_signed_in or is_page or path in _PROBES or path.startswith(_KEY_IN_FORM):
            return None
        if path == "/metrics" and (is_local or _matches(authorization, keys.token("scrape"))):
            return None
        advice = "this needs the header `Authorization: Bearer TOKEN`; `streamd keys token` prints the token"
        response = json_response(Failure(advice), 401)
        response.headers["WWW-Authenticate"] = "Bearer"
        return response


def _names_this_host(host: str) -> bool:
    """Check the Host header. Any other name comes through a proxy, or from a page that resolves to loopback."""
    name = host if host.endswith("]") else host.rsplit(":", 1)[0]
    return is_loopback(name) or name == socket.gethostname().lower()


def _matches(authorization: str, token: str | None) -> bool:
    scheme, _, shown = authorization.partition(" ")
    return scheme.lower() == "bearer" and is_token(shown, token)


def is_token(shown: str, token: str | None) -> bool:
    return bool(token and secrets.compare_digest(shown.encode(), token.encode()))
