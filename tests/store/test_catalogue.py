import sqlite3
import subprocess
import sys
from contextlib import closing

import numpy as np
import pytest
from msgspec.structs import replace

from harness.scenes import label
from streamd.errors import CatalogueError, ModelError, ObjectEnrolmentError, UnfitPictureError, UnlikeError
from streamd.objects.enrolment import enrol_object
from streamd.objects.model import ObjectModel
from streamd.objects.pictures import from_jpeg
from streamd.objects.recognizer import ObjectRecognizer
from streamd.store.catalogue import Catalogue
from streamd.store.gallery import Gallery


def small(seed):
    return label(seed, 130, 150)


@pytest.fixture
def catalogue():
    catalogue = Catalogue()
    enrol_object(catalogue, "Café", [small(0)])
    return catalogue


def execute(catalogue, *statement):
    with closing(sqlite3.connect(catalogue.path)) as db, db:
        db.execute(*statement)


def test_reading_creates_nothing():
    catalogue = Catalogue()
    assert (catalogue.version(), catalogue.objects(), catalogue.models(), catalogue.picture("x")) == (0, [], [], None)
    assert not catalogue.path.exists()


def test_more_photos_rename_and_remove(catalogue):
    (entry,) = catalogue.objects()
    again = enrol_object(catalogue, "Cafe\u0301", [small(0), small(1)])
    assert (again.object, again.added, again.warnings) == (replace(entry, photos=2), 1, [])
    assert enrol_object(catalogue, "Café", [small(1)]).added == 0
    assert [found.object for found in ObjectRecognizer(catalogue.models()).find(small(1))[0]] == [entry.id]
    catalogue.rename("Café", "tin")
    assert [(one.id, one.name) for one in catalogue.objects()] == [(entry.id, "tin")]
    assert from_jpeg(catalogue.picture(entry.id)).shape == (150, 130, 3)
    jpeg = catalogue.pictures(entry.id)[0]
    before = catalogue.version()
    catalogue.remove("tin")
    assert catalogue.version() > before and catalogue.models() == []
    assert jpeg[1000:1040] not in catalogue.path.read_bytes()


def test_another_object_is_not_added_to_a_name_unasked(catalogue):
    with pytest.raises(UnlikeError, match="unlike the photos of Café"):
        enrol_object(catalogue, "CAFÉ", [small(1)])
    assert enrol_object(catalogue, "café", [small(0)[10:]]).added == 1
    assert enrol_object(catalogue, "Café", [small(1)], force=True).added == 1
    assert [(entry.name, entry.photos) for entry in catalogue.objects()] == [("Café", 3)]


def test_a_near_duplicate_is_warned_of(catalogue):
    assert enrol_object(catalogue, "other", [small(1)]).warnings == []
    (warning,) = enrol_object(catalogue, "copy", [small(0)[10:]]).warnings
    assert warning.startswith("copy looks like Café")
    with pytest.raises(CatalogueError, match="already enrolled"):
        catalogue.rename("copy", "other")


def test_refusals_change_nothing(catalogue):
    before = catalogue.version()
    with pytest.raises(UnfitPictureError, match=r"picture 2 has too little texture.*photograph"):
        enrol_object(catalogue, "Café", [small(1), np.full((200, 200, 3), 99, np.uint8)])
    for pictures, kind, reason in (
        ([], "planar", "no picture"),
        ([small(1)[:9]], "planar", "too small"),
        ([small(1)] * 13, "planar", "at most 12"),
        ([small(1)] * 3, "3d", "enrolled as planar"),
    ):
        with pytest.raises(ObjectEnrolmentError, match=reason):
            enrol_object(catalogue, "Café", pictures, kind)
    with pytest.raises(CatalogueError, match="cannot be a name"):
        enrol_object(catalogue, "two\nlines", [small(1)])
    with pytest.raises(CatalogueError, match="changed meanwhile"):
        catalogue.add("Café", [b"not its picture"], catalogue.models()[0])
    with pytest.raises(CatalogueError, match="no object called tin"):
        catalogue.remove("tin")
    assert catalogue.version() == before


def test_models_are_remade_from_the_pictures(catalogue, caplog):
    (model,) = catalogue.models()
    for blob in (model.to_bytes()[:-9], replace(model, recipe=0).to_bytes()):
        with pytest.raises(ModelError):
            ObjectModel.from_bytes(blob)
        execute(catalogue, "UPDATE models SET model = ?", (blob,))
        assert catalogue.models() == [model]
    execute(catalogue, "UPDATE pictures SET jpeg = x'00'")
    assert catalogue.models() == [model]
    execute(catalogue, "DELETE FROM models")
    assert catalogue.models() == []
    assert "Café will not be recognised" in caplog.text


def test_other_files_are_refused(catalogue):
    Gallery().add("Ada", [])
    with pytest.raises(CatalogueError, match="not a streamd catalogue"):
        Catalogue(Gallery().path).objects()
    execute(catalogue, "PRAGMA user_version = 2")
    with pytest.raises(CatalogueError, match="newer streamd"):
        catalogue.objects()


def test_reading_needs_neither_numba_nor_scipy(catalogue):
    code = """import sys, streamd.objects.found, streamd.store.catalogue as c
own = c.Catalogue()
print(own.version() > 0, len(own.objects() + own.models()), {"numba", "scipy"} & {*sys.modules})"""
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "True 2 set()\n"
