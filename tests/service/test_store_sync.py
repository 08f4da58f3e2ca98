"""The hub's side of the store, without processes."""

import shutil

import numpy as np
import pytest
import zmq

from harness.support import free_port, wait_for
from streamd import events
from streamd.config.schema import Config
from streamd.faces.crops import FaceCrop
from streamd.pipeline.track_crop import TrackCrop
from streamd.service.hub.control_server import ControlServer
from streamd.service.hub.main import Hub
from streamd.service.hub.store_reader import Problems, StoreReader
from streamd.service.hub.store_sync import StoreSync
from streamd.service.hub.store_writer import MOST_WAITING, PendingFace, StoreWriter
from streamd.service.ipc import control_messages
from streamd.service.ipc.runtime_dir import private_folder
from streamd.service.publishing.clock import WallClock
from streamd.store.catalogue import Catalogue
from streamd.store.gallery import Gallery
from streamd.store.snapshots import Snapshots
from tests.store.folders import execute, noise_face, released_folder, vector_of

ADA, STRANGER = range(2)


def crop_of(who, track):
    crop = FaceCrop(np.zeros((40, 40, 3), np.uint8), np.array([5.0, 5, 30, 30]))
    return TrackCrop.of(track, crop, "e", vector_of(who, 1).astype(np.float32).tobytes())


def pending(track, who=STRANGER, person=None, seconds=None):
    return PendingFace(track=track, crop=crop_of(who, track), person=person, removed=frozenset(), seconds=seconds)


@pytest.fixture
def ada():
    Gallery().add("Ada", [noise_face(0)], vectors=("e", vector_of(ADA)[None]))
    return Gallery().id_of("Ada")


def test_a_full_queue_drops_no_deletion_and_a_failed_one_is_tried_again(tmp_path):
    Gallery().keep_unknown(noise_face(1, "resident"), 60, ("e", vector_of(ADA)))
    problems = Problems()
    writer = StoreWriter(problems)
    for number in range(MOST_WAITING + 1):
        writer.keep(pending(str(number)))
    writer.forget_sighting("resident")
    whole = Gallery().path.read_bytes()
    Gallery().path.write_bytes(b"junk" * 999)
    writer.write_some()
    assert len(problems.messages()) == 2 and Snapshots().of("0")
    Gallery().path.write_bytes(whole)
    writer.write_some()
    assert not Gallery().keeps_unknown() and "too slow" in "".join(problems.messages())


def test_a_face_that_waits_for_the_disk_is_not_stored_after_its_persons_removal(ada):
    writer = StoreWriter(Problems())
    for face in (pending("a", ADA, ada), pending("b", ADA), pending("c", ADA, seconds=60), pending("d", person="ben")):
        writer.keep(face)
    Gallery().remove("Ada")
    while writer.write_some():
        pass
    assert Snapshots().among(list("abcd")) == {"d"} and not Gallery().keeps_unknown()


def test_someone_who_is_removed_in_view_is_not_stored_as_a_stranger(ada):
    store = StoreSync(Config(keep_snapshots_days=1, keep_unknown_hours=1), WallClock())

    def arrive(track, who):
        store.observe(events.TrackStart(track, [0, 0, 9, 9], None), 0)
        store.crops.keep(crop_of(who, track))

    def leave_unknown(track):
        store.observe(events.Identity(track, "unknown", None, None), 0)
        store.observe(events.TrackEnd(track, "unknown", None, None, 1), 0)

    arrive("hers", ADA)
    store.observe(events.Identity("hers", "known", "Ada", ada), 0)
    Gallery().remove("Ada")
    assert wait_for(lambda: store.news(0)) == [(events.PersonRemoved(ada), None)]
    leave_unknown("hers")
    for track, who in (("hers again", ADA), ("a stranger's", STRANGER)):
        arrive(track, who)
        leave_unknown(track)
    wait_for(lambda: Snapshots().of("a stranger's"))
    store.close(is_journalled=True)
    store.thread.join()
    assert [face.origin for face in Gallery().faces(None, "unknown")] == ["a stranger's"]
    assert not Snapshots().among(["hers", "hers again"]) and store.crops.of("hers") is None
    assert not Gallery().state().announcements


def test_a_file_that_is_replaced_by_one_of_the_same_or_an_older_version_is_followed(tmp_path):
    released_folder()
    shutil.copy(Gallery().path, tmp_path / "old")
    reader = StoreReader(Problems())
    Gallery().add("Ben", [noise_face(1)])
    reader.poll()
    before = reader.people[0], reader.objects[0]
    (tmp_path / "old").replace(Gallery().path)
    execute(Catalogue().path.name, "UPDATE objects SET name = 'jar'")
    reader.poll()
    assert reader.people[0] > before[0] and list(reader.people[1].names.values()) == ["Eileen Collins"]
    assert reader.objects[0] > before[1] and list(reader.objects[1].values()) == ["jar"]


def test_the_hub_counts_bad_bytes_and_does_not_hide_its_own_bugs(monkeypatch):
    def bug(*_):
        raise ValueError("a bug")

    plan = control_messages.Plan(Config(publish=f"tcp://127.0.0.1:{free_port()}"))
    monkeypatch.setattr("streamd.service.hub.main.finish_sending", lambda: None)  # It would end the tests' own context.
    with private_folder() as runtime, zmq.Context.instance().socket(zmq.DEALER) as client:
        hub = Hub(runtime, plan)
        client.connect(runtime.control)
        client.send(b"\xc1 junk")
        wait_for(lambda: hub.turn() or hub.refusals.counts["control"])
        monkeypatch.setattr(ControlServer, "_status", bug)
        client.send(control_messages.encode(control_messages.AskStatus()))
        with pytest.raises(ValueError, match="a bug"):
            wait_for(hub.turn)
        hub.close()
