"""What the last release stored opens whole."""

import base64
import json
import shutil
import time

import pytest

from streamd.config.paths import data_dir
from streamd.config.schema import Config
from streamd.faces.embedder import Embedder
from streamd.objects.pictures import from_jpeg
from streamd.objects.recognizer import ObjectRecognizer
from streamd.store.catalogue import Catalogue
from streamd.store.console_config import read_console_config
from streamd.store.exports import restore_people
from streamd.store.gallery import Gallery
from streamd.store.gallery_sync import BucketEntry
from streamd.store.indexing import load_index
from streamd.store.journal import JournalWriter
from streamd.store.journal_reader import Filter, History
from streamd.store.retention import Retention, as_last_run
from streamd.store.snapshots import Snapshots
from tests.store.folders import DAY, FORMAT_1, execute, released_folder
from tests.store.test_sharing import sync

NAME = "Eileen Collins"
FACES = "SELECT id, role, origin, added, expires, box, jpeg FROM faces ORDER BY id"


def origins(gallery):
    return {
        person.name: [
            sorted(face.origin for face in gallery.faces(person.name, role)) for role in ("photo", "impostor")
        ]
        for person in gallery.people()
    }


EXPECTED = {NAME: [["mirrored.png", "portrait.png"], ["grace.png"]]}


def test_the_folder_opens_whole():
    released_folder()
    faces = execute("gallery.sqlite", FACES)
    assert origins(Gallery()) == EXPECTED
    assert execute("gallery.sqlite", FACES) == faces and len(Gallery().faces(None, "unknown")) == 1
    assert len(load_index(Gallery(), Embedder("builtin")).photos) == 2

    JournalWriter().prune(time.time(), Retention.of(Config()).events)
    tracks = History().tracks(Filter(), 9)
    assert [(track.name, track.status) for track in tracks] == [("tin", "known"), (None, "unknown"), (NAME, "known")]
    assert len(History().after(0, 99)[0]) == 13
    assert all(Snapshots().of(track.track).crop() for track in tracks)

    (tin,) = Catalogue().objects()
    found = ObjectRecognizer(Catalogue().models()).find(from_jpeg(Catalogue().pictures(tin.id)[0]))[0]
    assert [each.object for each in found] == [tin.id]
    edits = read_console_config()
    assert edits.cameras["gate"].password == "secret" and list(edits.drawings["door"].zones) == ["porch"]
    assert (as_last_run(Config()).keep_events_days, Retention.of(Config()).snapshot_seconds) == (400, 90 * DAY)


def test_the_history_and_snapshots_of_a_merged_spelling_follow():
    released_folder()
    execute(
        "gallery.sqlite",
        "UPDATE people SET name = 'EILEEN COLLINS', lookup = 'EILEEN COLLINS' WHERE name != ?",
        (NAME,),
    )
    (track,) = History().tracks(Filter(name=NAME), 9)
    assert (track.name, track.person) == ("EILEEN COLLINS", Gallery().id_of(NAME))
    Gallery().remove(NAME, purge_events=True)
    assert Snapshots().of(track.track) is None and History().track(track.track) is None


def test_two_people_whose_names_differ_only_in_case_stay_two():
    released_folder()
    ((other,),) = execute("gallery.sqlite", "SELECT id FROM people WHERE name != ?", (NAME,))
    execute("gallery.sqlite", "DELETE FROM faces WHERE person = ?", (other,))
    execute("gallery.sqlite", "UPDATE faces SET role = 'photo', person = ? WHERE role = 'impostor'", (other,))
    assert origins(Gallery()) == {NAME: [["portrait.png"], []], f"eileen collins ({other})": [["grace.png"], []]}


def test_an_objects_history_follows_its_rename():
    released_folder()
    Catalogue().rename("tin", "Tea")
    assert [track.name for track in History().tracks(Filter(name="tea"), 9)] == ["Tea"]
    assert [event["name"] for event in History().search(Filter(name="Tea"))] == ["Tea", "Tea"]
    assert History().tracks(Filter(name="tin"), 9) == []
    Catalogue().remove("Tea")
    assert [track.name for track in History().tracks(Filter(name="tin"), 9)] == ["tin"]


def test_an_export_restores_and_is_not_changed(tmp_path):
    export = shutil.copy(FORMAT_1 / "export.sqlite", tmp_path / "export")
    assert [restore_people(Gallery(), export) for _ in range(2)] == [3, 0]
    assert origins(Gallery()) == EXPECTED
    assert export.read_bytes() == (FORMAT_1 / "export.sqlite").read_bytes()


@pytest.mark.parametrize("first", [0, 1])
def test_a_fleet_upgrades_without_removing_anyone(tmp_path, first):
    released_folder()
    stored = json.loads((FORMAT_1 / "bucket.json").read_text())
    execute("gallery.sqlite", "UPDATE shared SET revision = revision - 100")
    bucket = {key: BucketEntry(n - 100, False, base64.b64decode(stored[key])) for n, key in enumerate(stored, 1)}
    twin = Gallery(shutil.copy(data_dir() / "gallery.sqlite", tmp_path / "twin"))
    hosts = [Gallery(tmp_path / "new"), Gallery(), twin]
    sync(bucket, *hosts[first:], *hosts * 2)
    assert all(origins(host) == EXPECTED and not host.removed() for host in hosts)
