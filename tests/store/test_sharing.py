"""Galleries that meet in a dict, which stands for the bucket."""

from itertools import count

import msgspec
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from streamd.errors import GalleryError
from streamd.faces.crops import FaceCrop
from streamd.store.exports import export_people, restore_people
from streamd.store.faces import StoredFace
from streamd.store.gallery import Gallery
from streamd.store.gallery_sync import BucketEntry, GallerySync
from tests.store.folders import released_folder

serial = count(1)


def face(shade):
    return StoredFace.of(FaceCrop(np.full((40, 40, 3), 20 * shade, np.uint8), np.array([5.0, 5, 30, 30])), str(shade))


def sync(bucket, *galleries):
    for sharing in map(GallerySync, galleries):
        sharing.apply_remote(bucket, {key: bucket[key].value for key in sharing.missing_faces(bucket)})
        for key in sharing.local_changes(bucket):
            value = sharing.value(key)
            bucket[key] = BucketEntry(next(serial), value is None, value or b"")
            if value is not None:
                sharing.mark_synced(key, bucket[key].revision)


def content(gallery):
    return {person.name: sorted(f.origin for f in gallery.faces(person.name)) for person in gallery.people()}


@pytest.fixture
def hosts(tmp_path):
    bucket, a, b = {}, Gallery(tmp_path / "a"), Gallery(tmp_path / "b")
    a.add("Ada", [face(1)])
    a.add("Ben", [face(2)])
    sync(bucket, a, b)
    return bucket, a, b


def test_a_removal_wins_over_what_an_offline_host_did_meanwhile(hosts):
    bucket, a, b = hosts
    a.remove("Ada")
    b.add("Ada", [face(3)])
    b.rename("Ada", "Ada L.")
    sync(bucket, b, a, b)
    assert content(a) == content(b) == {"Ben": ["2"]}
    assert sum(not entry.gone for entry in bucket.values()) == 2


def test_swapped_names_stay_with_their_faces(hosts):
    bucket, a, b = hosts
    for old, new in (("Ada", "x"), ("Ben", "Ada"), ("x", "Ben")):
        a.rename(old, new)
    sync(bucket, a, b)
    assert content(b) == {"Ada": ["2"], "Ben": ["1"]}


def test_a_host_that_joins_adds_its_photos_to_the_person_of_that_name(hosts, tmp_path):
    bucket, a, _ = hosts
    late = Gallery(tmp_path / "late")
    late.add("Ada", [face(4)])
    sync(bucket, late, a)
    assert content(a) == content(late) == {"Ada": ["1", "4"], "Ben": ["2"]}


def test_a_lost_gallery_or_a_lost_bucket_removes_nobody(hosts):
    bucket, a, b = hosts
    a.path.unlink()
    sync(bucket, a, b)
    sync({}, b, a)
    assert content(a) == content(b) == {"Ada": ["1"], "Ben": ["2"]}


def test_a_backup_brings_a_removed_person_back(hosts, tmp_path):
    bucket, a, b = hosts
    export_people(a, tmp_path / "backup")
    a.remove("Ada")
    sync(bucket, a, b, a)
    restore_people(a, tmp_path / "backup")
    sync(bucket, a, b)
    assert content(b)["Ada"] == ["1"]


def test_a_merge_is_no_removal_on_other_hosts(hosts):
    bucket, a, b = hosts
    a.merge("Ada", "Ben")
    sync(bucket, a, b, a)
    assert content(a) == content(b) == {"Ada": ["1", "2"]}
    assert b.state().former == a.state().former and not b.removed()
    b.remove("Ada")
    sync(bucket, b, a)
    assert content(a) == {} and len(a.removed()) == 2


def test_opposite_merges_on_two_hosts_lose_no_face(hosts):
    bucket, a, b = hosts
    a.merge("Ada", "Ben")
    b.merge("Ben", "Ada")
    sync(bucket, *[a, b] * 3)
    assert content(a) == content(b) and {"1", "2"} == {origin for faces in content(a).values() for origin in faces}


@pytest.mark.parametrize("value", [b"", b"junk", msgspec.msgpack.encode({"format": 2})])
def test_an_unreadable_face_holds_up_nothing(hosts, value):
    bucket, a, b = hosts
    key = f"face.{a.id_of('Ben')}.photo.{'0' * 32}"
    bucket[key] = BucketEntry(next(serial), False, value)
    a.remove("Ada")
    b.add("Cy", [face(3)])
    sync(bucket, a, b, a)
    assert content(a) == content(b) == {"Ben": ["2"], "Cy": ["3"]}
    assert not bucket[key].gone  # A newer host may be able to read it.
    sharing = GallerySync(a)
    sharing.apply_remote(bucket, {key: value})
    assert key in sharing.problem(bucket) and sharing.missing_faces(bucket) == []


names = st.sampled_from(["Ada", "Ben", "Cy"])


@settings(max_examples=25)
@given(
    st.lists(
        st.tuples(
            st.integers(0, 2),
            st.sampled_from(["add", "add", "rename", "remove", "merge", "sync", "sync"]),
            names,
            names,
        ),
        max_size=14,
    )
)
def test_any_history_ends_in_agreement(tmp_path, steps):
    bucket, galleries = {}, [Gallery(tmp_path / str(next(serial))) for _ in range(3)]
    for number, (host, action, name, other) in enumerate(steps):
        gallery = galleries[host]
        arguments = {"add": (name, [face(number % 12)]), "rename": (name, other), "remove": (name,)}
        arguments["merge"] = name, other
        if action == "sync":
            sync(bucket, gallery)
        elif action == "add" or name in content(gallery):
            try:
                getattr(gallery, action)(*arguments[action])
            except GalleryError as error:
                assert "already" in str(error) or "nobody called" in str(error)
    sync(bucket, *galleries * 3)
    assert galleries[0].people() == galleries[1].people() == galleries[2].people()
    assert not any(GallerySync(gallery).local_changes(bucket) for gallery in galleries)


def add_with_id(gallery, name, external_id, shade):
    gallery.add("new", [face(shade)])
    gallery.set_external_id("new", external_id)
    gallery.rename("new", name)


def by_label(gallery):
    return {p.label: (p.external_id, sorted(f.origin for f in gallery.faces(p.label))) for p in gallery.people()}


def test_namesakes_with_ids_stay_apart_on_every_host(hosts, tmp_path):
    bucket, a, b = hosts
    add_with_id(a, "John", "1", 3)
    add_with_id(a, "John", "2", 4)
    add_with_id(b, "John", "2", 5)
    b.set_external_id("Ada", "9")
    sync(bucket, a, b, a)
    expected = {"Ada": ("9", ["1"]), "Ben": (None, ["2"]), "John (1)": ("1", ["3"]), "John (2)": ("2", ["4", "5"])}
    assert by_label(a) == by_label(b) == expected

    a.set_external_id("Ada", None)
    a.set_external_id("Ben", "9")
    a.remove("John (1)")
    sync(bucket, a, b, a)
    assert by_label(a) == by_label(b) == {"Ada": (None, ["1"]), "Ben": ("9", ["2"]), "John": ("2", ["4", "5"])}


def test_a_host_that_sees_each_change_at_once_renames_no_namesake(hosts):
    bucket, a, b = hosts

    def sync_key_by_key():
        sharing = GallerySync(a)
        for key in sharing.local_changes(bucket):
            value = sharing.value(key)
            bucket[key] = BucketEntry(next(serial), value is None, value or b"")
            if value is not None:
                sharing.mark_synced(key, bucket[key].revision)
            sync(bucket, b)
            assert {person.name for person in b.people()} == {"Ada", "Ben"}
        sync(bucket, a)

    add_with_id(a, "Ada", "1", 3)
    add_with_id(a, "Ada", "2", 4)
    sync_key_by_key()
    assert len(b.people()) == 4
    a.remove("1")
    sync_key_by_key()
    assert by_label(a) == by_label(b) and len(b.people()) == 3


def test_a_pet_is_not_merged_into_another_hosts_person_of_the_same_name(tmp_path):
    bucket = {}
    first = Gallery(tmp_path / "a/gallery.sqlite")
    second = Gallery(tmp_path / "b/gallery.sqlite", pets=True)
    first.add("Max", [face(1)])
    second.add("Max", [face(2)])
    sync(bucket, first, second, first)
    assert first.everyone() == second.everyone()
    assert [each.photos for each in first.everyone()] == [1, 1]


@pytest.mark.parametrize("external_id", [None, "7"])
def test_a_joining_hosts_namesake_is_merged_only_if_the_face_is_the_same(tmp_path, external_id):
    released_folder()
    photo, same = Gallery().faces("Eileen Collins")
    (other,) = Gallery().faces("Eileen Collins", "impostor")
    for own, expected in ((same, [2]), (other, [1, 1])):
        bucket = {}
        first = Gallery(tmp_path / f"first-{own.id}")
        late = Gallery(tmp_path / f"late-{own.id}")
        first.add("Ada", [face(1)])
        first.add("Jo", [photo])
        first.set_external_id("Jo", external_id)
        late.add("Jo", [own])
        sync(bucket, first)
        assert GallerySync(late).missing_faces(bucket)[0].startswith(f"face.{first.id_of('Jo')}.")
        sync(bucket, late, first)
        assert first.people() == late.people()
        assert [person.photos for person in first.people() if person.name != "Ada"] == expected
