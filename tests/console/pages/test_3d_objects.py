"""Building a 3D model in the console."""

import cv2

from harness.scenes import walk
from harness.support import write_video


def test_a_model_is_built_from_photos_or_a_video(user, daemon, tmp_path):
    views = walk(range(20, 80, 15))
    files = [tmp_path / f"{number}.jpg" for number in range(len(views))]
    for file, view in zip(files, views, strict=True):
        # The page shrinks a photo of this size.
        cv2.imwrite(file, cv2.resize(cv2.copyMakeBorder(view, *[100] * 4, cv2.BORDER_REPLICATE), None, fx=3, fy=3))
    if user.device == "phone":
        files = [write_video(tmp_path / "walk.mp4", views)]
    (tmp_path / "notes.jpg").write_text("no photo")
    user.open("objects")
    user.press("Build a 3D model")
    user.fill(Name="Cube")
    user.field("Photos or a video").set_input_files([tmp_path / "notes.jpg", *files])
    user.press("Build")
    user.sees("notes.jpg:", user.dialog.get_by_role("alert"))
    user.look("build-3d")
    assert daemon.api("GET", "objects") == []
    user.field("Photos or a video").set_input_files(files)
    user.submit("Build")
    user.sees("Added 4 views of Cube")
    (cube,) = daemon.api("GET", "objects")
    assert (cube["name"], cube["kind"], cube["photos"]) == ("Cube", "3d", 4)
