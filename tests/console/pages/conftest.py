import os
import shutil
import signal
from contextlib import suppress

import pytest
from playwright.sync_api import sync_playwright

from harness.daemon import Daemon
from harness.support import program, wait_for
from streamd.config.paths import data_dir, model_dir
from tests.console.pages.cameras import Cameras
from tests.console.pages.user import DEVICES, User

CONFIG = "workers = 1\nvisit_gap_seconds = 1\n"
_REMOVALS = {"people": "people/{id}", "pets": "people/{id}", "objects": "objects/{id}", "unknown": "unknown/{group}"}


@pytest.fixture(scope="package")
def home(tmp_path_factory):
    return tmp_path_factory.mktemp("console")


@pytest.fixture(scope="package", autouse=True)
def own_folders(home):
    """The tests here use the shared daemon's folders."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("STREAMD_DATA_DIR", str(home / "data"))
        patch.setenv("STREAMD_MODEL_DIR", str(home / "models"))
        yield


@pytest.fixture(scope="package")
def cameras():
    with Cameras() as server:
        yield server


@pytest.fixture(scope="package")
def shared_daemon(home, own_folders, cameras):
    (home / "streamd.toml").write_text(CONFIG)
    mirrors = dict.fromkeys(("HF_ENDPOINT", "STREAMD_GITHUB_ENDPOINT"), cameras.url("mirror"))
    with Daemon(home, "--config", "streamd.toml", env=mirrors).until_ready() as daemon:
        yield daemon
    assert "Traceback" not in daemon.log


@pytest.fixture
def configure(shared_daemon, home):
    """A function that adds lines to the config file, and waits until the daemon has read them."""

    def reload(lines=""):
        revision = shared_daemon.api("GET", "status")["revision"]
        (home / "streamd.toml").write_text(CONFIG + lines)
        os.kill(shared_daemon.process.pid, signal.SIGHUP)
        wait_for(lambda: shared_daemon.request("GET", "/api/status")[1].get("revision", 0) > revision)

    return reload


@pytest.fixture
def daemon(shared_daemon, configure):
    """The shared daemon, with no camera, person, object, model or setting. Earlier tests' visits stay."""
    yield shared_daemon.until_ready()
    with suppress(FileNotFoundError):
        (data_dir() / "console.json").unlink()
    shutil.rmtree(model_dir(), ignore_errors=True)
    configure()
    for kind, address in _REMOVALS.items():
        for each in shared_daemon.api("GET", kind):
            shared_daemon.request("DELETE", f"/api/{address.format(**each)}")
    while shared_daemon.receive(0):
        pass


@pytest.fixture(scope="package")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program("chromium"))


@pytest.fixture(params=DEVICES)
def user(request, browser, daemon):
    """Someone who is signed in, and has opened no page yet."""
    signed_in = {"origin": f"http://{daemon.http}", "localStorage": [{"name": "token", "value": daemon.token}]}
    with browser.new_context(**DEVICES[request.param], storage_state={"origins": [signed_in]}) as context:
        user = User(context.new_page(), request.param, daemon)
        yield user
    assert not user.faults
