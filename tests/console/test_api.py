"""The JSON API."""

import base64
import io
import resource
import socket
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import quote

import cv2
import jsonschema
import numpy as np
import openapi_spec_validator
import PIL.Image

from harness.daemon import Daemon
from harness.support import NAME, wait_for
from streamd.config.paths import data_dir


def jpeg(picture):
    return cv2.imencode(".jpg", picture)[1].tobytes()


def test_enrolling_recognising_and_removing(tmp_path, sample, pair):
    photo, pair = sample[0].read_bytes(), pair.read_bytes()
    with Daemon(tmp_path).until_ready() as daemon:
        description = daemon.api("GET", "openapi.json")
        openapi_spec_validator.validate(description)

        def described(method, path, body=None):
            answer = daemon.api(method, path, body)
            response = description["paths"][f"/api/{path.partition('?')[0]}"][method.lower()]["responses"]["200"]
            jsonschema.validate(answer, description | response["content"]["application/json"]["schema"])
            return answer

        status, refusal = daemon.request("POST", f"/api/photos?name={quote(NAME)}", pair)
        assert status == 409 and [base64.b64decode(face)[:2] for face in refusal["faces"]] == [b"\xff\xd8"] * 2
        assert described("POST", f"photos?name={quote(NAME)}&face=2", pair) == {"added": 1, "notes": []}
        (person,) = described("GET", "people")
        seen = described("POST", "recognize", pair)
        assert [f["name"] for f in sorted(seen["detections"]["faces"], key=lambda face: face["box"])] == [None, NAME]
        assert {identity["reason"] for identity in seen["identities"]} == {None, "below the threshold"}
        assert "looks like" in described("POST", "photos?name=Twin", photo)["notes"][0]

        daemon.api("PATCH", f"people/{person['id']}", {"name": "Eileen"})
        (first,) = daemon.api("GET", f"people/{person['id']}/photos")
        daemon.api("DELETE", f"people/{person['id']}/photos/{first['id']}")
        assert [(p["name"], p["photos"]) for p in daemon.api("GET", "people")] == [("Eileen", 0), ("Twin", 1)]
        assert described("GET", "tracks")["tracks"] == [] and described("GET", "status")["ready"]

        for method, path, body, expected, cause in [
            ("POST", "recognize", b"text", 415, "not a photo"),
            ("POST", "recognize", photo[:2000], 422, "damaged"),
            ("POST", "recognize", b"FUJIFILMCCD-RAW " + photo, 422, "RAW"),
            ("POST", "photos?name=A", b"II*\0" + photo, 422, "damaged"),
            ("POST", "recognize?min_face=1", photo, 400, "min_face"),
            ("POST", "photos", photo, 400, "name"),
            ("POST", "photos?name=%0A", photo, 422, "cannot be a name"),
            ("POST", "photos?name=A", jpeg(np.zeros((99, 99), np.uint8)), 422, "no face"),
            ("POST", "objects?name=A", jpeg(np.zeros((300, 300), np.uint8)), 422, "texture"),
            ("POST", "sightings", {"name": "A", "tracks": ["x"]}, 422, "no view of track"),
            ("PATCH", f"people/{person['id']}", {"name": "Twin"}, 422, "already enrolled"),
            ("PATCH", f"people/{person['id']}", b"[" * 9000, 400, ""),
            ("DELETE", "people/nobody", None, 404, "nobody"),
            ("GET", "tracks?status=maybe", None, 400, "status"),
            ("GET", "cameras/none/live", None, 404, "no camera"),
            ("POST", "cameras", {"source": "/etc/passwd"}, 422, "rtsp://"),
            ("POST", "probe", {"source": "file:///etc/passwd"}, 422, "rtsp://"),
            ("POST", "probe", {"source": "/dev/video0/../../etc/passwd"}, 422, "rtsp://"),
        ]:
            status, answer = daemon.request(method, f"/api/{path}", body)
            assert status == expected and cause in answer["error"], (path, answer)
        assert daemon.request("POST", "/api/recognize", Content_Length=str(10**9))[0] == 413
    assert "Traceback" not in daemon.log


def test_snapshots_corrections_and_a_stalled_upload(tmp_path, clip):
    (tmp_path / "c.toml").write_text("keep_snapshots_days = 1\nkeep_unknown_hours = 1\n")
    with Daemon(tmp_path, clip, "--loop", "--config", "c.toml").until_ready() as daemon:
        with socket.create_connection(("127.0.0.1", int(daemon.http.split(":")[1]))) as stalled:
            headers = f"Host: localhost\r\nAuthorization: Bearer {daemon.token}\r\nContent-Length: 9000"
            stalled.sendall(f"POST /api/recognize HTTP/1.1\r\n{headers}\r\n\r\nabc".encode())
            known, stranger = daemon.expect("track.end", name=NAME), daemon.expect("track.end", status="unknown")
        wait_for(lambda: {known["track"], stranger["track"]} <= set(daemon.api("GET", "tracks")["pictured"]))
        assert daemon.api("GET", f"tracks?name={quote(NAME)}")["tracks"][-1]["track"] == known["track"]
        stages = {stage["name"]: stage for stage in daemon.api("GET", "cameras/door/funnel")["stages"]}
        assert all(
            stages[name]["rejected"] and stages[name]["cpu_seconds"] for name in ("motion", "cascade", "identity")
        )

        (group,) = daemon.api("GET", "unknown")
        assert daemon.api("POST", "sightings", {"name": "Grace", "groups": [group["group"]]})["added"]
        daemon.api("POST", f"people/{known['person']}/wrong", {"track": known["track"]})
        daemon.expect("identity", reason="marked as wrong")
        grace = daemon.expect("identity", name="Grace")["person"]

        pictures = [daemon.api("GET", f"tracks/{end['track']}/picture") for end in (known, stranger)]
        for person in (known["person"], grace):
            daemon.api("DELETE", f"people/{person}")
        for end in (known, stranger):
            wait_for(lambda end=end: daemon.request("GET", f"/api/tracks/{end['track']}/picture")[0] == 404)
        assert not {known["track"], stranger["track"]} & set(daemon.api("GET", "tracks")["pictured"])
    assert all(picture[:2] == b"\xff\xd8" for picture in pictures)
    assert NAME.encode() not in b"".join(file.read_bytes() for file in data_dir().glob("*.*"))


def test_uploads_at_the_pixel_limit_fit_in_memory_together(tmp_path):
    tiny = io.BytesIO()
    PIL.Image.new("1", (16000, 16000)).save(tiny, "PNG")
    paths = ["recognize", "photos?name=A", "objects?name=A", "recognize"]
    with Daemon(tmp_path).until_ready() as daemon, ThreadPoolExecutor(len(paths)) as pool:
        resource.prlimit(daemon.child("console"), resource.RLIMIT_DATA, (1_300_000_000, 1_300_000_000))
        answers = list(pool.map(lambda path: daemon.request("POST", f"/api/{path}", tiny.getvalue()), paths))
        assert [status for status, _ in answers] == [200, 422, 422, 200]
    assert answers[0][1]["detections"]["frame"]["width"] == 16000
    assert "no face" in answers[1][1]["error"] and "texture" in answers[2][1]["error"]
