"""Editing a camera and its shapes, and asking why it misses faces."""

import re

import pytest
from playwright.sync_api import expect

from harness.support import NAME, wait_for
from tests.console.pages.cameras import LOGIN, scene

PORCH = [[0.6, 0.9], [1, 0.9], [1, 1], [0.6, 1]]
POSTER = [[0, 0], [0.3, 0], [0.3, 0.1]]


def only_camera(daemon):
    (camera,) = daemon.api("GET", "cameras")
    return camera


def assert_labels_are_within_the_picture(page):
    picture = page.locator(".view").last.bounding_box()
    labels = page.locator(".view").last.locator(".tag").all()
    assert labels
    for label in labels:
        box = label.bounding_box()
        for start, length in (("x", "width"), ("y", "height")):
            assert picture[start] - 1 <= box[start] <= picture[start] + picture[length] - box[length] + 1


def test_a_camera_is_edited_with_its_shapes_kept_and_its_password_held_back(user, daemon, cameras):
    username, password = LOGIN
    path = f"locked-{user.device}/stream1"
    small = cameras.show(f"locked-{user.device}/stream2", scene())
    source = cameras.show("locked-sub", scene())
    main = cameras.show(path, scene())
    daemon.api("POST", "cameras", {"name": "door", "source": source, "username": username, "password": password})
    daemon.api("PUT", "cameras/door/drawing", {"zones": {"porch": PORCH}})
    user.open("cameras/door")
    user.press("Edit")
    expect(user.field("Address")).to_have_value(source)
    expect(user.field("Password")).to_have_value("")
    user.look("edit-camera")

    daemon.api("PATCH", "cameras/door", {"max_fps": 4})
    user.press("Save")
    user.sees("changed elsewhere")
    user.page.keyboard.press("Escape")
    user.sees("Up to 4 frames a second")

    user.press("Edit")
    user.fill(Name="Back / door", Address=main)
    user.press("Test")
    user.sees("Password: type it again")
    assert path not in cameras.logins
    user.fill(Password=password)
    user.press("Save")
    user.sees("with no '/'")
    user.fill(**{"Name": "Back door", "Smallest face, px": "40", "Scans a second": "2"})
    user.press("Test")
    user.press("Use that substream")
    cameras.logins.clear()
    user.field("Rotation").select_option("180")
    user.field("Aspect").select_option("4:3")
    user.submit("Save")
    expect(user.page.get_by_role("heading", name="Back door")).to_be_visible()
    camera = only_camera(daemon)
    wanted = {"source": main, "substream": small, "rotate": 180, "aspect": "4:3"}
    wanted |= {"min_face": 40, "max_fps": 4, "search_fps": 2}
    assert wanted.items() <= camera["settings"].items() and camera["zones"] == {"porch": PORCH}
    wait_for(lambda: path in cameras.logins, 60)

    user.press("Remove")
    user.sees("1 zone and 0 masks go with it")
    user.submit("Remove")
    user.sees("No camera yet")


def test_shapes_are_drawn_moved_and_renamed_on_a_portrait_camera(user, daemon, cameras):
    page = user.page
    daemon.api("POST", "cameras", {"name": "hall", "source": cameras.show("hall", scene(size=(360, 640)))})
    user.open("cameras/hall")
    user.press("Draw a zone")
    canvas = page.locator(".canvas")
    expect(user.dialog.get_by_alt_text("The picture of hall")).to_be_visible()
    for control in (canvas, user.field("Name"), user.dialog.get_by_role("button", name="Remove corner")):
        expect(control).to_be_in_viewport(ratio=1)

    def press_picture(*places):
        size = canvas.bounding_box()
        for x, y in places:
            canvas.click(position={"x": x * size["width"], "y": y * size["height"]})

    user.fill(Name="<porch>")
    press_picture((0.01, 0.1), (0.01, 0.5))
    user.press("Save")
    user.sees("needs three corners")
    press_picture((0.01, 0.9))
    user.press("Save")
    user.sees("The shape is empty")
    press_picture((0.8, 0.5))
    user.fill(Name="  ")
    user.press("Save")
    assert user.field("Name").evaluate("field => field.validity.patternMismatch")
    user.fill(Name="<porch>")
    daemon.api("PUT", "cameras/hall/drawing", {"masks": {"A poster with a long name": PORCH}})
    user.look("draw")
    user.submit("Save")
    expect(page.locator(".tag")).to_have_text(["<porch>", "A poster with a long name"])
    assert_labels_are_within_the_picture(page)

    user.press("Edit <porch>")
    corner = user.dialog.get_by_role("button", name="Corner 4")
    corner.hover()
    size = canvas.bounding_box()
    page.mouse.down()
    page.mouse.move(size["x"] + 0.5 * size["width"], size["y"] + 0.25 * size["height"])
    page.mouse.up()
    corner.press("ArrowDown")
    user.fill(Name="steps")
    user.submit("Save")
    ((name, corners),) = only_camera(daemon)["zones"].items()
    assert name == "steps" and len(corners) == 4 and corners[3] == pytest.approx([0.5, 0.275], abs=0.02)

    user.press("Edit steps")
    daemon.api("PUT", "cameras/hall/drawing", {"zones": {"steps": POSTER}})
    user.press("Save")
    user.sees("steps was changed elsewhere")
    user.submit("Cancel")
    assert only_camera(daemon)["zones"] == {"steps": POSTER}
    expect(page.locator(".tag")).to_have_count(1)
    user.press("Delete steps")
    user.submit("Delete")
    expect(page.locator(".tag")).to_have_count(0)


def test_a_missed_face_is_explained_and_the_cure_is_one_press_away(user, daemon, cameras, portraits):
    page = user.page
    source = cameras.show("porch", scene(portraits[0], 0.19))
    daemon.api("POST", "cameras", {"name": "porch", "source": source, "min_face": 200})
    user.open("cameras/porch")
    user.sees("Faces under 200 px are not looked for")
    user.sees("Live ·")
    user.press("Check a face now")
    user.sees(re.compile(r"Faces here are (1[6-9]|2[0-4]) px; naming needs \d+: use the camera's main stream"))
    user.press("Change the address")
    expect(user.field("Address")).to_be_focused()
    user.submit("Cancel")

    cameras.show("porch", scene(portraits[0], at=(0.82, 0.6)))
    wait_for(lambda: (daemon.api("GET", "cameras/porch/diagnosis/now") or {}).get("fix") == "min_face")
    user.press("Check a face now")
    user.sees("looks only for those of 200 px")
    page.get_by_role("button", name="Look for faces from").click()

    page.locator(".view").scroll_into_view_if_needed()
    page.get_by_role("button", name="Who is this?").click(force=True)  # It moves.
    user.fill(Name=NAME)
    user.submit("Enrol")
    expect(page.locator(".tag.named")).to_have_text(NAME)
    page.get_by_text("What each stage rejected").click()
    expect(page.get_by_role("cell", name="cascade")).to_be_visible()
    user.look("camera")
    user.open("cameras")
    expect(page.locator(".tag.named")).to_have_text(NAME)
    assert_labels_are_within_the_picture(page)
    user.look("cameras")

    page.get_by_role("button", name=NAME, exact=True).click(force=True)
    user.press("Wrong name")
    user.sees("It matched")
    user.look("correct-track")
    user.submit("Correct")
    expect(page.locator(".tag.nameless")).to_be_visible()
