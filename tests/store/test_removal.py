"""After a removal, no file holds the person's face, and everyone else's is still there."""

import subprocess
import sys

import cv2
import numpy as np
import pytest

from harness.support import program
from streamd.capture.frame import photo_frame
from streamd.config.paths import data_dir
from streamd.faces.crops import FaceCrop
from streamd.faces.embedder import Embedder
from streamd.pipeline.enrolment import Enroller
from streamd.store.faces import StoredFace
from streamd.store.gallery import Gallery
from streamd.store.journal_reader import Filter, History
from streamd.store.scrubbing import scrub
from streamd.store.snapshots import Snapshots
from tests.store.folders import everything, execute, is_on_disk, noise_face, released_folder, vector_of

ADA, BEN, STRANGER = range(3)


@pytest.fixture(scope="module")
def embedder():
    return Embedder("builtin")


@pytest.fixture(scope="module")
def view(portraits, embedder):
    """Gives one of the demo's two faces, each time in other bytes."""
    crops = [Enroller(embedder).portrait(photo_frame(portrait)).crop for portrait in portraits]
    rng = np.random.default_rng(0)

    def make(who, origin, blur=0):
        image = cv2.GaussianBlur(crops[who].image, (0, 0), blur) if blur else crops[who].image
        return StoredFace.of(
            FaceCrop(cv2.add(image, rng.integers(0, 9, image.shape, np.uint8)), crops[who].box), origin
        )

    return make


@pytest.mark.parametrize("photos", ["embedded", "never embedded", "of another recognizer", "deleted first"])
def test_every_kept_face_of_theirs_goes_and_no_other(view, embedder, photos):
    def vector(face):
        return embedder.key, embedder.embed([face.crop()])[0]

    gallery, snapshots, photo = Gallery(), Snapshots(), view(0, "ada.jpg")
    vectors = {"never embedded": None, "of another recognizer": ("other", vector_of(ADA)[None])}
    gallery.add("Ada Secret", [photo], vectors=vectors.get(photos, (embedder.key, vector(photo)[1][None])))
    gallery.add("Ben", [])
    kept = [[view(who, f"{who}-{number}") for number in range(4)] for who in (0, 1)]
    for sighting, mark, embedded, unembedded in kept:
        gallery.keep_unknown(sighting, 60, vector(sighting))
        gallery.add("Ben", [mark], "impostor")
        snapshots.keep(embedded, None, vector(embedded))
        snapshots.keep(unembedded, None, None)
    snapshots.keep(blurred := view(0, "blurred", blur=4), None, None)
    traces = [face.jpeg for face in (photo, blurred, *kept[0])] + [vector(kept[0][0])[1].tobytes()]
    assert all(map(is_on_disk, traces))
    if photos == "deleted first":
        gallery.remove_photo("Ada Secret", gallery.faces("Ada Secret")[0].id)
        assert not is_on_disk(photo.jpeg) and not is_on_disk(vector(photo)[1].tobytes())
    gallery.remove("ada secret")
    assert not any(map(is_on_disk, traces)) and b"ecret" not in everything()
    assert all(is_on_disk(face.jpeg) for face in kept[1])


def test_someone_without_photos_takes_only_their_own_snapshots_along():
    gallery, snapshots = Gallery(), Snapshots()
    gallery.add("Ada", [])
    gallery.keep_unknown(noise_face(1, "stranger"), 60, ("e", vector_of(STRANGER)))
    gallery.remove("Ada")
    gallery.add("Ada", [])
    snapshots.keep(noise_face(2, "named"), gallery.id_of("Ada"), ("e", vector_of(ADA)))
    snapshots.keep(noise_face(3, "nameless"), None, ("e", vector_of(ADA, 1)))
    gallery.keep_unknown(noise_face(4, "once named"), 60, ("e", vector_of(BEN)), resembles=gallery.id_of("Ada"))
    gallery.remove("Ada")
    assert [is_on_disk(noise_face(seed).jpeg) for seed in (1, 2, 3, 4)] == [True, False, False, False]


def test_scrubbing_erases_the_copies_that_sqlite_leaves_of_moved_rows():
    rng = np.random.default_rng(0)
    data_dir().mkdir()
    rows = {int(key): rng.bytes(int(rng.integers(40, 900))) for key in rng.permutation(600)}
    doomed = list(rows)[::2]
    with Gallery().transaction(write=True) as db:
        db.execute("CREATE TABLE t (id INTEGER PRIMARY KEY, secret BLOB UNIQUE)")
        db.executemany("INSERT INTO t VALUES (?, ?)", rows.items())
        db.executemany("DELETE FROM t WHERE id = ?", [(key,) for key in doomed])

    def left():
        stored = everything()
        return sum(rows[key][:16] in stored or rows[key][-16:] in stored for key in doomed)

    assert left() > 0
    scrub(Gallery().path)
    assert left() == 0 and execute("gallery.sqlite", "PRAGMA integrity_check") == [("ok",)]
    assert dict(execute("gallery.sqlite", "SELECT * FROM t")) == {key: rows[key] for key in list(rows)[1::2]}


def test_purging_erases_their_tracks_and_leaves_no_gap_in_the_offsets():
    released_folder()
    before = History().after(0, 99)[0]
    (track,) = History().tracks(Filter(name="Eileen Collins"), 9)
    Gallery().remove("Eileen Collins", purge_events=True)
    after = History().after(0, 99)[0]
    assert [event["offset"] for event in after] == [event["offset"] for event in before]
    for old, new in zip(before, after, strict=True):
        assert new["type"] == "track.erased" if old.get("track") == track.track else new == old
    assert len(list(History().search(Filter()))) == len(before) - 3
    assert f'"{track.track}"'.encode() not in everything()


@pytest.mark.parametrize("free", [0, 60_000])
def test_removal_on_a_full_disk_with_no_room_in_tmp(tmp_path, free):
    """On real file systems of a fixed size, in a mount namespace of the test's own."""
    gallery, snapshots = Gallery(), Snapshots()
    gallery.add("Ada", [noise_face(seed) for seed in range(20)], vectors=("e", np.array([vector_of(ADA)] * 20)))
    gallery.add("Ben", [noise_face(20)], vectors=("e", vector_of(BEN)[None]))
    for seed in range(100, 160):
        who = seed % 2
        snapshots.keep(noise_face(seed, str(seed), 60_000), None, ("e", vector_of(who, seed)))
    unshare = [program("unshare"), "--user", "--map-root-user", "--mount"]
    if subprocess.run([*unshare, "true"], check=False).returncode:
        pytest.skip("needs user namespaces")
    disk, small, result = (tmp_path / name for name in ("disk", "small", "result"))
    script = f"""mkdir {disk} {small} && mount -t tmpfs -o size=6m none {disk} && mount -t tmpfs -o size=4k none {small}
        cp {data_dir()}/* {disk}; cat /dev/zero > {disk}/filler; truncate -s -{free} {disk}/filler
        STREAMD_DATA_DIR={disk} TMPDIR={small} SQLITE_TMPDIR={small} {sys.executable} -m streamd people remove Ada &&
        cp -r {disk} {result}"""
    done = subprocess.run([*unshare, "sh", "-c", script], capture_output=True, text=True, stdin=subprocess.DEVNULL)
    assert done.returncode == 0 and "No space left" in done.stderr, done.stderr
    (result / "filler").unlink()
    assert [person.name for person in Gallery(result / "gallery.sqlite").people()] == ["Ben"]
    assert not any(is_on_disk(noise_face(seed).jpeg, result) for seed in (0, 9, 19))
    assert [is_on_disk(noise_face(seed, size=60_000).jpeg, result) for seed in range(100, 110)] == [False, True] * 5
