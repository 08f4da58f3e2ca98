"""The user's own ids: who a name selects, and galleries from before there were any."""

import base64
import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from streamd.errors import GalleryError
from streamd.store.exports import export_people, restore_people
from streamd.store.gallery import Gallery
from streamd.store.gallery_sync import BucketEntry, GallerySync
from streamd.store.names import selected
from tests.store.folders import is_on_disk
from tests.store.test_sharing import add_with_id, by_label, face, sync

RELEASED = Path(__file__).with_name("gallery2")


def test_a_shared_name_selects_nobody():
    gallery = Gallery()
    gallery.add("John Smith", [face(1)])
    add_with_id(gallery, "john smith", "007", 2)
    plain, numbered = gallery.people()
    assert (plain.label, numbered.label) == (f"John Smith ({plain.id})", "john smith (007)")
    for change in (
        lambda name: gallery.add(name, [face(3)]),
        lambda name: gallery.rename(name, "Jack"),
        lambda name: gallery.move_photo("007", gallery.faces("007")[0].id, name),
        lambda name: gallery.merge("007", name),
        gallery.remove,
    ):
        with pytest.raises(GalleryError, match=r'2 people are called .* or "john smith \(007\)"'):
            change("John Smith")
    assert gallery.people() == [plain, numbered]
    assert [gallery.find(text) for text in ("JOHN SMITH (007)", "007", "7", "Jack (007)")] == [numbered.id] * 2 + [
        None
    ] * 2
    with pytest.raises(GalleryError, match="has the id 007 already"):
        gallery.set_external_id(plain.label, "007")
    with pytest.raises(GalleryError, match="rename one of them"):
        gallery.set_external_id("007", None)
    gallery.merge(plain.label, "007")
    assert by_label(gallery) == {"John Smith": ("007", ["1", "2"])}


@given(
    st.lists(st.tuples(st.sampled_from(["A", "a", "A (1)", "1", "x" * 200]), st.sampled_from(["", "1", "A", ") ("])))
)
def test_each_label_selects_its_own_person(tmp_path_factory, rows):
    gallery = Gallery(tmp_path_factory.mktemp("labels") / "gallery")
    for name, external_id in rows[:6]:
        if external_id and not gallery.with_external_id(external_id):
            gallery.add_person(name, external_id)
        elif not gallery.namesakes(name):
            gallery.add(name, [])
    state = gallery.state()
    for person in gallery.people():
        assert gallery.label(person.id) == person.label and gallery.find(person.label) == person.id
        assert selected(person.label, state.names, state.external_ids) == [person.id]


def test_an_export_keeps_the_ids(tmp_path):
    gallery = Gallery()
    add_with_id(gallery, "John", "1", 1)
    add_with_id(gallery, "John", "2", 2)
    export_people(gallery, tmp_path / "export")
    elsewhere = Gallery(tmp_path / "elsewhere")
    restore_people(elsewhere, tmp_path / "export")
    assert elsewhere.people() == gallery.people()


def test_the_gallery_export_and_bucket_of_0_3_0_open_whole(tmp_path):
    values = json.loads((RELEASED / "bucket.json").read_text())
    bucket = {
        key: BucketEntry(revision=revision, gone=False, value=base64.b64decode(value))
        for revision, (key, value) in enumerate(values.items(), 1)
    }
    upgraded = Gallery(Path(shutil.copy(RELEASED / "gallery.sqlite", tmp_path)))
    restored = Gallery(tmp_path / "restored")
    joined = Gallery(tmp_path / "joined")
    restore_people(restored, RELEASED / "export.sqlite")
    sync(bucket, joined)
    assert not GallerySync(upgraded).local_changes(bucket)
    for gallery in (upgraded, restored, joined):
        assert by_label(gallery) == {"Ben": (None, ["3"]), "Zoë": (None, ["1", "2"])}
        assert [mark.origin for mark in gallery.faces("Ben", "impostor")] == ["4"]
        assert gallery.people() == upgraded.people()
    assert list(upgraded.state().former.values()) == [upgraded.id_of("Zoë")]
    upgraded.add_person("Ben", "2")
    assert len(upgraded.namesakes("ben")) == 2


def test_a_name_with_a_curly_apostrophe_from_0_3_0_is_found_by_either(tmp_path):
    gallery = Gallery(Path(shutil.copy(RELEASED / "gallery.sqlite", tmp_path)))
    with closing(sqlite3.connect(gallery.path)) as db, db:
        db.execute("UPDATE people SET name = 'O’Neil', lookup = 'o’neil' WHERE name = 'Ben'")
    assert gallery.id_of("O'Neil") == gallery.id_of("O’Neil") and by_label(gallery)["O’Neil"] == (None, ["3"])


def test_an_id_is_erased_with_its_person():
    external_id = "staff-0123456789-abcdefghijklmnopqrstuvwxyz"
    add_with_id(Gallery(), "John", external_id, 1)
    assert is_on_disk(external_id.encode())
    Gallery().remove("John")
    assert not is_on_disk(external_id.encode())


def test_an_id_does_not_let_a_person_share_a_name_with_a_pet(tmp_path):
    people = Gallery()
    pets = Gallery(pets=True)
    pets.add("Max", [])
    people.add_person("Ada", "7")
    people.set_external_id("Max", "chip-1")
    for change, kind in [
        (lambda: people.add_person("max", "8"), "pet"),
        (lambda: people.rename("Ada", "Max"), "pet"),
        (lambda: people.rename("Max", "Ada"), "person"),
    ]:
        with pytest.raises(GalleryError, match=f"name of a {kind}"):
            change()
    elsewhere = Gallery(tmp_path / "elsewhere.sqlite")
    elsewhere.add_person("Max", "8")
    export_people(elsewhere, tmp_path / "export")
    restore_people(people, tmp_path / "export")
    assert len(people.everyone()) == 3 and people.find("Max") == pets.people()[0].id
