"""The advice to fetch SFace, in the log, in `streamd status` and in the console."""

import signal
import subprocess

from playwright.sync_api import expect

from harness.daemon import Daemon
from harness.support import STREAMD, wait_for
from streamd.faces.recognizers import sface_advice
from tests.console.test_browser import browsing, look


def status():
    return subprocess.run([*STREAMD, "status"], capture_output=True, text=True, check=True).stdout


def test_sface_is_suggested_until_the_user_chooses_a_recognizer(tmp_path, clip):
    advice = sface_advice(None)
    config = tmp_path / "streamd.toml"
    config.write_text("")
    with Daemon(tmp_path, clip, "--loop", "--config", config).until_ready() as daemon, browsing(daemon) as page:
        assert wait_for(lambda: daemon.log.count(advice)) == 1
        assert f"note: {advice}" in status()
        assert not daemon.problems()
        for section in ("Cameras", "People"):
            page.get_by_role("link", name=section).click()
            expect(page.get_by_role("heading", name=section)).to_be_visible()
            expect(page.get_by_role("note")).to_have_text(advice.replace("`", ""))
            look(page, f"advice-{section}")

        config.write_text('recognizer = "builtin"')
        daemon.process.send_signal(signal.SIGHUP)
        wait_for(lambda: "SFace" not in status())
        with page.expect_response("**/advice") as answer:
            page.reload()
        assert answer.value.json() is None
        expect(page.get_by_role("note")).to_have_count(0)
