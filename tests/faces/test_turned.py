"""Two strangers are more alike if both are turned, so such a pair needs a higher score."""

from dataclasses import replace

import msgspec
import pytest

from harness.support import SFACE, analyze, of_type, shared, streamd
from streamd.faces.embedder import Embedder
from streamd.pipeline.enrolment import Enroller
from streamd.service.people.gallery_editor import GalleryEditor
from streamd.store.faces import StoredFace
from streamd.store.gallery import Gallery
from streamd.store.gallery_tables import comparable_faces
from streamd.store.indexing import GalleryExtract, load_index

ENROLLED = "data/pointing04/1704.jpg"
OWN = "data/pointing04/1797.jpg"
STRANGER = "data/pointing04/1890.jpg"
"""All three are turned by 45°."""


def crop_in(name, embedder):
    return Enroller(embedder).portraits(shared(name))[0].crop


def test_a_turned_stranger_does_not_get_the_name_of_a_turned_photo():
    streamd("models", "add", shared(SFACE))
    streamd("people", "add", "Ten", shared(ENROLLED))
    events = analyze(shared(OWN), shared(STRANGER), "--min-face", 24)
    assert [face["name"] for event in of_type(events, "detections") for face in event["faces"]] == ["Ten", None]

    embedder = Embedder("sface")
    stranger = embedder.cohort.locate(embedder.embed([crop_in(STRANGER, embedder)]))
    thresholds = embedder.calibration.thresholds(1e-3, 1, single_view=True)
    as_if_frontal = load_index(Gallery(), embedder).match(stranger, embedder.cohort, thresholds, is_small=True, yaw=0)
    assert as_if_frontal.reject_reason is None


def test_only_a_pair_of_turned_faces_needs_more():
    embedder = Embedder("builtin")
    crop = crop_in(ENROLLED, embedder)
    Gallery().add("Ten", [StoredFace.of(crop, "")])
    index = load_index(Gallery(), embedder)
    face = embedder.cohort.locate(embedder.embed([crop_in(OWN, embedder)]))
    thresholds = embedder.calibration.thresholds(1e-3, 1, single_view=True)

    def needed(yaw, photo_yaws):
        return replace(index, yaws=photo_yaws).match(face, embedder.cohort, thresholds, yaw=yaw).threshold

    assert needed(0, {1: 0}) == needed(70, {1: 10}) == needed(-10, {1: 45}) < needed(30, {1: 45}) < needed(45, {1: 45})
    assert needed(-45, {1: 45}) == needed(45, {1: 45}) == needed(45, {})


def test_a_photo_that_was_stored_without_its_yaw_gets_one_for_every_host():
    embedder = Embedder("builtin")
    crop = crop_in(ENROLLED, embedder)
    gallery = Gallery()
    gallery.add("Ten", [StoredFace.of(crop, "")], vectors=(embedder.key, embedder.embed([crop])))
    gallery.add("Eleven", [StoredFace.of(crop_in(STRANGER, embedder), "")])

    def remote_yaws(embedded):
        packed = msgspec.msgpack.encode(GalleryExtract.of(gallery, embedder.key))
        return msgspec.msgpack.decode(packed, type=GalleryExtract).index(embedder, embedded).yaws

    embedded = {}
    assert remote_yaws(embedded) == remote_yaws(embedded) == {2: pytest.approx(-45, abs=8)}
    yaws = load_index(gallery, embedder).yaws
    assert yaws == remote_yaws({}) == {1: pytest.approx(-45, abs=8), 2: pytest.approx(-45, abs=8)}
    with gallery.transaction() as db:
        assert [list(face.vectors) for face in comparable_faces(db, "true").values()] == [[embedder.key]] * 2


def test_naming_a_turned_face_does_not_name_a_turned_strangers_visit():
    streamd("models", "add", shared(SFACE))
    embedder = Embedder("sface")
    editor = GalleryEditor(embedder, control=None)
    face = StoredFace.of(crop_in(ENROLLED, embedder), "")
    editor.store("Ten", "photo", [face])
    visits = {name: embedder.embed([crop_in(name, embedder)])[0] for name in (OWN, STRANGER)}
    assert editor.same_person(editor.gallery.id_of("Ten"), [face], visits) == [OWN]
    as_if_frontal = embedder.same_person(embedder.embed([face.crop()]), visits[STRANGER][None], 2, yaws=[0])
    assert as_if_frontal.all()
