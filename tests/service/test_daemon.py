"""The whole daemon: real processes and sockets, on files."""

import json
import os
import re
import signal
import socket
import subprocess
import time
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import jsonschema
import pytest

import streamd as package
from harness.daemon import Daemon, total
from harness.support import NAME, ROOT, STREAMD, analyze, free_port, of_type, streamd, wait_for
from streamd import subscribe


def story(events):
    """Each track's boxes and its end, without the ids that differ from run to run."""
    boxes = defaultdict(list)
    for event in of_type(events, "detections"):
        for face in event["faces"]:
            boxes[face["track"]].append((event["frame"]["index"], face["box"]))
    return [(end["name"], end["status"], end["duration"], boxes[end["track"]]) for end in of_type(events, "track.end")]


def test_a_drop_free_run_tells_the_same_story_as_analyze(tmp_path, clip):
    config = tmp_path / "streamd.toml"
    config.write_text(f"max_fps = 100\n[cameras.door]\nsource = '{clip}'\nrealtime = false\n")
    with Daemon(tmp_path, "--config", config, "--workers", 2) as daemon:
        assert daemon.finish() == 0
    assert story(daemon.events) == story(analyze(clip))
    assert [track[:2] for track in story(daemon.events)] == [(NAME, "known"), (None, "unknown")]

    last = defaultdict(int)
    for topic, event in zip(daemon.topics, daemon.events, strict=True):
        last[topic] += 1
        assert (topic, event["seq"], event["v"]) == (f"{event['type']}/door/", last[topic], 1)
        assert event["host"] and event["boot"] and abs(event["time"] - time.time()) < 300
        assert event["recognizer"] == "builtin"
    assert "hub: door is online" in daemon.log
    validator = jsonschema.Draft202012Validator(json.loads((ROOT / "docs/events.schema.json").read_text()))
    assert all(map(validator.is_valid, daemon.events))
    assert not validator.is_valid({**daemon.events[0], "offset": "1"})


def test_metrics_status_watch_and_subscribe(tmp_path, clip):
    with Daemon(tmp_path, clip, "--loop") as daemon:
        daemon.expect("identity", name=NAME)
        with package.subscribe(daemon.endpoint, "detections/door/", timeout=20) as events:
            assert next(events)["frame"]["width"] == 640
        with subprocess.Popen(
            [*STREAMD, "watch", daemon.endpoint, "--topic", "track."], stdout=subprocess.PIPE
        ) as watch:
            assert json.loads(watch.stdout.readline())["type"].startswith("track.")
            watch.terminate()
        assert re.search(r"recognizer builtin.*door: online", streamd("status").stdout, re.DOTALL)
        beat = daemon.expect("heartbeat")
        assert beat["last"]["identity/door/"] == len(of_type(daemon.events, "identity"))

        samples = daemon.scrape()
        documented = set(re.findall(r"`(streamd_\w+)`", (ROOT / "docs/metrics.md").read_text()))
        assert {re.sub("_(bucket|sum|count)$", "", sample.name) for sample in samples} == documented
        assert total(samples, "camera_up") == 1
        assert 5 < total(samples, "frame_rate", point="captured") < 20
        assert all(total(samples, "frames_total", outcome=outcome) for outcome in ("analysed", "still", "skipped"))
        assert total(samples, "frame_latency_seconds_count") == total(samples, "frames_total", outcome="analysed")
        assert not any(NAME in value for sample in samples for value in sample.labels.values())
        assert "another streamd is running" in streamd("run", clip, status=1).stderr
    assert "no streamd is running" in streamd("status", status=1).stderr


@pytest.mark.parametrize("how", ["SIGTERM", "Ctrl-C", "SIGTERM to all"])
def test_a_signal_stops_it_cleanly(tmp_path, clip, how):
    with Daemon(tmp_path, clip, "--loop") as daemon:
        daemon.expect("track.start")
        send = os.kill if how == "SIGTERM" else os.killpg
        send(daemon.process.pid, signal.SIGINT if how == "Ctrl-C" else signal.SIGTERM)
        assert daemon.finish(5) == 0
        wait_for(lambda: not daemon.members(), 3)
    assert daemon.every_track_ended_once()
    assert [event["type"] for event in daemon.events if "visit" not in event][-1] == "camera.offline"
    assert not re.search("Traceback|ERROR|leaked", daemon.log)


def test_gallery_changes_reach_a_running_daemon(tmp_path, sample):
    photo, clip = sample
    with Daemon(tmp_path, clip, "--loop") as daemon:
        daemon.expect("identity", reason="nobody is enrolled")
        streamd("people", "add", "Eileen", photo)
        person = daemon.expect("identity", name="Eileen")["person"]
        streamd("people", "rename", "Eileen", NAME)
        daemon.expect("person.renamed", 2, person=person, name=NAME, camera=None)
        streamd("people", "remove", NAME)
        daemon.expect("person.removed", 2, person=person)
        assert daemon.topics[-1] == "person.removed/"
        before = len(daemon.events)
        daemon.expect("track.start")
        daemon.expect("track.end")
        assert person not in json.dumps(daemon.events[before:])
    assert not list(Path(os.environ["STREAMD_DATA_DIR"]).glob("*-journal"))


def test_a_match_marked_wrong_does_not_recur(tmp_path, clip):
    with Daemon(tmp_path, clip, "--loop") as daemon:
        known = daemon.expect("identity", name=NAME)
        assert streamd("people", "list", NAME).stdout.startswith(f"{known['photo']}\t")
        streamd("people", "wrong", NAME, "--track", known["track"])
        daemon.expect("identity", reason="marked as wrong", name=None)
        stranger = daemon.expect("identity", reason="below the threshold")
        daemon.expect("track.end", track=stranger["track"])
        assert streamd("people", "unknown").stdout == ""
        streamd("people", "add", "G", "--track", stranger["track"])  # The hub holds the last hour's faces in memory.
    assert "keep_unknown_hours" in streamd("people", "add", "H", "--track", stranger["track"], status=1).stderr
    assert streamd("people", "unknown").stdout == ""


def test_kept_strangers_are_grouped_and_one_label_names_them(tmp_path, clip):
    config = tmp_path / "streamd.toml"
    config.write_text(f"keep_unknown_hours = 1\n[cameras.door]\nsource = '{clip}'\nrealtime = false\nloop = true\n")
    with Daemon(tmp_path, "--config", config) as daemon:
        for _ in range(3):
            daemon.expect("identity", status="unknown")
    (group,) = streamd("people", "unknown", "--save", tmp_path / "seen").stdout.splitlines()
    assert len(list((tmp_path / "seen").iterdir())) >= 2
    streamd("people", "add", "Grace", "--group", group.split()[1])
    assert [end["name"] for end in of_type(analyze(clip), "track.end")] == [NAME, "Grace"]
    assert streamd("people", "unknown").stdout == ""


def test_chosen_attributes_reach_events_and_the_journal(tmp_path, sample):
    with Daemon(tmp_path, sample[1], "--attribute", "smile", "--attribute", "hat", "--verifier", "osadchy") as daemon:
        assert daemon.finish() == 0
    smiling, capped = (end["attributes"] for end in of_type(daemon.events, "track.end"))
    assert smiling.keys() == {"smile", "hat"} and smiling["smile"] > 0.5 and capped["hat"] > 0.5
    found = streamd("events", "--type", "track.end", "--attribute", "smile").stdout
    assert of_type(daemon.events, "track.end")[0]["track"] in found
    assert not any(event.get("attributes") for event in analyze(sample[0]))


def test_bad_input_is_one_line_and_a_failure(tmp_path, sample):
    clip = sample[1]
    (tmp_path / "notes.txt").write_text("not a video\n" * 500)
    (tmp_path / "broken.xml").write_text("<opencv_storage><cascade>")
    (tmp_path / "typo.toml").write_text("[cameras.door]\nsource = 'a.mp4'\nmin_fase = 30\n")
    with socket.create_server(("127.0.0.1", 0)) as taken:
        busy = f"127.0.0.1:{taken.getsockname()[1]}"
        for arguments, cause in [
            (["missing.mp4"], "missing.mp4: No such file"),
            (["notes.txt"], "notes.txt: not a photo or video"),
            ([clip, "--detector", "broken.xml"], "broken.xml: not a usable OpenCV cascade"),
            (["--config", "typo.toml"], "'cameras.door.min_fase'; did you mean 'min_face'"),
            ([clip, "--http", busy], "Address already in use"),
            ([clip, "--publish", f"tcp://{busy}"], "Address already in use"),
            ([clip, "--publish", "tcp://*:5570"], "loopback"),
            ([clip, "--recognizer", "sface"], "streamd models fetch"),
            ([clip, "--workers", "0"], "workers"),
            ([clip, "--http", "9570:localhost"], "not HOST:PORT"),
            ([clip, "--worker-listen", "tcp://*:5571"], "streamd keys add NAME --worker"),
        ]:
            ports = ["--publish", f"ipc://{tmp_path}/e", "--http", f"127.0.0.1:{free_port()}"]
            (line,) = streamd(
                "run", *ports, *arguments, status=1 if "in use" in cause else 78, cwd=tmp_path, timeout=60
            ).stderr.splitlines()
            assert cause in line


def test_the_demo_names_one_person_and_not_the_other():
    http, endpoint = f"127.0.0.1:{free_port()}", f"tcp://127.0.0.1:{free_port()}"
    with subscribe(endpoint, "identity/", timeout=120) as events, ThreadPoolExecutor() as pool:
        demo = pool.submit(streamd, "demo", "--http", http, "--publish", endpoint, timeout=120)
        assert any(event["name"] == "Eileen Collins" for event in events)
    story, _, summary = demo.result().stdout.partition("\n\n")
    assert re.search(rf"console is at http://{http}/\n.*is Eileen Collins.*is unknown", story, re.DOTALL)
    assert re.match(r"Seen: Eileen Collins, then unknown.\n[1-9]\d* frames.*\nOf [1-9][\d,]+ windows", summary)
    assert len(summary.splitlines()) <= 5 and "token=" not in story + summary
    assert not Path(os.environ["STREAMD_DATA_DIR"]).exists()
