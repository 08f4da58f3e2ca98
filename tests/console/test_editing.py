"""Changing cameras, settings and models through the API."""

import io
import json
import os
import signal
import zipfile

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st

from harness.daemon import Daemon
from harness.support import SFACE, free_port, shared, wait_for
from streamd.config.paths import data_dir
from streamd.config.schema import Camera, Config, Mqtt
from streamd.console.api.camera_forms import CameraChanges, CameraForm, NewCamera
from streamd.console.errors import in_plain_words
from streamd.console.routing import HttpError
from streamd.service.supervisor.console_settings import with_console_config
from streamd.store.console_config import ConsoleConfig, ConsoleSettings, console_config_path, read_console_config
from streamd.store.retention import remember
from tests.store.folders import released_folder
from tests.store.visits import enrol

SECRET = "hunter2"
TRIANGLE = [[0, 0], [1, 0], [1, 1]]
STORED = [
    Camera(source="rtsp://cam.example/sub", username="admin", password=SECRET),
    Camera(source=f"rtsp://admin:{SECRET}@cam.example/sub"),
    Camera(source=f"rtsp://admin:a/{SECRET}@#?@cam.example:554/sub"),
    Camera(source=f"http://cam.example/snap.cgi?user=admin&pwd={SECRET}&channel=1"),
]


@pytest.mark.parametrize("camera", STORED)
def test_a_password_is_not_shown_and_goes_only_to_the_address_that_it_was_typed_for(camera):
    form = CameraForm.of(camera)
    assert SECRET not in repr(form)
    _, same = CameraChanges(source=form.source, username=form.username, rotate=90).applied_to("door", camera)
    assert same.url == camera.url and same.rotate == 90
    for old, new in (("cam.example", "other.example"), ("/s", "/main/s")):
        with pytest.raises(HttpError) as refusal:
            CameraChanges(source=form.source.replace(old, new)).applied_to("door", camera)
        assert "type" in refusal.value.failure.error
    _, pasted = CameraChanges(source="rtsp://guest:new@other.example/").applied_to("door", camera)
    assert pasted.url.with_login == "rtsp://guest:new@other.example:554/"


@pytest.mark.parametrize("changes", [CameraChanges(tls_verify=False), CameraChanges(substream="rtsp://cam.example/2")])
def test_a_password_is_typed_again_for_a_substream_or_an_unchecked_certificate(changes):
    with pytest.raises(HttpError) as refusal:
        changes.applied_to("door", STORED[0])
    assert "type it again" in refusal.value.failure.error


def test_a_substreams_own_password_is_kept_and_not_shown():
    camera = Camera(source="rtsp://cam.example/1", substream=f"rtsp://guest:{SECRET}@cam.example/2")
    form = CameraForm.of(camera)
    assert SECRET not in repr(form)
    assert CameraChanges(substream=form.substream).applied_to("door", camera)[1].substream == camera.substream
    assert CameraChanges(substream=None).applied_to("door", camera)[1].substream is None


_VALUES = st.sampled_from([None, True, "", "x" * 5000, "x", -1, 0, 0.5, 10**6, [], {}])


@given(st.dictionaries(st.sampled_from([*NewCamera.__struct_fields__, "other"]), _VALUES, min_size=1, max_size=2))
def test_no_error_is_in_the_words_of_the_validator(fields):
    try:
        msgspec.convert({"source": "rtsp://cam.example/"} | fields, NewCamera)
    except msgspec.ValidationError as error:
        message = in_plain_words(str(error))
        assert not {"`", "$"} & set(message) and "Expected" not in message and any(key in message for key in fields)


def test_the_file_wins_over_the_console_and_the_console_over_the_last_run():
    data_dir().mkdir()
    remember(Config(keep_events_days=400, keep_snapshots_days=90))
    ConsoleConfig(settings=ConsoleSettings(keep_snapshots_days=7, mqtt=Mqtt(host="console"))).write()
    config, plan = with_console_config(Config(), has_file=False)
    assert (config.keep_events_days, config.keep_snapshots_days, plan.locked) == (400, 7, [])
    config, plan = with_console_config(Config(mqtt=Mqtt(host="file")))
    assert (config.keep_events_days, config.mqtt.host, plan.locked) == (None, "file", ["mqtt"])


def test_a_released_console_file_stays_whole_when_it_is_saved_again():
    released_folder()
    before = json.loads(console_config_path().read_text())
    read_console_config().write()
    after = json.loads(console_config_path().read_text())
    assert before["drawings"] == after["drawings"] and before["cameras"]
    assert all(camera.items() <= after["cameras"][name].items() for name, camera in before["cameras"].items())


def test_edits_are_applied_or_refused_and_keep_their_secrets(tmp_path):
    closed = f"127.0.0.1:{free_port()}"
    address = f"rtsp://admin:{SECRET}@{closed}/"
    with Daemon(tmp_path, "--workers", 1).until_ready() as daemon:
        person = enrol("Ada", 1)
        daemon.api("POST", "cameras", {"name": "door", "source": address, "substream": f"{address}small"})
        (stale,) = daemon.api("GET", "cameras")
        daemon.api("PUT", "cameras/door/drawing", {"zones": {"porch": TRIANGLE}})
        mqtt = {"host": "127.0.0.1", "port": free_port(), "username": "home"}
        daemon.api("PATCH", "settings", {"mqtt": mqtt | {"password": SECRET}})
        daemon.api("PATCH", "settings", {"mqtt": mqtt | {"discovery": False}})
        lists = {"people": ["ADA"], "cameras": ["door"], "zones": ["porch"]}
        daemon.api("POST", "notifications", {"webhook": f"http://{closed}/{SECRET}", **lists})
        stored = console_config_path().read_bytes()
        assert stored.count(SECRET.encode()) == 4
        assert SECRET not in repr([daemon.api("GET", path) for path in ("cameras", "settings", "notifications")])
        with zipfile.ZipFile(io.BytesIO(daemon.api("GET", "backup"))) as backup:
            assert b"small" in backup.read("console.json") and SECRET.encode() not in backup.read("console.json")

        for method, path, body, expected, cause in [
            ("PUT", f"cameras/door/drawing?version={stale['drawing_version']}", {}, 412, "elsewhere"),
            ("PUT", "cameras/door/drawing", {"masks": {"": TRIANGLE}}, 400, "a name must not be empty"),
            ("PUT", "cameras/door/drawing", {"masks": {" ": TRIANGLE}}, 422, "name"),
            ("PUT", "cameras/door/drawing", {"masks": {"dot": [[0.5, 0.5]] * 3}}, 422, "empty"),
            ("PATCH", "cameras/door", {"source": "/etc/passwd", "password": None}, 422, "rtsp://"),
            ("PATCH", "cameras/door", {"substream": "clip.mp4", "password": None}, 422, "substream: it must start"),
            ("PATCH", "cameras/door", {"min_face": 2}, 400, "min_face: must be at least 12"),
            ("PATCH", "cameras/none", {}, 404, "no camera"),
            ("PATCH", "settings", {"version": "old", "keep_events_days": 1}, 412, "elsewhere"),
            ("PATCH", "settings", {"keep_events_days": -1}, 422, "keep_events_days: must be at least 0"),
            ("PATCH", "settings", {"mqtt": mqtt | {"port": free_port()}}, 422, "type it again"),
            ("PATCH", "settings", {"mqtt": mqtt | {"password_file": "c.toml"}}, 400, "no field called"),
            ("POST", "notifications", {"url_file": "c.toml"}, 400, "no field called"),
            ("POST", "notifications", {"url": f"nosuch://{SECRET}"}, 422, "url: "),
            ("POST", "notifications", {"url": f"workflows://{closed}/a/b?Template=c.json"}, 422, "template"),
            ("POST", "notifications", {}, 422, "where"),
        ]:
            status, answer = daemon.request(method, f"/api/{path}", body)
            assert status == expected and cause in answer["error"] and SECRET not in answer["error"], (path, answer)
        assert console_config_path().read_bytes() == stored

        daemon.api("PUT", "cameras/door/drawing", {"zones": {"steps": TRIANGLE}})
        daemon.api("PATCH", "cameras/door", {"name": "gate"})
        daemon.api("PATCH", f"people/{person}", {"name": "Grace"})
        (rule,) = daemon.api("GET", "notifications")
        assert [rule["choices"][key] for key in lists] == [["Grace"], ["gate"], ["steps"]]
        daemon.api("DELETE", f"people/{person}")

        os.kill(daemon.process.pid, signal.SIGSTOP)
        try:
            status, answer = daemon.request("DELETE", "/api/cameras/gate")
        finally:
            os.kill(daemon.process.pid, signal.SIGCONT)
        assert status == 503 and "not saved" in answer["error"]

        daemon.api("POST", "models", shared(SFACE).read_bytes())
        wait_for(lambda: daemon.request("GET", "/api/status")[1].get("recognizer") == "sface", 60)
        assert [camera["name"] for camera in daemon.api("GET", "cameras")] == ["gate"]
    assert SECRET not in daemon.log and "Traceback" not in daemon.log
