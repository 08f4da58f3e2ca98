"""DeepStack's face routes, through its real Python client and as other clients call them; and multipart uploads."""

import socket

import cv2
import deepstack.core as ds
import httpx
import numpy as np
import pytest

from harness.daemon import Daemon
from harness.support import NAME, wait_for
from streamd.store.gallery import Gallery


def jpeg(picture):
    return cv2.imencode(".jpg", picture)[1].tobytes()


def post(daemon, path, headers=None, files=None, **fields):
    answer = httpx.post(
        f"http://{daemon.http}{path}", data=fields, files=files, headers=headers, timeout=90, trust_env=False
    )
    return answer.status_code, answer.json()


def test_the_real_client_registers_recognises_lists_and_deletes(tmp_path, portraits, pair, monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    resident, stranger = map(jpeg, portraits)
    with Daemon(tmp_path, "--workers", 1).until_ready() as daemon:
        host, port = daemon.http.split(":")

        def client(**options):
            return ds.DeepstackFace(host, port, **{"api_key": daemon.token, "timeout": 90, **options})

        def call(route, files=None, **fields):
            return post(daemon, f"/v1/vision/face/{route}", files=files, api_key=daemon.token, **fields)

        # This is the order in which Viseron trains: delete, detect, register.
        assert call("delete", userid=NAME) == (200, {"success": True})
        (face,) = client().detect(resident)
        assert face["x_min"] < 225 < face["x_max"] and face["y_min"] < 115 < face["y_max"] and face["confidence"] > 0.5
        assert client().register(NAME, resident) == "face added"
        assert client().register(NAME, resident) == "face updated"
        assert client().get_registered_faces() == [NAME]
        assert [(person.name, person.photos) for person in Gallery().people()] == [(NAME, 1)]

        left, right = sorted(client(min_confidence=0).recognize(pair.read_bytes()), key=lambda face: face["x_min"])
        assert (left["userid"], left["confidence"], left["reason"]) == ("unknown", 0, "below the threshold")
        assert right["userid"] == NAME and 0.8 <= right["confidence"] < 1
        assert [*ds.get_recognized_faces([left, right])] == [NAME]
        assert {face["userid"] for face in client(min_confidence=1).recognize(pair.read_bytes())} == {"unknown"}
        blank = jpeg(np.zeros((99, 99), np.uint8))
        assert client().recognize(blank) == []

        for route, files, fields, cause in [
            ("register", {"image": stranger}, {"userid": NAME}, "unlike"),
            ("register", {"image": pair.read_bytes()}, {"userid": "Two"}, "2 faces"),
            ("register", {"image": blank}, {"userid": "Blank"}, "no face"),
            ("register", {"image": stranger}, {"userid": "Unknown"}, "stranger"),
            ("register", {"image": stranger}, {}, "userid"),
            ("register", None, {"userid": "Ada"}, "no photo"),
            ("recognize", {"image": b"text"}, {}, "not a photo"),
            ("recognize", {"image": resident[:2000]}, {}, "damaged"),
            ("recognize", {"photo": resident}, {}, "`image`"),
            ("recognize", {"image": resident}, {"min_confidence": "60"}, "min_confidence"),
            ("recognize", {"image": resident}, {"min_confidence": "nan"}, "min_confidence"),
            ("delete", None, {}, "userid"),
        ]:
            status, answer = call(route, files, **fields)
            assert (status, answer["success"]) == (400, False) and cause in answer["error"], answer
        assert client().get_registered_faces() == [NAME]

        _, answer = call("register", {"image1": blank, "image2": stranger}, userid="Grace")
        assert answer == {"success": True, "message": "face added", "skipped": ["image1: no face found"]}
        Gallery().set_external_id(NAME, "7")
        Gallery().rename(NAME, "Grace")
        (seen,) = client().recognize(resident)
        assert (seen["userid"], seen["external_id"]) == ("Grace (7)", "7")
        assert "2 people are called Grace" in call("delete", userid="Grace")[1]["error"]
        assert call("delete", userid=seen["userid"]) == (200, {"success": True})
        assert client().get_registered_faces() == ["Grace"]
        assert [face["userid"] for face in client().recognize(resident)] == ["unknown"]

        Gallery(pets=True).add("Max", [])
        assert "name of a pet" in call("delete", userid="Max")[1]["error"] and Gallery().find("Max")

        with pytest.raises(ds.DeepstackException, match="401"):
            client(api_key="").recognize(resident)


def test_the_guards_hold_and_uploads_take_forms(tmp_path, clip, sample, pair):
    photo = {"image": sample[0].read_bytes()}
    with Daemon(tmp_path, "--workers", 1).until_ready() as daemon:
        bearer = {"Authorization": f"Bearer {wait_for(lambda: daemon.token)}"}
        for route in ("", "/", "/recognize", "/register", "/list", "/delete"):
            path = f"/v1/vision/face{route}"
            for key in ({}, {"api_key": "wrong"}, {"api_key": "Zoë"}):
                status, answer = post(daemon, path, files=photo, userid=NAME, **key)
                assert (status, answer["success"]) == (401, False)
            for elsewhere in ({"Origin": "http://example.org"}, {"Origin": "null"}, {"Sec-Fetch-Site": "cross-site"}):
                assert post(daemon, path, elsewhere, photo, userid=NAME, api_key=daemon.token)[0] == 403
        assert post(daemon, "/api/recognize", files=photo, api_key=daemon.token)[0] == 401
        assert post(daemon, "/api/photos", bearer | {"Origin": "http://example.org"}, photo, name="Ada")[0] == 403
        assert post(daemon, "/v1/vision/face/list", bearer) == (200, {"success": True, "faces": [NAME]})

        # Double Take sends the key after the photo, and no length.
        body = [
            b'--x\r\nContent-Disposition: form-data; name="image"; filename="a.jpg"\r\n\r\n' + photo["image"],
            f'\r\n--x\r\nContent-Disposition: form-data; name="api_key"\r\n\r\n{daemon.token}\r\n--x--\r\n'.encode(),
        ]
        form = {"Authorization": None, "Content_Type": "multipart/form-data; boundary=x"}
        _, answer = daemon.request("POST", "/v1/vision/face/recognize", iter(body), **form)
        assert answer["predictions"][0]["userid"] == NAME
        assert daemon.request("POST", "/v1/vision/face/recognize", b"no form", **form)[0] == 400
        with socket.create_connection(daemon.http.split(":"), 60) as connection:
            connection.sendall(b"POST /v1/vision/face HTTP/1.1\r\nHost: h\r\nContent-Length: 99000000\r\n\r\nx")
            assert b" 413 " in connection.recv(100)

        _, seen = post(daemon, "/api/recognize", bearer, photo, min_face="40")
        assert [face["name"] for face in seen["detections"]["faces"]] == [NAME]
        assert post(daemon, "/api/photos", bearer, {"file": pair.read_bytes()}, name="李雷", face="1")[1]["added"] == 1
        assert Gallery().find("李雷")
        assert "one file" in post(daemon, "/api/recognize", bearer, photo | {"other": b"x"})[1]["error"]
