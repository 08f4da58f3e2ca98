"""Enrolling, correcting and removing people and objects."""

import cv2
import pytest
from playwright.sync_api import expect

from harness.scenes import label
from harness.support import NAME
from streamd.store.gallery import Gallery


@pytest.fixture(scope="module")
def with_bystander(tmp_path_factory, portraits):
    """A photo whose subject is plainly Eileen Collins, with a much smaller face on her right."""
    small = cv2.resize(portraits[1], None, fx=0.25, fy=0.25, interpolation=cv2.INTER_AREA)
    photo = portraits[0].copy()
    photo[: len(small), -small.shape[1] :] = small
    path = tmp_path_factory.mktemp("bystander") / "two.png"
    cv2.imwrite(path, photo)
    return path


def test_photos_and_marks_are_chosen_moved_and_deleted(user, daemon, with_bystander, portraits, tmp_path):
    page = user.page
    cv2.imwrite(tmp_path / "grace.png", portraits[1])
    user.open("people")
    expect(page.get_by_role("note")).to_contain_text("SFace would name far more")
    user.press("Add a person")
    user.fill(Name=NAME)
    user.field("Photos").set_input_files(with_bystander)
    user.press("Enrol")
    page.get_by_alt_text("Face 1").click()
    user.look("choose-face")
    user.submit("This one")

    user.press("Add a person")
    user.fill(Name=NAME.upper())
    user.field("Photos").set_input_files(tmp_path / "grace.png")
    user.press("Enrol")
    user.press("It is the same person")
    user.sees("This face is unlike the other photos")
    user.submit("Add anyway")
    expect(page.get_by_role("link", name="2 photos")).to_be_visible()
    user.look("people")

    gallery = Gallery()
    gallery.add(NAME, gallery.faces(NAME)[1:], "impostor")
    page.get_by_role("link", name=NAME).click()
    marks = user.card(f"Marked as not {NAME}")
    expect(marks).to_be_visible()
    user.look("person")
    user.press("Delete", user.card("2 photos").get_by_role("figure").last)
    user.sees("This cannot be undone")
    user.submit("Delete")
    user.press("Move", marks)
    user.fill(Name="Grace")
    user.submit("Move")
    user.press("Delete", marks)
    user.submit("Delete")
    expect(marks).to_have_count(0)
    user.press("Move", user.card("1 photo"))
    user.fill(Name="Grace")
    user.submit("Move")
    user.sees("Without a photo")

    user.press("Merge")
    user.dialog.get_by_role("combobox").select_option(label="Grace")
    user.look("merge")
    user.submit("Merge")
    user.press("Rename")
    user.fill(Name="Eileen")
    user.submit("Rename")
    assert [(person["name"], person["photos"]) for person in daemon.api("GET", "people")] == [("Eileen", 2)]
    expect(page.get_by_role("heading", name="Eileen", exact=True)).to_be_visible()
    user.press("Remove")
    user.sees("This erases their 2 photos")
    user.field("Erase their visits too").check()
    user.submit("Remove for good")
    user.sees("Nobody is enrolled")
    daemon.expect("person.removed", purged=True)


def test_an_object_is_added_renamed_and_removed(user, daemon, tmp_path):
    cv2.imwrite(tmp_path / "label.png", label(1))
    (tmp_path / "notes.jpg").write_text("no photo")
    user.open("objects")
    user.press("Add an object")
    user.fill(Name="Parcel")
    user.field("Photos").set_input_files([tmp_path / "notes.jpg", tmp_path / "label.png"])
    user.submit("Enrol")
    user.sees("Added 1 photo of Parcel")
    user.sees("notes.jpg: That file is not a photo")
    user.look("objects")
    user.page.get_by_role("button", name="Parcel").click()
    user.fill(Name=NAME)
    user.submit("Rename")
    user.page.get_by_role("button", name=NAME).click()
    user.press("Remove")
    user.submit("Remove for good")
    user.sees("No objects yet")
