"""A first use from end to end. `.ci/installs` runs this against wheels with the newest and the lowest dependencies."""

import getpass
import json

import PIL.Image
import pillow_heif
import pytest

from harness.daemon import Daemon, total
from harness.peers import Rtsp, Server, home_made_certificates
from harness.support import NAME, analyze, free_port, of_type, program, streamd, wait_for


@pytest.fixture(autouse=True)
def outside_the_checkout(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def test_the_daemon_names_an_enrolled_person_on_an_rtsp_camera(tmp_path, sample):
    photo, clip = sample
    streamd("people", "add", NAME, photo)
    with Rtsp(tmp_path) as server:
        server.feed(clip, "door")
        with Daemon(tmp_path, server.url("door")) as daemon:
            daemon.expect("identity", seconds=180, name=NAME)
            assert [person["name"] for person in daemon.api("GET", "people")] == [NAME]
            assert daemon.api("POST", "recognize", photo.read_bytes())["detections"]["faces"][0]["name"] == NAME
            assert daemon.request("GET", "/api/tracks?limit=many")[0] == 400
            assert daemon.request("GET", "/static/main.js")[0] == 200
            assert total(daemon.scrape(), "frames_total", outcome="analysed")
    assert "Traceback" not in daemon.log


def test_analyze_names_an_enrolled_person_in_every_format(tmp_path, sample):
    photo, clip = sample
    streamd("people", "add", NAME, photo)
    pillow_heif.register_heif_opener()
    sideways = PIL.Image.open(photo).rotate(90)
    exif = PIL.Image.Exif()
    exif[PIL.ExifTags.Base.Orientation] = 6
    files = [f"photo.{suffix}" for suffix in ("jpg", "png", "heic", "avif", "webp", "tiff")]
    for file in files:
        sideways.save(file, exif=exif.tobytes())
    ends = of_type(analyze(*files, clip, "--annotate", "out"), "track.end")
    assert [end["camera"] for end in ends if end["name"] == NAME] == [*files, str(clip)]


def test_the_files_for_grafana_prometheus_and_systemd_are_installed():
    assert json.loads(streamd("extract", "dashboard").stdout)["panels"]
    assert "alert:" in streamd("extract", "rules").stdout and "ExecStart=" in streamd("extract", "unit").stdout


def test_brokers_with_an_authority_from_mosquittos_manual_are_trusted(tmp_path):
    mqtt, nats = free_port(), free_port()
    authority, cert, key = home_made_certificates(tmp_path)
    (tmp_path / "mosquitto.conf").write_text(
        f"user {getpass.getuser()}\nallow_anonymous true\nlistener {mqtt} 127.0.0.1\ncertfile {cert}\nkeyfile {key}\n"
    )
    (tmp_path / "c.toml").write_text(
        f"[mqtt]\nhost = 'localhost'\nport = {mqtt}\nca_file = '{authority}'\n"
        f"[nats]\nurl = 'tls://localhost:{nats}'\nca_file = '{authority}'\n"
    )
    secure = ["--tls", "--tlscert", cert, "--tlskey", key]
    with (
        Server(mqtt, program("mosquitto"), "-c", tmp_path / "mosquitto.conf"),
        Server(nats, program("nats-server"), "-a", "127.0.0.1", "-p", nats, "-js", "-sd", tmp_path, *secure),
        Daemon(tmp_path, "--config", "c.toml") as daemon,
    ):
        wait_for(lambda: daemon.log.count(": connected") == 2 or "CERTIFICATE" in daemon.log, 90)
        assert "mqtt: connected" in daemon.log and "nats: connected" in daemon.log
