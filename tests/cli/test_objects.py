"""`streamd objects`, through the real command."""

import json

import cv2
import numpy as np

from harness.scenes import label, walk
from harness.support import streamd, write_video
from streamd.cli.objects import add
from streamd.objects.model import DETECTORS, POINT
from streamd.store.catalogue import Catalogue


def save(path, picture):
    path.parent.mkdir(parents=True, exist_ok=True)
    cv2.imwrite(str(path), picture)
    return path


def test_import_list_rename_remove(tmp_path):
    for name, seed in (("tea.v2.jpg", 0), ("box/front.png", 1), ("box/back.png", 2), ("twin.png", 0)):
        save(tmp_path / name, label(seed, 130, 150))
    save(tmp_path / "wall.png", np.full((200, 200, 3), 128, np.uint8))
    (tmp_path / "box/notes.txt").write_text("bought in May")
    done = streamd("objects", "import", tmp_path, status=1)
    assert done.stdout == "added 3 objects, 1 skipped\n"
    assert "wall.png: the photo has too little texture" in done.stderr and "notes.txt: not a photo" in done.stderr
    assert done.stderr.count("looks like") == 1
    streamd("objects", "rename", "box", "007")
    streamd("objects", "remove", "twin")
    listed = [json.loads(line) for line in streamd("objects", "list", "--json").stdout.splitlines()]
    assert [(one["name"], one["kind"], one["photos"]) for one in listed] == [
        ("007", "planar", 2),
        ("tea.v2", "planar", 1),
    ]
    assert "is flat" in streamd("objects", "export", "007", tmp_path / "x.ply", status=1).stderr


def test_a_missing_photo_stores_nothing(tmp_path):
    done = streamd("objects", "add", "tin", save(tmp_path / "a.png", label(0)), tmp_path / "b.png", status=1)
    assert done.stderr == f"streamd: {tmp_path / 'b.png'}: No such file or directory\n"
    assert Catalogue().objects() == []


def test_a_walk_around_video_exports_as_ply(tmp_path):
    video, ply = write_video(tmp_path / "walk.mp4", walk(range(20, 80, 15))), tmp_path / "cube.ply"
    assert streamd("objects", "add", "cube", video, "--3d").stdout == "added 4 photos of cube\n"
    streamd("objects", "export", "cube", ply)
    header, body = ply.read_bytes().split(b"end_header\n", 1)
    vertices, points = np.frombuffer(body, POINT), Catalogue().model("cube").point_array()
    assert f"element vertex {len(points)}\n".encode() in header
    assert (vertices["xyz"] == points["xyz"]).all() and (vertices["bgr"] == points["bgr"][:, ::-1]).all()
    assert "exists" in streamd("objects", "export", "cube", ply, status=1).stderr


def test_every_detector_is_offered():
    assert tuple(next(option for option in add.params if option.name == "keypoints").type.choices) == DETECTORS
