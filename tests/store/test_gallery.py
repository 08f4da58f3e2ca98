import sqlite3
import stat
import subprocess
import sys
import time
import unicodedata
from contextlib import closing

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from streamd.errors import GalleryError
from streamd.store.exports import export_people, restore_people
from streamd.store.faces import StoredFace
from streamd.store.gallery import Gallery


def face(seed, origin="photo.jpg", added=None):
    return StoredFace(np.random.default_rng(seed).bytes(6000), "[0, 0, 9, 9]", origin, added or time.time())


def everything_in(gallery):
    return b"".join(path.read_bytes() for path in gallery.path.parent.iterdir())


def test_reading_creates_nothing_and_writing_is_private():
    gallery = Gallery()
    assert gallery.people() == [] and not gallery.path.parent.exists()
    gallery.add("Ada", [face(1)])
    assert [stat.S_IMODE(path.stat().st_mode) for path in (gallery.path, gallery.path.parent)] == [0o600, 0o700]


@given(st.text(st.characters(exclude_categories=["Cc", "Cs"]), min_size=1, max_size=30).filter(str.strip))
def test_any_name_is_kept_as_typed_but_for_outer_spaces(tmp_path_factory, name):
    gallery = Gallery(tmp_path_factory.mktemp("g") / "g.sqlite")
    gallery.add(name, [face(1)])
    assert gallery.add(unicodedata.normalize("NFD", name), [face(1), face(2)]) == 1
    expected = [(unicodedata.normalize("NFC", name.strip()), 2)]
    assert [(person.name, person.photos) for person in gallery.people()] == expected
    gallery.rename(name, f" {name} ")
    assert [(person.name, person.photos) for person in gallery.people()] == expected


@pytest.mark.parametrize("name", ["", " ", "a\nb", "\x1b[31m", "x" * 201, "\udcff"])
def test_what_cannot_be_a_name_is_refused(name):
    with pytest.raises(GalleryError, match="cannot be a name"):
        Gallery().add(name, [face(1)])


def test_removal_leaves_no_trace():
    gallery, vectors = (
        Gallery(),
        np.eye(64, dtype=np.float32) + np.random.default_rng(0).normal(0, 0.01, (64, 64)).astype(np.float32),
    )
    for number in range(60):
        gallery.add(f"Someone {number}", [face(number)], vectors=("e", vectors[[number]]))
        if number == 7:
            gallery.add("Zoë Secret", [face(100, "zoe-secret.jpg")], vectors=("e", vectors[[60]]))
    gallery.keep_unknown(face(101, "her"), 60, ("e", vectors[60]))
    gallery.keep_unknown(face(102, "a stranger"), 60, ("e", vectors[61]))
    traces = [
        b"Secret",
        b"zoe-secret",
        face(100).jpeg[:40],
        face(100).jpeg[-40:],
        face(101).jpeg[-40:],
        vectors[60].tobytes()[:40],
    ]
    assert all(trace in everything_in(gallery) for trace in traces)
    gallery.remove("Zoë Secret")
    assert not any(trace in everything_in(gallery) for trace in traces)
    assert len(gallery.people()) == 60
    assert [sighting.origin for sighting in gallery.faces(None, "unknown")] == ["a stranger"]


def test_sightings_expire():
    gallery, old = Gallery(), face(1, added=time.time() - 100)
    gallery.keep_unknown(old, 50, ("e", np.ones(4)))
    assert gallery.faces(None, "unknown") == []
    gallery.expire_unknown(time.time())
    assert old.jpeg[-40:] not in everything_in(gallery)


def test_a_backup_restores_people_ids_and_corrections(tmp_path):
    gallery, backup, restored = Gallery(), tmp_path / "backup", Gallery(tmp_path / "restored")
    gallery.add("Ada", [face(1), face(2)])
    gallery.add("Ada", [face(3)], "impostor")
    gallery.keep_unknown(face(4), 60, ("e", np.ones(4)))
    assert export_people(gallery, backup) == 3
    assert (restore_people(restored, backup), restore_people(restored, backup)) == (3, 0)
    assert restored.people() == gallery.people()
    assert restored.faces("Ada", "impostor")[0].jpeg == face(3).jpeg


def test_a_kill_in_mid_write_loses_nothing_confirmed():
    writer = """
import itertools, os
from streamd.store.gallery import *
for n in itertools.count(len(Gallery().people())):
    Gallery().add(str(n), [StoredFace(os.urandom(900_000), "[]", "", 0) for _ in range(3)])
    print(n, flush=True)
"""
    confirmed = []
    for delay in (0.003, 0.011, 0.02):
        with subprocess.Popen([sys.executable, "-c", writer], stdout=subprocess.PIPE, text=True) as process:
            confirmed.append(process.stdout.readline().strip())
            time.sleep(delay)
            process.kill()
            confirmed += process.stdout.read().split()
        people = {person.name: person.photos for person in Gallery().people()}
        assert set(confirmed) <= set(people) and set(people.values()) == {3}


def test_foreign_and_newer_files_are_refused_untouched(tmp_path):
    gallery = Gallery()
    gallery.add("Ada", [face(1)])
    (tmp_path / "text").write_text("no database" * 99)
    for path, change in ((gallery.path, "PRAGMA user_version = 99"), (tmp_path / "other", "CREATE TABLE t (x)")):
        with closing(sqlite3.connect(path)) as db:
            db.execute(change)
    for path, cause in (
        (gallery.path, "newer"),
        (tmp_path / "other", "not a streamd gallery"),
        (tmp_path / "text", "not a database"),
    ):
        before = path.read_bytes()
        with pytest.raises(GalleryError, match=cause):
            Gallery(path).add("Ben", [face(2)])
        assert path.read_bytes() == before
