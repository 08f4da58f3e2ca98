"""Models that released versions stored serve until they are built again."""

import sqlite3
from contextlib import closing

import msgspec

from harness.scenes import label, walk
from streamd.objects.enrolment import enrol_object
from streamd.objects.model import RECIPE
from streamd.objects.recognizer import ObjectRecognizer
from streamd.store import catalogue as catalogue_module
from streamd.store.catalogue import Catalogue


def as_recipe_1(blob):
    model = msgspec.msgpack.decode(blob)
    views = [{key: view[key] for key in view.keys() - {"outline", "photo", "chromas"}} for view in model["views"]]
    return msgspec.msgpack.encode(model | {"views": views, "recipe": 1})


def test_old_models_are_found_and_rebuilt_a_few_at_a_time(monkeypatch):
    catalogue = Catalogue()
    photos = {"a": [label(0)], "b": [label(1)], "cube": walk(range(20, 80, 15))}
    for name, pictures in photos.items():
        enrol_object(catalogue, name, pictures, "3d" if name == "cube" else "planar", compare=False)
    with closing(sqlite3.connect(catalogue.path)) as db, db:
        db.create_function("as_recipe_1", 1, as_recipe_1)
        db.execute("UPDATE models SET model = as_recipe_1(model)")
    monkeypatch.setattr(catalogue_module, "_PHOTOS_REBUILT_AT_ONCE", 1)

    for recipes in ([RECIPE, 1, 1], [RECIPE, RECIPE, 1]):
        models = catalogue.models()
        assert [model.recipe for model in models] == recipes
        recognizer = ObjectRecognizer(models)
        for name, pictures in photos.items():
            assert [found.object for found in recognizer.find(pictures[0])[0]] == [catalogue.entry(name).id]
    assert enrol_object(catalogue, "cube", photos["cube"], "3d", compare=False).added == 0
    assert catalogue.model("cube").recipe == RECIPE
