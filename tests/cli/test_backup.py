"""`streamd backup`, `restore` and `extract`."""

import io
import json
import os
import pty
import resource
import shutil
import signal
import sqlite3
import subprocess
import sys
import zipfile
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from itertools import count
from pathlib import Path
from threading import Event

import numpy as np
import pytest
from msgspec.structs import replace

from harness.daemon import Daemon
from harness.support import NAME, ROOT, STREAMD, free_port, streamd, wait_for
from streamd import keys
from streamd.config.paths import data_dir
from streamd.config.schema import Camera, Mqtt, NotifyRule
from streamd.errors import BackupError
from streamd.store.archive import MANIFEST, write_backup
from streamd.store.catalogue import Catalogue
from streamd.store.console_config import ConsoleConfig, ConsoleSettings
from streamd.store.exports import export_people
from streamd.store.gallery import Gallery
from streamd.store.journal import JournalWriter
from streamd.store.journal_reader import Filter, History
from streamd.store.restoring import unpacked
from streamd.store.snapshots import Snapshots
from streamd.store.visit_reader import VisitFilter, VisitHistory
from tests.store.folders import FORMAT_1, is_on_disk, noise_face, released_folder, vector_of
from tests.store.visits import Recording, enrol

PASSWORD = "s3cr3t-pa55"


def contents(folder):
    files = [path for path in folder.rglob("*") if path.is_file() and path.name != "daemon.lock"]
    return {path.relative_to(folder): path.read_bytes() for path in files}


def rows(path):
    with closing(sqlite3.connect(path)) as db:
        return list(db.iterdump())


def rewritten(file, **changes):
    """Return a backup with valid checksums in which these members are replaced."""
    changed = file.with_name("changed.zip")
    with zipfile.ZipFile(file) as source, zipfile.ZipFile(changed, "w") as target:
        for name, content in ({name: source.read(name) for name in source.namelist()} | changes).items():
            target.writestr(name, content)
    return changed


@pytest.fixture
def move_to_empty_host(tmp_path, monkeypatch):
    return lambda name="new": monkeypatch.setenv("STREAMD_DATA_DIR", str(tmp_path / name / "data"))


def test_a_backup_under_load_restores_on_an_empty_host(tmp_path, clip, move_to_empty_host):
    shutil.copy(FORMAT_1 / "data/catalogue.sqlite", data_dir())
    gate = Camera(source=f"rtsp://admin:{PASSWORD}@127.0.0.1:{free_port()}/live")
    ConsoleConfig(cameras={"gate": gate}).write()
    config = tmp_path / "c.toml"
    config.write_text(f"workers = 1\nkeep_snapshots_days = 1\n[cameras.door]\nsource = '{clip}'\nloop = true")
    done = Event()

    def write_all_the_time():
        recording = Recording()
        for number in count():
            if done.wait(0.02):
                return
            Gallery().add(f"person {number}", [])
            recording.visit(f"load {number}", Gallery().id_of(f"person {number}"))

    with Daemon(tmp_path, "--config", config) as daemon, ThreadPoolExecutor() as pool:
        visit = daemon.expect("visit.start", 120, name=NAME)["visit"]
        track = daemon.expect("track.end", name=NAME)["track"]
        face = wait_for(lambda: Snapshots().scene(visit) and Snapshots().of(track))
        load = pool.submit(write_all_the_time)
        try:
            wait_for(lambda: len(Gallery().people()) > 3)
            before = History().after(0, 10**6)[0]
            people = Gallery().people()
            streamd("backup", tmp_path / "b.zip")
            download = daemon.api("GET", "backup")
            assert "stop it first" in streamd("restore", tmp_path / "b.zip", "--force", status=1).stderr
        finally:
            done.set()
        load.result()
        token = daemon.token
    whole = History().after(0, 10**6)[0]
    models = [model.to_bytes() for model in Catalogue().models()]
    assert (tmp_path / "b.zip").stat().st_mode & 0o777 == 0o600 and not list(tmp_path.glob(".*"))

    move_to_empty_host()
    streamd("restore", tmp_path / "b.zip")
    restored = History().after(0, 10**6)[0]
    assert len(before) <= len(restored) < len(whole) and restored == whole[: len(restored)]
    assert set(people) <= set(Gallery().people()) and all(event["name"] for event in restored if event.get("person"))
    assert [model.to_bytes() for model in Catalogue().models()] == models and Snapshots().of(track) == face
    assert ConsoleConfig.read().cameras == {"gate": gate} and keys.token("console") == token
    assert all(path.stat().st_mode & 0o077 == 0 for path in data_dir().rglob("*"))
    with Daemon(tmp_path, "--config", data_dir() / "streamd.toml") as daemon:
        daemon.expect("visit.start", 120, name=NAME)
        assert daemon.api("GET", "status")["cameras"].keys() == {"door", "gate"}
        assert daemon.api("GET", f"visits/{visit}")["interrupted"] and daemon.api("GET", f"visits/{visit}/scene")

    with zipfile.ZipFile(io.BytesIO(download)) as archive:
        inside = b"".join(map(archive.read, archive.namelist()))
    assert PASSWORD.encode() not in inside and token.encode() not in inside
    move_to_empty_host("third")
    (tmp_path / "download.zip").write_bytes(download)
    assert "enter passwords" in streamd("restore", tmp_path / "download.zip").stdout
    assert Gallery().find(NAME) and ConsoleConfig.read().cameras["gate"].url.username == "admin"


def test_a_released_folder_comes_back_unchanged_but_never_over_other_data_unasked(tmp_path, move_to_empty_host):
    released_folder()
    source = data_dir()
    streamd("backup", tmp_path / "b.zip")
    move_to_empty_host()
    enrol("Ben", 1)
    before = contents(data_dir())
    assert "is whole" in streamd("restore", tmp_path / "b.zip", "--check").stdout
    assert "replaces gallery.sqlite" in streamd("restore", tmp_path / "b.zip", status=1).stderr
    assert contents(data_dir()) == before
    assert "Eileen Collins" in streamd("restore", tmp_path / "b.zip", "--force").stdout
    assert not Gallery().find("Ben") and len(Gallery().faces("Eileen Collins")) == 2
    for name in ("catalogue.sqlite", "snapshots.sqlite", "journal.sqlite"):
        assert rows(data_dir() / name) == rows(source / name)


@pytest.mark.parametrize("purge", [False, True])
def test_someone_who_was_removed_since_stays_removed_unless_asked_for(tmp_path, purge):
    ada, ben = enrol("Ada", 0), enrol("Ben", 1)
    Snapshots().keep(noise_face(5, "a-face"), ada, ("e", vector_of(0)))
    recording = Recording()
    recording.visit("a", ada)
    recording.visit("b", ben)
    keys.add_client("lost-laptop", "subscriber", tmp_path / "key")
    streamd("backup", tmp_path / "b.zip")
    Gallery().remove("Ada", purge_events=purge)
    keys.remove_client("lost-laptop")
    recording.visit("later")
    newest = History().after(0, 1)[1]
    for _ in range(2):
        assert "removed here since: Ada" in streamd("restore", tmp_path / "b.zip", "--force").stdout
        assert [person.name for person in Gallery().people()] == ["Ben"] and not keys.allowed("subscriber")
        assert not is_on_disk(noise_face(0).jpeg) and not is_on_disk(noise_face(5).jpeg)
        assert [visit.visit for visit in VisitHistory().search(VisitFilter())] == ["b", "a"][: 2 - purge]
    with closing(JournalWriter()) as writer:
        assert writer.append([]) == newest
    assert "brought back" in streamd("restore", tmp_path / "b.zip", "--force", "--with-removed").stdout
    assert Gallery().find("Ada") == ada and list(History().search(Filter(name="Ada"))) and not Gallery().removed()


def test_a_backup_that_cannot_be_finished_leaves_the_earlier_one(tmp_path):
    assert "nothing to back up" in streamd("backup", tmp_path / "b.zip", status=1).stderr
    released_folder()
    streamd("backup", tmp_path / "b.zip")
    before = contents(tmp_path)
    assert "exists" in streamd("backup", tmp_path / "b.zip", status=1).stderr
    assert "no such folder" in streamd("backup", tmp_path / "no/b.zip", status=1).stderr

    def small_disk():
        resource.setrlimit(resource.RLIMIT_FSIZE, (40_000, 40_000))

    streamd("backup", tmp_path / "b.zip", "--force", status=1, preexec_fn=small_disk)
    (data_dir() / "snapshots.sqlite").write_bytes(b"junk" * 999)
    assert "snapshots.sqlite" in streamd("backup", tmp_path / "b.zip", "--force", status=1).stderr
    assert contents(tmp_path) == before


def test_a_backup_that_is_not_whole_is_refused(tmp_path):
    released_folder()
    file = tmp_path / "b.zip"
    with file.open("wb") as output:
        write_backup(output, tmp_path, None)
    whole = file.read_bytes()
    with unpacked(file, tmp_path):
        expected = contents(tmp_path / ".restoring")

    def refusal(path):
        try:
            with unpacked(path, tmp_path):
                assert contents(tmp_path / ".restoring") == expected  # A ZIP file has some bytes that do not matter.
        except BackupError as error:
            return str(error)
        return ""

    damaged = tmp_path / "damaged.zip"
    rng = np.random.default_rng(0)
    for position in [*rng.integers(len(whole), size=20), *rng.integers(len(whole) - 700, len(whole), size=60)]:
        damaged.write_bytes(whole[:position] + bytes([whole[position] ^ 0x55]) + whole[position + 1 :])
        refusal(damaged)
        damaged.write_bytes(whole[:position])
        assert "damaged" in refusal(damaged)
    manifest = json.loads(zipfile.ZipFile(file).read(MANIFEST))
    gallery = expected[Path("gallery.sqlite")]
    for changes, cause in [
        ({"gallery.sqlite": gallery[:8192] + bytes(len(gallery) - 8192)}, "gallery.sqlite is damaged"),
        ({"catalogue.sqlite": gallery}, "not a streamd catalogue"),
        ({"console.json": b"{"}, "console.json is damaged"),
        ({MANIFEST: json.dumps(manifest | {"format": 2})}, "newer streamd"),
        ({MANIFEST: json.dumps(manifest | {"files": ["keys/../../x"]}), "keys/../../x": b""}, "keys/../../x"),
    ]:
        assert cause in refusal(rewritten(file, **changes))
    assert "people import" in refusal(FORMAT_1 / "export.sqlite")
    assert not (tmp_path / ".restoring").exists()


def test_the_files_for_grafana_prometheus_and_systemd_come_with_the_package():
    assert streamd("extract", "dashboard").stdout == (ROOT / "deploy/grafana/streamd.json").read_text()
    assert streamd("extract", "rules").stdout == (ROOT / "deploy/prometheus/rules.yml").read_text()
    unit = streamd("extract", "unit").stdout
    assert f'ExecStart="{sys.executable}" -m streamd run' in unit and "ExecReload=/bin/kill" in unit
    assert "/opt/streamd" not in unit.replace(sys.executable, "") and "/usr/local/bin/streamd" not in unit


def test_a_backup_from_the_console_leaves_this_host_its_passwords_and_rules(tmp_path):
    login = f"rtsp://admin:{PASSWORD}@127.0.0.1:1"
    cameras = {
        "gate": Camera(source=f"{login}/main", substream=f"{login}/small"),
        "shed": Camera(source=f"http://127.0.0.1:1/snap?user=admin&pwd={PASSWORD}"),
        "moved": Camera(source=f"{login}/old"),
    }
    settings = ConsoleSettings(mqtt=Mqtt(host="127.0.0.1", username="home", password=PASSWORD))
    rules = {"a": NotifyRule(webhook=f"http://127.0.0.1:1/{PASSWORD}")}
    ConsoleConfig(cameras=cameras, settings=settings, rules=rules).write()
    with (tmp_path / "b.zip").open("wb") as output:
        write_backup(output, tmp_path, None, with_secrets=False)
    since = {"gate": replace(cameras["gate"], rotate=90), "moved": Camera(source="rtsp://admin:new@127.0.0.2:1/")}
    ConsoleConfig(cameras=cameras | since, settings=settings, rules=rules).write()
    streamd("restore", tmp_path / "b.zip", "--force")
    restored = ConsoleConfig.read()
    assert (restored.settings, restored.rules) == (settings, rules)
    assert restored.cameras == cameras | {"moved": Camera(source="rtsp://127.0.0.1:1/old", username="admin")}


@pytest.mark.parametrize("number", [signal.SIGTERM, signal.SIGHUP])
def test_a_restore_that_is_stopped_leaves_no_copy_of_the_faces(tmp_path, number):
    released_folder()
    with (tmp_path / "b.zip").open("wb") as output:
        write_backup(output, tmp_path, None)
    before = contents(data_dir())
    keyboard, terminal = pty.openpty()
    command = ["env", "--default-signal", *STREAMD, "restore", tmp_path / "b.zip"]  # The tests may run under nohup.
    with subprocess.Popen(command, stdin=terminal, stderr=subprocess.PIPE) as restore:
        assert restore.stderr.read(13) == b"this replaces"
        try:
            wait_for(lambda: restore.send_signal(number) or restore.poll(), 60)
        finally:
            os.close(keyboard)
    os.close(terminal)
    assert contents(data_dir()) == before


def test_importing_an_export_says_whom_it_brings_back(tmp_path):
    enrol("Ada", 0)
    enrol("Ben", 1)
    export_people(Gallery(), tmp_path / "export")
    Gallery().remove("Ada")
    assert "removed here since: Ada\n" in streamd("people", "import", tmp_path / "export").stdout


def test_importing_a_whole_backup_points_to_restore(tmp_path):
    enrol("Ada", 0)
    with (tmp_path / "b.zip").open("wb") as output:
        write_backup(output, tmp_path, None)
    assert "use `streamd restore`" in streamd("people", "import", tmp_path / "b.zip", status=1).stderr
