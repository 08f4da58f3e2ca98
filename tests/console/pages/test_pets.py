"""Pets in the console."""

import shutil

import cv2
from msgspec.structs import replace
from playwright.sync_api import expect

from harness.support import FASTESTDET, pet_model, shared
from streamd.config.paths import model_dir
from tests.console.pages.cameras import scene
from tests.store.visits import Recording, visit_event


def test_a_pet_is_enrolled_given_a_visit_notified_about_and_removed(user, daemon, cameras):
    page = user.page
    user.open("people")
    user.press("Add a pet")
    user.sees("DINOv2 Not installed")
    user.look("pet-models")
    if user.device == "desktop":
        user.press("Upload")
        user.field("Model files").set_input_files([pet_model(), shared(FASTESTDET)])
        user.press("Upload")
        expect(page.get_by_text("DINOv2")).to_have_count(0, timeout=90_000)
    else:
        model_dir().mkdir(exist_ok=True)
        for model in (pet_model(), shared(FASTESTDET)):
            shutil.copy(model, model_dir())
    user.fill(Name="Rex")
    user.field("Photos").set_input_files(shared("data/dogs/07/1.jpg"))
    user.press("Enrol")
    expect(page.get_by_role("link", name="Rex")).to_be_visible(timeout=90_000)
    user.sees_no_dialog()
    user.look("pets")
    assert daemon.api("GET", "people") == []

    camera = f"lawn-{user.device}"
    story = [visit_event(step, camera, cameras=[camera], tracks=[f"{camera}-animal"]) for step in ("start", "end")]
    Recording().write(*(replace(event, kind="animal") for event in story))
    user.open(f"visits?camera={camera}")
    row = page.get_by_role("listitem")
    expect(row).to_contain_text("Unknown animal")
    user.press("Name")
    user.fill(Name="rex")
    user.sees("Rex is enrolled already")
    user.submit("Save")
    user.field("Person").select_option(label="Rex")
    expect(row).to_contain_text("Rex")

    if user.device == "desktop":  # Only the upload has put the body detector to use.
        source = cameras.show("lawn", scene(cv2.imread(shared("data/dogs/07/6.jpg")), 1))
        daemon.api("POST", "cameras", {"name": "lawn", "source": source})
        user.open("cameras")
        expect(page.locator(".tag.animal").first).to_be_visible(timeout=90_000)

    choices = {"people": ["Rex"], "animals": ["unknown"], "status": []}
    daemon.api("POST", "notifications", {"name": "Garden", "webhook": cameras.url("hook"), **choices})
    user.open("settings")
    user.press("Edit")
    user.submit("Save")
    assert choices.items() <= daemon.api("GET", "notifications")[0]["choices"].items()

    user.open("people")
    page.get_by_role("link", name="Rex").click()
    user.press("Remove")
    user.submit("Remove for good")
    assert daemon.api("GET", "pets") == []
