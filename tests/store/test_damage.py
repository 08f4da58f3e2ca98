"""Failed and damaged files lose nothing, and are reported."""

import os
import resource
import signal

import numpy as np
import pytest

from harness.support import streamd
from streamd.config.paths import data_dir
from streamd.errors import ConfigError, GalleryError
from streamd.faces.embedder import Embedder
from streamd.service.ipc.control_client import ControlClient
from streamd.service.people.track_crops import find_track_crop, find_visit_picture
from streamd.store.console_config import ConsoleConfig, console_config_path
from streamd.store.exports import export_people, restore_people
from streamd.store.gallery import Gallery
from streamd.store.indexing import GalleryExtract, load_index
from streamd.store.journal_reader import Filter, History
from tests.store.folders import execute, noise_face, released_folder


def test_a_failed_export_leaves_no_file(tmp_path):
    def small_disk():
        signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
        resource.setrlimit(resource.RLIMIT_FSIZE, (9000, 9000))

    with pytest.raises(GalleryError, match="nothing to export"):
        export_people(Gallery(), tmp_path / "backup")
    Gallery().add("Ada", [noise_face(1)])
    environment = os.environ | {"PYTHONDONTWRITEBYTECODE": "1"}  # The limit would cut .pyc files short too.
    done = streamd("people", "export", tmp_path / "backup", status=1, preexec_fn=small_disk, env=environment)
    assert "File too large" in done.stderr
    Gallery().path.write_bytes(b"junk" * 999)
    with pytest.raises(GalleryError, match="move it away"):
        export_people(Gallery(), tmp_path / "backup")
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize("share", [0, 0.01, 0.5, 0.95])
def test_a_backup_that_is_cut_short_is_refused(tmp_path, share):
    source, backup = Gallery(tmp_path / "source"), tmp_path / "backup"
    source.add("Ada", [noise_face(seed) for seed in range(9)])
    export_people(source, backup)
    backup.write_bytes(backup.read_bytes()[: int(share * backup.stat().st_size)])
    with pytest.raises(GalleryError, match="backup"):
        restore_people(Gallery(), backup)
    assert Gallery().people() == []


@pytest.mark.parametrize("damage", ["jpeg = x''", "jpeg = x'ffd8'", "jpeg = 'text'", "box = '['", "box = '[0,0,0,0]'"])
def test_a_damaged_crop_is_left_out_and_named(damage):
    released_folder()
    execute("gallery.sqlite", "DELETE FROM vectors")
    execute("gallery.sqlite", f"UPDATE faces SET {damage} WHERE id = 1")
    embedder, reports = Embedder("builtin"), []
    remote = GalleryExtract.of(Gallery(), embedder.key).index(embedder, {}, reports.append)
    assert list(load_index(Gallery(), embedder, reports.append).photos) == list(remote.photos) == [3]
    assert len(reports) == 2 and all("face 1 " in report for report in reports)


@pytest.mark.parametrize("blob", [b"abc", b"\0" * 8, b"\xff" * 512])
def test_a_damaged_vector_is_made_again(blob):
    released_folder()
    embedder = Embedder("builtin")
    whole = load_index(Gallery(), embedder)
    execute("gallery.sqlite", "UPDATE vectors SET vector = ? WHERE face = 1", (blob,))
    assert np.allclose(load_index(Gallery(), embedder).vectors, whole.vectors, atol=1e-3)


def test_the_history_can_be_read_without_the_gallery_and_catalogue():
    released_folder()
    for name in ("gallery.sqlite", "catalogue.sqlite"):
        (data_dir() / name).write_bytes(b"junk" * 999)
    assert [track.name for track in History().tracks(Filter(), 9)] == ["tin", None, None]


def test_damaged_console_settings_are_not_written_over():
    released_folder()
    assert list(ConsoleConfig.read().cameras) == ["gate"]
    console_config_path().write_bytes(b"\xff{")
    assert list(ConsoleConfig.read().cameras) == ["gate"]
    with pytest.raises(ConfigError, match="repair it"):
        ConsoleConfig().write()
    assert console_config_path().read_bytes() == b"\xff{"


def test_a_restored_namesake_is_merged_only_if_the_face_is_the_same(tmp_path):
    released_folder()
    export_people(Gallery(), tmp_path / "backup")
    (photo, _), (other,) = Gallery().faces("Eileen Collins"), Gallery().faces("Eileen Collins", "impostor")
    for face, people in ((photo, 1), (other, 2)):
        gallery = Gallery(tmp_path / str(people))
        gallery.add("Eileen Collins", [face])
        restore_people(gallery, tmp_path / "backup")
        assert len(gallery.people()) == people


def test_damaged_snapshots_hold_up_no_removal_and_are_named():
    released_folder()
    (data_dir() / "snapshots.sqlite").write_bytes(b"junk" * 999)
    Gallery().remove_photo("Eileen Collins", 1)
    with pytest.raises(GalleryError, match=r"was removed, but snapshots of them may remain.*Delete the damaged one"):
        Gallery().remove("Eileen Collins")
    assert Gallery().people() == []


def test_a_damaged_file_holds_no_picture_and_so_holds_up_no_message():
    data_dir().mkdir()
    for name in ("snapshots.sqlite", "gallery.sqlite"):
        (data_dir() / name).write_bytes(b"junk" * 999)
    control = ControlClient()
    assert find_track_crop("a-track", control) is None
    assert [find_visit_picture("a-visit", kind, control) for kind in ("scene", "face")] == [None, None]
