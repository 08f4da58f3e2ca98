"""The API's visits, from a real daemon."""

import csv
import io
import os
import signal

import av
import cv2
import numpy as np

from harness.daemon import Daemon
from harness.support import NAME, free_port, of_type, wait_for, write_video
from streamd import events
from streamd.config.paths import data_dir
from streamd.store.journal_reader import Filter, History
from tests.store.visits import Recording


def pixels(jpeg):
    return cv2.imdecode(np.frombuffer(jpeg, np.uint8), cv2.IMREAD_COLOR)


def test_visitors_who_have_left_are_seen_found_named_and_corrected_with_nothing_stored(tmp_path, clip, portraits):
    with av.open(clip) as container:
        frames = [frame.to_ndarray(format="bgr24") for frame in container.decode(video=0)]
    write_video(tmp_path / "door.mp4", frames + frames[-30:] + frames[61:])  # The stranger comes back.
    (tmp_path / "c.toml").write_text(
        f"workers = 1\nvisit_gap_seconds = 1\ncameras.door.source = 'door.mp4'\n"
        f"cameras.idle.source = 'zmq://127.0.0.1:{free_port()}'"
    )
    Recording().visit("faceless", tracks=["body"], status="unclear", reason=events.NO_FACE, zones=["=porch"])
    with Daemon(tmp_path, "--config", "c.toml") as daemon:
        hers = daemon.expect("visit.end", 120, name=NAME)["visit"]
        first, second = (daemon.expect("visit.end", status="unknown", merged_into=None)["visit"] for _ in range(2))

        def names():
            return {visit["visit"]: visit["name"] for visit in daemon.api("GET", "visits")["visits"]}

        def photos():
            return {person["name"]: person["photos"] for person in daemon.api("GET", "people") if person["photos"]}

        at_first = {second: None, first: None, hers: NAME, "faceless": None}
        assert list(names().items()) == list(at_first.items())
        page = daemon.api("GET", f"visits?camera=door&status=unknown&limit=1&before={second}")
        assert [(v["visit"], v["has_scene"], v["has_face"]) for v in page["visits"]] == [(first, True, True)]
        assert not page["more"] and not page["here"] and daemon.api("GET", "visits?limit=3")["more"]
        assert pixels(daemon.api("GET", f"visits/{first}/scene")).shape == frames[0].shape
        assert pixels(daemon.api("GET", f"visits/{first}/face")).shape[0] < frames[0].shape[0]

        found = daemon.api("POST", "visits/search", cv2.imencode(".jpg", portraits[1])[1].tobytes())
        assert {match["visit"]["visit"] for match in found["matches"]} == {first, second} and found["searched"] == 3

        assert daemon.request("POST", f"/api/visits/{first}/name", {"name": NAME})[0] == 409
        assert names() == at_first
        daemon.api("POST", f"visits/{first}/name", {"name": "Typo"})
        named = daemon.api("POST", f"visits/{first}/name", {"name": "Grace"})
        assert named["visit"]["corrected"] and "also named 1 other visit with this face" in named["notes"]
        assert names() == at_first | {first: "Grace", second: "Grace"} and photos() == {NAME: 1, "Grace": 1}
        daemon.expect("track.corrected", name="Grace")
        assert daemon.api("POST", f"visits/{first}/undo")["status"] == "unknown"

        person = daemon.api("GET", f"visits/{hers}")["person"]
        assert daemon.api("POST", f"visits/{hers}/name", {"name": None})["visit"]["status"] == "unknown"
        assert len(daemon.api("GET", f"people/{person}/marks")) == 1
        daemon.api("POST", f"visits/{hers}/undo")
        assert not daemon.api("GET", f"people/{person}/marks")

        assert daemon.api("POST", "visits/faceless/name", {"name": NAME})["visit"]["person"] == person
        rows = list(csv.DictReader(io.StringIO(daemon.api("GET", f"visits.csv?person={person}").decode("utf-8-sig"))))
        assert [(row["name"], row["zones"]) for row in rows] == [(f"'{NAME}", ""), (f"'{NAME}", "'=porch")]
        assert daemon.api("POST", "visits/faceless/dismiss")["dismissed"] and "faceless" not in names()
        assert daemon.api("POST", "visits/faceless/undo")["name"] == NAME
        assert daemon.api("POST", "visits/faceless/undo")["reason"] == events.NO_FACE
        daemon.expect("track.corrected", track="body", person=None)
        assert names() == at_first and photos() == {NAME: 1}

        for method, path, body, status in [
            ("GET", "visits/none", None, 404),
            ("GET", "visits/faceless/face", None, 404),
            ("GET", "visits?status=here", None, 400),
            ("GET", "visits.csv?name=%0A", None, 422),
            ("POST", "visits/faceless/undo", None, 422),
            ("POST", "visits/faceless/name", {"name": None}, 422),
            ("POST", "visits/faceless/name", {"name": " "}, 422),
            ("POST", "visits/none/name", {"name": "A"}, 404),
        ]:
            assert daemon.request(method, f"/api/{path}", body)[0] == status, path

        daemon.api("DELETE", f"people/{person}")
        daemon.expect("person.removed")
        assert {daemon.request("GET", f"/api/visits/{hers}/{kind}")[0] for kind in ("scene", "face")} == {404}
    assert not (data_dir() / "snapshots.sqlite").exists() and "Traceback" not in daemon.log


def test_an_open_visit_takes_a_name_and_after_a_crash_ends_once_with_its_stored_scene(tmp_path, clip):
    (tmp_path / "c.toml").write_text("workers = 1\nkeep_snapshots_days = 1")
    with Daemon(tmp_path, clip, "--loop", "--config", "c.toml") as daemon:
        visit = daemon.expect("visit.start", 120, name=NAME)["visit"]
        stranger = daemon.expect("visit.start", status="unknown")["visit"]
        daemon.api("POST", f"visits/{stranger}/name", {"name": "Grace", "enrol": False})
        daemon.expect("visit.update", visit=stranger, name="Grace")
        daemon.api("POST", f"visits/{stranger}/undo")
        daemon.expect("visit.update", visit=stranger, status="unknown")
        assert visit in [each["visit"] for each in daemon.api("GET", "visits")["here"]]
        os.kill(daemon.child("hub"), signal.SIGKILL)
        wait_for(lambda: list(History().search(Filter(name=NAME), ["visit.end"])), 60)
        daemon.until_ready()
        ended = daemon.api("GET", f"visits/{visit}")
        assert ended["interrupted"] and ended["has_scene"] and pixels(daemon.api("GET", f"visits/{visit}/scene")).any()
    journal = list(History().search(Filter()))
    started, ended = (
        sorted(event["visit"] for event in of_type(journal, kind)) for kind in ("visit.start", "visit.end")
    )
    assert started == ended == sorted(set(started))
