"""One message to one destination: real receivers, and what Apprise would send to chat services."""

import base64
import io
import json
import logging
import ssl
import time

import pytest
import requests
from aiosmtpd.smtp import AuthResult
from msgspec.structs import replace

from harness.peers import certificate
from harness.receivers import MailServer, Webhook
from harness.support import NAME, free_port, streamd
from streamd.config.schema import NotifyRule
from streamd.errors import ConfigError
from streamd.notify import destinations
from streamd.notify.destinations import SendError, open_destination
from streamd.notify.message import Message

SECRET = "s3cr3t-t0ken"
LINK = "https://cameras.example/#/visits/a-1"
VISIT = Message(type="visit", id="visit/a-1", time=time.time(), cameras=["door"], status="known", name=NAME)


def send(message=VISIT, picture=None, **rule):
    open_destination(NotifyRule(**rule)).send(message, LINK, picture)


@pytest.fixture
def bodies(monkeypatch):
    """What Apprise posts. Nothing reaches the network."""
    bodies = []

    def answer(adapter, request, **_):
        bodies.append(request.body.read() if hasattr(request.body, "read") else request.body)
        response = requests.Response()
        response.status_code = 200
        response.raw = io.BytesIO(b"ok" if "slack" in request.url else b'{"ok": true}')
        return response

    monkeypatch.setattr(requests.adapters.HTTPAdapter, "send", answer)
    return bodies


@pytest.mark.parametrize("url", ["ntfy://localhost/door", "tgram://123456789:abcdefg_hijklmnop/100"])
def test_push_services_get_one_post_with_the_picture(bodies, url):
    send(picture=b"\xff\xd8jpeg", url=url)
    (body,) = bodies
    assert b"\xff\xd8jpeg" in body


def test_a_webhook_gets_json_with_the_picture_and_the_login():
    with Webhook() as hook:
        send(picture=b"\xff\xd8jpeg", webhook=f"http://me:p%40ss@{hook.address}/in?key=1")
    ((path, headers),), (body,) = hook.requests, hook.messages
    assert (path, headers["Authorization"]) == ("/in?key=1", f"Basic {base64.b64encode(b'me:p@ss').decode()}")
    assert (body["name"], body["text"], body["link"]) == (NAME, f"{NAME} at door", LINK)
    assert base64.b64decode(body["picture"]) == b"\xff\xd8jpeg"


def test_a_webhooks_certificate_is_checked(tmp_path):
    cert, key = certificate(tmp_path)
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain(cert, key)
    with Webhook(tls) as hook:
        with pytest.raises(SendError, match="certificate is not trusted"):
            send(webhook=f"https://localhost:{hook.port}/")
        send(webhook=f"https://localhost:{hook.port}/", ca_file=str(cert))
    assert len(hook.messages) == 1


@pytest.mark.parametrize("name", [NAME, "=?utf-8?q?Bob?=", "A\u2028Bcc: x@home.example", "cid:x &amp; " * 16 + "."])
@pytest.mark.parametrize("option", ["", "&format=html"])
def test_a_name_stays_text_in_an_email(name, option):
    with MailServer() as server:
        send(replace(VISIT, name=name), b"\xff\xd8jpeg", url=server.url + option)
    (mail,) = server.messages
    shown = name.replace("\u2028", " ")
    assert mail["Subject"].replace("\u2060", "") == f"{shown} at door"
    assert "Bcc" not in mail
    assert shown in mail.get_body(["plain"]).get_content() and LINK in mail.get_body(["plain"]).get_content()
    assert not option or "<b>" not in mail.get_body(["html"]).get_content()
    assert [part.get_content() for part in mail.iter_attachments()] == [b"\xff\xd8jpeg"]


@pytest.mark.parametrize(
    ("url", "forbidden"),
    [
        (f"discord://1234567890/{'a' * 40}", ["*bold*", "[link](x)", "<#1>"]),
        (f"discord://1234567890/{'a' * 40}?format=markdown", ["*bold*", "[link](x)", "\\\\\\\\*"]),
        (f"mmost://localhost/{'a' * 26}", ["*bold*", "[link](x)"]),
        (f"zulip://bot@org/{'a' * 32}", ["%2Abold%2A", "%40everyone"]),
        ("slack://T1JJ3T3L2/A1BRTD4JD/TIiajkdnlazkcOXrIdevi7FQ", ["<!channel>", "<i>"]),
        ("tgram://123456789:abcdefg_hijklmnop/100", ["<i>"]),
    ],
)
def test_a_name_is_no_markup_or_mention_in_chat_services(bodies, url, forbidden):
    send(replace(VISIT, name="*bold* [link](x) <i> @everyone <!channel> <#1>"), url=url)
    (body,) = bodies
    assert "bold" in body
    assert not [text for text in [*forbidden, "@everyone"] if text in body]


@pytest.mark.parametrize("form", ["webhook", "url"])
def test_a_failure_is_described_without_the_address(monkeypatch, caplog, form):
    caplog.set_level(logging.DEBUG)
    logged = io.StringIO()  # pytest's own handler also listens to loggers that do not propagate.
    monkeypatch.setattr(logging.root, "handlers", [logging.StreamHandler(logged)])

    def failure(address):
        with pytest.raises(SendError) as caught:
            send(**{form: f"{'http' if form == 'webhook' else 'json'}://me:{SECRET}@{address}/{SECRET}"})
        return str(caught.value), caught.value.is_final

    assert failure(f"127.0.0.1:{free_port()}") == ("the connection was refused", False)
    with Webhook() as hook:
        for hook.status, is_final in [(503, False), (429, False), (401, True)]:
            assert failure(hook.address) == (f"it answered with HTTP status {hook.status}", is_final)
        hook.may_answer.clear()
        monkeypatch.setattr(destinations, "_ANSWER_TIMEOUT", 0.2)
        assert failure(hook.address) == ("it took the message and did not answer", True)
    assert SECRET not in logged.getvalue()


def test_a_refused_mail_login_is_named():
    options = {"authenticator": lambda *_: AuthResult(success=False, handled=False), "auth_require_tls": False}
    with MailServer(**options) as server, pytest.raises(SendError, match="the login was refused"):
        send(url=server.url.replace("://", f"://me:{SECRET}@") + "&mode=insecure")


@pytest.mark.parametrize(
    "rule", [{"url": f"nosuch://{SECRET}"}, {"url": f"tgram://{SECRET}"}, {"webhook": f"ntfy://{SECRET}"},
             {"webhook": f"http://me:{SECRET}/x@localhost"}, {"webhook": "http://localhost:99999/"}],
)  # fmt: skip
def test_a_wrong_address_is_refused_without_repeating_it(rule):
    with pytest.raises(ConfigError) as caught:
        open_destination(NotifyRule(**rule))
    assert SECRET not in str(caught.value)


def test_the_commands_check_rules_and_send_one_message_to_each_destination(tmp_path):
    with Webhook() as hook, MailServer() as mail:
        (tmp_path / "hook").write_text(f"\ufeffhttp://{hook.address}/{SECRET}\r\n")
        (tmp_path / "streamd.toml").write_text(
            "public_url = 'https://cameras.example'\nworkers = 0\nworker_listen = 'tcp://127.0.0.1:1'\n"
            "[[notify]]\nwebhook_file = 'hook'\npeople = 'Ada'\nzones = 'mat'\nhours = '22-6'\n"
            "[[notify]]\nwebhook_file = 'hook'\noffline_seconds = 60\n"
            f"[[notify]]\nname = 'mail'\nurl = {json.dumps(mail.url)}\n"
            f"[[notify]]\nurl = 'json://127.0.0.1:{free_port()}/{SECRET}'\n"
        )
        checked = streamd("check", cwd=tmp_path)
        assert "rule 1: visits (Ada), in mat, during 22-6, to a webhook" in checked.stdout
        assert "'Ada' is not enrolled" in checked.stderr and "zone called 'mat'" in checked.stderr
        assert not hook.messages

        tried = streamd("notify", "test", cwd=tmp_path, status=1)
        assert tried.stdout.splitlines() == [
            "rule 1: sent", "rule 2: sent", "rule 'mail': sent", "rule 4: not sent: the connection was refused"
        ]  # fmt: skip
        assert [(message["type"], message["link"]) for message in hook.messages] == [
            ("test", "https://cameras.example/")
        ]
        assert streamd("notify", "test", "mail", cwd=tmp_path).stdout == "rule 'mail': sent\n"
        assert len(mail.messages) == 2

    (tmp_path / "streamd.toml").write_text(f"[[notify]]\nurl = 'nosuch://{SECRET}'\n")
    refused = streamd("check", cwd=tmp_path, status=1)
    assert "notify[1].url" in refused.stderr
    assert SECRET not in "".join(done.stdout + done.stderr for done in (checked, tried, refused))
