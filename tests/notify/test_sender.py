"""The sender in a real daemon, with real receivers."""

import base64
import json
import os
import signal
from pathlib import Path

import cv2
import numpy as np
import pytest

from harness.daemon import Daemon, total
from harness.receivers import MailServer, Webhook
from harness.scenes import label
from harness.support import NAME, free_port, of_type, streamd, wait_for, write_video
from streamd.notify.state import State, state_path

SECRET = "s3cr3t-t0ken"


def rule(**settings):
    return "[[notify]]\n" + "".join(f"{key} = {json.dumps(value)}\n" for key, value in settings.items())


def camera(clip):
    return f"[cameras.door]\nsource = '{clip}'\nloop = true\n"


def visits(hook):
    return [message["visit"] for message in hook.messages if message["type"] == "visit"]


def test_one_message_a_visit_through_failures_and_restarts(tmp_path, clip):
    with Webhook() as hook, Webhook() as stuck, Webhook() as broken, MailServer() as mail:
        stuck.may_answer.clear()
        broken.status = 503
        (tmp_path / "c.toml").write_text(
            f"public_url = 'https://cameras.example'\n{camera(clip)}"
            + rule(url=f"json://{stuck.address}/{SECRET}")
            + rule(webhook=f"http://{hook.address}/{SECRET}", people=NAME)
            + rule(webhook=f"http://{hook.address}/{SECRET}", status=["known", "unknown"])
            + rule(url=mail.url, people=[NAME, "Nobody"])
            + rule(name="flaky", webhook=f"http://{broken.address}/{SECRET}", people=NAME, picture=False)
        )
        with Daemon(tmp_path, "--config", "c.toml") as daemon:
            start = daemon.expect("visit.start", 90, name=NAME)
            wait_for(lambda: {m["status"] for m in hook.messages} == {"known", "unknown"} and mail.messages, 60)
            (message,) = [message for message in hook.messages if message["name"] == NAME]
            assert message["link"] == f"https://cameras.example/#/visits/{start['visit']}"
            assert base64.b64decode(message["picture"])[:2] == b"\xff\xd8"
            assert mail.messages[0]["Subject"] == f"{NAME} at door"
            assert [part.get_content_type() for part in mail.messages[0].iter_attachments()] == ["image/jpeg"]

            wait_for(lambda: "rule 'flaky' could not send: it answered with HTTP status 503" in daemon.log)
            wait_for(lambda: total(daemon.scrape(), "notifications_total", outcome="failed"))
            wait_for(lambda: total(daemon.scrape(), "notifications_total", outcome="sent") >= 3)
            status = streamd("status").stdout
            assert "503" in status and "'Nobody' is not enrolled" in status
            shown = [status, json.dumps(daemon.request("GET", "/healthz")), state_path().read_text()]
            shown += [Path(f"/proc/{pid}/cmdline").read_text() for pid in daemon.members()]
            assert "Neil" not in state_path().read_text()

            os.kill(daemon.child("notify"), signal.SIGKILL)
            wait_for(lambda: "notify ended" in daemon.log)
            stuck.may_answer.set()
            broken.status = 200
            wait_for(lambda: broken.messages, 90)
            assert (visits(broken), broken.messages[0]["picture"]) == ([start["visit"]], None)
            wait_for(lambda: not State.read().pending, 60)
            shown.append(daemon.log)

        with Daemon(tmp_path, "--config", "c.toml") as again:
            stranger = again.expect("visit.start", 90, status="unknown")
            wait_for(lambda: stranger["visit"] in visits(hook), 60)
            assert [event for event in of_type(again.events, "visit.start") if event["name"] == NAME]
    assert len(visits(hook)) == len(set(visits(hook)))
    assert len(mail.messages) == len(broken.messages) == [message["name"] for message in hook.messages].count(NAME) == 1
    assert not [text for text in shown if SECRET in text or "Traceback" in text]
    assert "Nobody" not in shown[-1]


@pytest.mark.parametrize("journal_days", [0, 30])
def test_a_visit_that_starts_while_the_sender_is_down_is_sent_later(tmp_path, clip, journal_days):
    with Webhook() as hook:
        settings = f"keep_events_days = {journal_days}\n" + rule(webhook=f"http://{hook.address}/", people=NAME)
        (tmp_path / "c.toml").write_text(settings)
        with Daemon(tmp_path, "--config", "c.toml") as daemon:
            daemon.until_ready()
            wait_for(state_path().exists, 60)
            (tmp_path / "c.toml").write_text(f"keep_events_days = {journal_days}\n{camera(clip)}")
            daemon.process.send_signal(signal.SIGHUP)
            start = daemon.expect("visit.start", 90, name=NAME)
            assert "notify" not in daemon.children()
            (tmp_path / "c.toml").write_text(settings + camera(clip))
            daemon.process.send_signal(signal.SIGHUP)
            assert wait_for(lambda: visits(hook), 60) == [start["visit"]]


def test_an_object_and_an_offline_camera(tmp_path):
    cv2.imwrite(tmp_path / "parcel.png", label(1))
    streamd("objects", "add", "Parcel", tmp_path / "parcel.png")
    floor = np.repeat(np.linspace(60, 160, 400, dtype=np.uint8)[:, None, None], 480, 1).repeat(3, 2)
    with_parcel = floor.copy()
    with_parcel[40:360, 120:360] = label(1)
    clip = write_video(tmp_path / "porch.mp4", [floor] * 5 + [with_parcel] * 25 + [floor] * 50, 5)
    with Webhook() as hook:
        (tmp_path / "c.toml").write_text(
            f"{camera(clip)}[cameras.yard]\nsource = 'rtsp://127.0.0.1:{free_port()}/'\n"
            + rule(webhook=f"http://{hook.address}/", objects="parcel", offline_seconds=1)
        )
        with Daemon(tmp_path, "--config", "c.toml"):
            wait_for(lambda: len({message["type"] for message in hook.messages}) == 3, 120)
    assert sorted((message["text"], bool(message["picture"])) for message in hook.messages) == [
        ("Parcel was seen at door", True), ("Parcel was taken from door", True), ("yard is offline", False)
    ]  # fmt: skip
