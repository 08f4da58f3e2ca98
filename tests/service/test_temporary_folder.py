"""The daemon needs nothing in the temporary folder, which many systems empty every few days."""

import os
import shutil
import signal
import tempfile
from pathlib import Path

from harness.daemon import Daemon
from harness.support import wait_for


def test_a_child_is_replaced_after_the_temporary_folder_was_emptied(tmp_path):
    with tempfile.TemporaryDirectory() as runtime, tempfile.TemporaryDirectory() as temporary:
        folders = {"RUNTIME_DIRECTORY": runtime, "TMPDIR": temporary}
        with Daemon(tmp_path, "--workers", 0, "--worker-listen", f"ipc://{runtime}/w", env=folders) as daemon:
            console = wait_for(lambda: daemon.children().get("console"), 90)
            shutil.rmtree(temporary)
            Path(temporary).mkdir()
            os.kill(console, signal.SIGKILL)
            wait_for(lambda: daemon.children().get("console") not in (None, console) or daemon.process.poll(), 90)
            assert daemon.process.poll() is None
