"""Sends one message to one destination, through Apprise or as a JSON webhook.

An address holds secrets, and the libraries repeat it in their logs and exceptions. None of their words are passed on:
a failure is described by one of the phrases here.
"""

import hashlib
import logging
import re
from collections.abc import Iterable
from contextlib import suppress
from typing import Protocol

import apprise
import httpx
import msgspec
from apprise.attachment.memory import AttachMemory
from apprise.conversion import text_to_markdown

from streamd.config.schema import NotifyRule
from streamd.errors import ConfigError, StreamdError
from streamd.notify.message import Message
from streamd.tls import client_context

_CONNECT_TIMEOUT = 5.0
_ANSWER_TIMEOUT = 30.0
_RENDER_TEXT_AS_MARKDOWN = ("Discord", "Fluxer", "Guilded", "Mattermost", "Stoat", "Zulip")
_WORD_JOINER = "\u2060"
_NO_ANSWER = "it took the message and did not answer"
_CAUSES = {
    r"CERTIFICATE_VERIFY_FAILED": "its certificate is not trusted",
    r"\[SSL|STARTTLS": "TLS could not be started",
    r"Connection refused": "the connection was refused",
    r"Name or service not known|name resolution|No address associated": "its host name is not known",
    r"unreachable|No route to host": "it cannot be reached",
    r"Read timed out": _NO_ANSWER,
    r"timed out": "the connection timed out",
    r"\(53[045],|AUTH extension": "the login was refused",
    r"\([45][0-9][0-9], b|Sending email to": "the mail server refused the message",
}

for _library in ("apprise", "httpx", "httpcore", "urllib3"):
    logging.getLogger(_library).propagate = False
    logging.getLogger(_library).addHandler(logging.NullHandler())
logging.getLogger("apprise").setLevel(logging.DEBUG)  # Only its debug lines say why a connection failed.


class SendError(StreamdError):
    """A message was not delivered. `is_final` means that another attempt would fail too, or deliver it twice."""

    def __init__(self, cause: str, is_final: bool = False) -> None:
        super().__init__(cause)
        self.is_final = is_final


class Destination(Protocol):
    def send(self, message: Message, link: str, picture: bytes | None) -> None:
        """Deliver a message with a JPEG, or raise `SendError`."""


def open_destination(rule: NotifyRule) -> Destination:
    """Return the rule's destination, without connecting to it. Raises `ConfigError` if its address is wrong."""
    return _Webhook(rule.webhook, rule.ca_file) if rule.webhook else _Apprise(rule.url or "")


def reads_template(destination: Destination) -> bool:
    """Return whether it sends what a file holds, as Apprise's `template=` makes some services do."""
    return isinstance(destination, _Apprise) and bool(getattr(destination.service, "template", None))


def destination_key(rule: NotifyRule) -> str:
    """Return a key that rules with the same address share, and that does not reveal it."""
    return hashlib.sha256(f"{rule.url} {rule.webhook}".encode()).hexdigest()[:16]


class _Webhook:
    def __init__(self, address: str, ca_file: str | None) -> None:
        try:
            self._url = httpx.URL(address)
            is_valid = self._url.scheme in ("http", "https") and self._url.host and (self._url.port or 0) < 65536
        except (httpx.InvalidURL, ValueError):
            is_valid = False
        if not is_valid:
            raise ConfigError("webhook: write it as https://HOST/PATH; for ntfy, e-mail and the like, use url")
        self._tls = client_context(ca_file)

    def send(self, message: Message, link: str, picture: bytes | None) -> None:
        body = {**msgspec.structs.asdict(message), "text": message.headline(), "link": link, "picture": picture}
        try:
            with httpx.stream(
                "POST",
                self._url,
                content=msgspec.json.encode(body),
                headers={"Content-Type": "application/json", "User-Agent": "streamd"},
                timeout=httpx.Timeout(_ANSWER_TIMEOUT, connect=_CONNECT_TIMEOUT),
                verify=self._tls,
            ) as response:
                status = response.status_code
        except httpx.ReadTimeout:
            raise SendError(_NO_ANSWER, is_final=True) from None
        except httpx.HTTPError as error:
            raise _described([str(error)]) from None
        if status >= 300:
            raise _refusal(status)


class _Apprise:
    def __init__(self, address: str) -> None:
        # With a time limit, Apprise would send from one pool of threads, which slow destinations could fill.
        asset = apprise.AppriseAsset(app_id="streamd", app_desc="streamd", service_timeout=0, async_mode=False)
        service = None
        with suppress(Exception):  # Its parsers raise errors of any kind, which may quote the address.
            service = apprise.Apprise.instantiate(address, asset)
        if service is None:
            advice = "; to post JSON to it, use webhook" if address.lower().startswith("http") else ""
            raise ConfigError(f"url: Apprise does not know this kind of address, or a part of it is wrong{advice}")
        if "rto=" not in address:
            service.socket_read_timeout = _ANSWER_TIMEOUT  # After Apprise's 4 s, a slow service may still deliver.
        self.service = service
        self._sender = apprise.Apprise(service, asset)

    def send(self, message: Message, link: str, picture: bytes | None) -> None:
        """Send plain text, which Apprise escapes for services that take HTML or Markdown."""
        service = self.service
        text = message.text()
        # Apprise does not escape titles, so only an e-mail's subject holds names.
        title = message.headline().replace("=?", f"={_WORD_JOINER}?") if self._is_email else "streamd"
        if not self._is_email:
            text = text.replace("@", f"@{_WORD_JOINER}")  # It looks the same, and mentions nobody.
        is_sent_as_text = service.resolve_format(apprise.NotifyFormat.TEXT) == apprise.NotifyFormat.TEXT
        if is_sent_as_text and any(name in str(service.service_name) for name in _RENDER_TEXT_AS_MARKDOWN):
            text = text_to_markdown(text)  # type: ignore[no-untyped-call]
        attachment = None
        if picture and service.attachment_support:
            attachment = AttachMemory(picture, name="picture.jpg", mimetype="image/jpeg")
        with self._sender.notify(
            body=f"{text}\n{link}",
            title=title,
            body_format=apprise.NotifyFormat.TEXT,
            attach=attachment,
            log_level=logging.DEBUG,
        ) as result:
            if not result:
                lines = [entry.message for entry in result.logs()]
                raise _described(line for line in lines if re.match("Socket Exception|Failed|Sending email", line))

    @property
    def _is_email(self) -> bool:
        return str(self.service.service_name) == "E-Mail"


def _described(lines: Iterable[str]) -> SendError:
    """Return the error that a library's messages describe."""
    text = "\n".join(lines)
    if status := re.search(r"error=([345][0-9][0-9])\.$", text, re.MULTILINE):
        return _refusal(int(status[1]))
    cause = next((cause for pattern, cause in _CAUSES.items() if re.search(pattern, text)), "sending failed")
    return SendError(cause, is_final=cause == _NO_ANSWER)


def _refusal(status: int) -> SendError:
    return SendError(f"it answered with HTTP status {status}", is_final=status < 500 and status not in (408, 429))
