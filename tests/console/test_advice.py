"""The advice to fetch SFace, in the log, in `streamd status` and in the console."""

import signal
import subprocess

from harness.daemon import Daemon
from harness.support import STREAMD, wait_for
from streamd.faces.recognizers import sface_advice


def status():
    return subprocess.run([*STREAMD, "status"], capture_output=True, text=True, check=True).stdout


def test_sface_is_suggested_until_the_user_chooses_a_recognizer(tmp_path, clip):
    advice = sface_advice(None)
    config = tmp_path / "streamd.toml"
    config.write_text("")
    with Daemon(tmp_path, clip, "--loop", "--config", config).until_ready() as daemon:
        assert wait_for(lambda: daemon.log.count(advice)) == 1
        assert f"note: {advice}" in status()
        assert not daemon.problems()
        assert daemon.request("GET", "/advice") == (200, advice)

        config.write_text('recognizer = "builtin"')
        daemon.process.send_signal(signal.SIGHUP)
        wait_for(lambda: "SFace" not in status())
        assert daemon.request("GET", "/advice") == (200, None)
