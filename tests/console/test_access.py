"""Who may use the console, and how its owner signs in."""

import os
import pty
import re
import select
import stat
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect, sync_playwright

from harness.daemon import Daemon
from harness.peers import running
from harness.support import STREAMD, free_port, program, streamd
from streamd.config.paths import data_dir
from streamd.keys import console_url, new_token, token, token_file


def status(daemon, path="/api/people", method="GET", token=None, **headers):
    return daemon.request(method, path, Authorization=token and f"Bearer {token}", **headers)[0]


@contextmanager
def link_in_terminal(*arguments):
    """Run a command in a terminal, and give the first sign-in link that it prints."""
    screen, terminal = pty.openpty()
    with running(*STREAMD, *arguments, stdout=terminal, stderr=terminal) as process:
        os.close(terminal)
        printed = b""
        while not (link := re.search(rb"(http://\S+#token=\S+)\s", printed)):
            assert select.select([screen], [], [], 90)[0], printed
            printed += os.read(screen, 4096)
        try:
            yield link[1].decode()
        finally:
            process.terminate()
            process.wait(20)
            os.close(screen)


def test_on_loopback_only_health_and_metrics_are_open(tmp_path):
    with Daemon(tmp_path).until_ready() as daemon:
        own = daemon.token
        operations = daemon.api("GET", "openapi.json")["paths"]
        assert len(operations) > 15
        for path, methods in operations.items():
            for method in methods:
                assert status(daemon, re.sub(r"{\w+}", "x", path), method.upper()) == 401, path
        assert [status(daemon, path) for path in ("/", "/healthz", "/readyz", "/metrics")] == [200] * 4
        assert status(daemon, token=own) == status(daemon, token=own, Host="cameras.example") == 200
        assert status(daemon, token=own, Origin=f"http://{daemon.http}") == 200
        assert status(daemon, f"/api/people?token={own}") == status(daemon, Cookie=f"token={own}") == 401
        assert status(daemon, "/static/../server.py") == status(daemon, "/static/../api/people") == 404

        for origin in ("http://elsewhere.example", "null", "http://127.0.0.1:1"):
            assert status(daemon, token=own, Origin=origin) == status(daemon, "/metrics", Origin=origin) == 403
        assert status(daemon, token=own, Sec_Fetch_Site="same-site") == 403
        for host in ("rebound.example", "127.0.0.1.rebound.example:80"):
            assert status(daemon, "/metrics", Host=host) == 401

        scrape = new_token("scrape")
        assert status(daemon, token=scrape) == status(daemon, token="wrong") == 401
        assert status(daemon, "/metrics", token=scrape, Host="cameras.example") == 200

        assert stat.S_IMODE(token_file("console").stat().st_mode) == 0o600
        assert streamd("keys", "token").stdout.strip() == own
        assert own not in streamd("status").stdout
        renewed = streamd("keys", "token", "--new").stdout.strip()
        assert (status(daemon, token=own), status(daemon, token=renewed)) == (401, 200)
        token_file("console").unlink()
        assert status(daemon) == status(daemon, token=renewed) == status(daemon, token=" ") == 401
    assert own not in daemon.log


def test_beyond_loopback_metrics_need_a_token_and_an_old_token_is_kept(tmp_path):
    own = new_token("console")
    with Daemon(tmp_path, "--http", "0.0.0.0:{http}").until_ready() as daemon:
        assert (status(daemon), status(daemon, "/metrics"), status(daemon, "/healthz")) == (401, 401, 200)
        assert status(daemon, token=own) == status(daemon, "/metrics", token=own) == 200


def test_a_token_that_cannot_be_written_locks_the_console_and_stops_nothing(tmp_path):
    data_dir().mkdir()
    (data_dir() / "keys").symlink_to(tmp_path / "unmounted/keys")
    with Daemon(tmp_path).until_ready() as daemon:
        assert status(daemon) == status(daemon, token="None") == 401
    assert "the console stays locked" in daemon.log


def test_the_link_in_a_terminal_signs_a_browser_in(tmp_path):
    http = f"127.0.0.1:{free_port()}"
    with link_in_terminal("run", "--http", http, "--publish", f"ipc://{tmp_path}/e") as link, sync_playwright() as tool:
        browser = tool.chromium.launch(executable_path=program("chromium"))
        owner = browser.new_page()
        requested = []
        owner.on("request", lambda request: requested.append(request.url))
        owner.goto(link, timeout=90_000)
        expect(owner.get_by_text("Welcome to streamd")).to_be_visible(timeout=60_000)
        assert token("console") not in owner.url + "".join(requested)
        owner.reload()
        expect(owner.get_by_text("Welcome to streamd")).to_be_visible(timeout=20_000)

        other = browser.new_page()
        other.goto(f"http://{http}/")
        expect(other.get_by_label("Token")).to_be_visible(timeout=20_000)
        with link_in_terminal("status") as again:
            other.goto(again)  # The page is open already, so only the fragment changes.
        expect(other.get_by_text("Welcome to streamd")).to_be_visible(timeout=20_000)
        expect(other.get_by_label("Token")).to_have_count(0)


@pytest.mark.parametrize(
    ("http", "url"),
    [(":80", "127.0.0.1:80"), ("0.0.0.0:80", "127.0.0.1:80"), ("[::]:80", "[::1]:80"), ("nvr.lan:80", "nvr.lan:80")],
)
def test_the_link_names_an_address_that_a_browser_can_open(http, url):
    assert console_url(http) == f"http://{url}/"
