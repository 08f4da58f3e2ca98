"""A missing extra's error gives a command that works for the way in which streamd was installed."""

import json
import shlex
import subprocess
import sys

import pytest

from streamd.extras import how_to_install


@pytest.mark.parametrize(
    ("origin", "arguments"),
    [
        ({"url": "file://HERE/my%20src", "dir_info": {}}, ["HERE/my src[mqtt]"]),
        ({"url": "file://HERE/my%20src", "dir_info": {"editable": True}}, ["--editable", "HERE/my src[mqtt]"]),
        (
            {"url": "https://git.example/streamd", "vcs_info": {"vcs": "git", "commit_id": "abc"}},
            ["streamd[mqtt] @ git+https://git.example/streamd@abc"],
        ),
        (
            {"url": "file:///src", "vcs_info": {"vcs": "git", "commit_id": "abc"}},
            ["streamd[mqtt] @ git+file://localhost/src@abc"],
        ),
        ({"url": "https://a.example/s.whl", "archive_info": {}}, ["streamd[mqtt] @ https://a.example/s.whl"]),
        ({"url": "file://HERE/deleted", "dir_info": {}}, [".[mqtt]"]),
        ({}, [".[mqtt]"]),
    ],
)
def test_the_command_names_the_origin(tmp_path, monkeypatch, origin, arguments):
    (tmp_path / "my src").mkdir()
    (tmp_path / "streamd-1.dist-info").mkdir()
    (tmp_path / "streamd-1.dist-info/direct_url.json").write_text(json.dumps(origin).replace("HERE", str(tmp_path)))
    monkeypatch.syspath_prepend(tmp_path)
    command = shlex.split(how_to_install("mqtt").partition(": ")[2])
    assert command == [sys.executable, "-m", "pip", "install", *(a.replace("HERE", str(tmp_path)) for a in arguments)]


@pytest.mark.parametrize(
    ("module", "arguments", "extra"), [("skimage", ["demo"], "demo"), ("paho", ["run", "--config", "c.toml"], "mqtt")]
)
def test_a_missing_extra_is_one_line_with_the_command(tmp_path, module, arguments, extra):
    (tmp_path / "c.toml").write_text("[mqtt]\nhost = 'localhost'\n")
    code = f"import sys; sys.modules[{module!r}] = None; from streamd.cli import main; main()"
    done = subprocess.run([sys.executable, "-c", code, *arguments], cwd=tmp_path, capture_output=True, text=True)
    (line,) = done.stderr.splitlines()
    assert done.returncode and "-m pip install" in line and f"[{extra}]'" in line
