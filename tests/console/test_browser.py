"""The console in headless Chromium. STREAMD_SCREENSHOTS names a folder for pictures of each page."""

import os
from contextlib import contextmanager

import cv2
import numpy as np
import pytest
from playwright.sync_api import expect, sync_playwright

from harness.daemon import Daemon
from harness.peers import Rtsp
from harness.support import NAME, program, write_video
from streamd.config.paths import data_dir
from streamd.keys import new_token
from tests.store.folders import released_folder

CAMERA = "Front <i>door #1?"
PHONE, DESK = {"width": 375, "height": 740}, {"width": 1240, "height": 800}
expect.set_options(timeout=20_000)


@contextmanager
def browsing(daemon, signed_in=True):
    faults = []
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=program("chromium")).new_page(viewport=DESK)
        page.on("pageerror", lambda error: faults.append(error))
        page.on("console", lambda line: "Content Security Policy" in line.text and faults.append(line.text))
        page.on("request", lambda r: r.url.startswith((f"http://{daemon.http}/", "blob:", "data:")) or faults.append(r))
        page.goto(daemon.link if signed_in else f"http://{daemon.http}/")
        yield page
    assert not faults


def press(page, name):
    page.get_by_role("button", name=name, exact=True).last.click()


def look(page, name):
    for label, size in (("phone", PHONE), ("desk", DESK)):
        page.set_viewport_size(size)
        assert page.evaluate("document.documentElement.scrollWidth") <= size["width"]
        if folder := os.environ.get("STREAMD_SCREENSHOTS"):
            page.wait_for_timeout(600)
            page.screenshot(path=f"{folder}/{name}-{label}.png", full_page=True)


@pytest.fixture
def steady_clip(tmp_path, portraits):
    """Someone who stays in view, swaying a little."""
    scene = cv2.copyMakeBorder(cv2.resize(portraits[0], (400, 400)), 0, 0, 140, 140, cv2.BORDER_REFLECT_101)
    scene[:, :140] = scene[:, -140:] = 60
    frames = [scene[20:380, round(20 + 8 * np.sin(turn)) :][:, :640].copy() for turn in np.linspace(0, 2 * np.pi, 15)]
    return write_video(tmp_path / "steady.mp4", frames)


def test_the_whole_first_use(tmp_path, steady_clip):
    with Rtsp(tmp_path) as server, Daemon(tmp_path).until_ready() as daemon, browsing(daemon) as page:
        server.feed(steady_clip, "door")
        expect(page.get_by_text("No camera yet")).to_be_visible()
        look(page, "first")
        press(page, "Add a camera")
        page.get_by_label("Name", exact=True).fill(CAMERA)
        page.get_by_label("Address").fill(server.url("wrong"))
        press(page, "Test")
        expect(page.get_by_role("alert")).to_have_text("no stream at that path")
        page.get_by_label("Address").fill(server.url("door"))
        press(page, "Test")
        expect(page.get_by_text("h264, 640×360")).to_be_visible()
        look(page, "add")
        press(page, "Add")

        expect(page.get_by_text("Nobody is enrolled yet")).to_be_visible()
        expect(page.get_by_role("heading", name=CAMERA)).to_be_visible()
        page.get_by_role("button", name="Who is this?").click(force=True)  # it moves
        page.get_by_label("Name", exact=True).fill(NAME)
        look(page, "enrol")
        press(page, "Enrol")
        expect(page.locator(".box.named")).to_have_text(NAME)
        look(page, "cameras")

        page.get_by_role("link", name="Zones and funnel").click()
        expect(page.get_by_role("cell", name="cascade")).to_be_visible()
        expect(page.locator(".box")).to_be_visible()
        press(page, "Draw a zone")
        size = page.locator(".view").bounding_box()
        for x, y in ((0.25, 0.01), (0.75, 0.01), (0.75, 0.9), (0.25, 0.9)):
            page.locator(".view").click(position={"x": x * size["width"], "y": y * size["height"]})
        press(page, "Finish")
        page.get_by_label("Name", exact=True).fill("<porch>")
        press(page, "Save")
        expect(page.locator(".tag")).to_have_text("<porch>")
        daemon.expect("detections", where=lambda event: event["faces"][0]["zones"] == ["<porch>"])
        look(page, "camera")

        page.get_by_role("link", name="Events").click()
        expect(page.get_by_role("heading", name=NAME)).to_be_visible()
        look(page, "events")
        page.get_by_label("Status").select_option("unclear")
        expect(page.get_by_text("Nothing matches")).to_be_visible()

        page.get_by_role("link", name="People").click()
        expect(page.get_by_text("1 photo")).to_be_visible()
        look(page, "people")
        page.get_by_role("button", name=NAME).click()
        press(page, "Remove")
        press(page, "Remove for good")
        expect(page.get_by_role("heading", name="Nobody is enrolled")).to_be_visible()
        daemon.expect("person.removed")
    with Daemon(tmp_path).until_ready() as again:
        ((name, zones),) = [(camera["name"], camera["zones"]) for camera in again.api("GET", "cameras")]
        assert name == CAMERA and zones["<porch>"][0][1] == 0


def test_signing_in_and_choosing_among_faces(tmp_path, pair):
    token = new_token("console")
    with Daemon(tmp_path).until_ready() as daemon, browsing(daemon, signed_in=False) as page:
        for attempt in ("wrong", token):
            page.get_by_label("Token").fill(attempt)
            press(page, "Sign in")
            expect(
                page.get_by_text("That token was refused" if attempt == "wrong" else "No camera yet")
            ).to_be_visible()
        page.get_by_role("link", name="People").click()
        press(page, "Add a person")
        page.get_by_label("Name", exact=True).fill("Grace")
        page.get_by_label("Photos", exact=True).set_input_files(pair)
        press(page, "Enrol")
        page.get_by_alt_text("Face 1").click()
        look(page, "choose")
        press(page, "This one")
        expect(page.get_by_role("heading", name="Grace", exact=True)).to_be_visible()


def test_correcting_a_name_undoing_it_and_merging(tmp_path, portraits):
    released_folder()
    cv2.imwrite(str(tmp_path / "other.png"), portraits[1])
    (data_dir() / "console.json").unlink()
    with Daemon(tmp_path).until_ready() as daemon, browsing(daemon) as page:
        page.get_by_role("link", name="Events").click()
        press(page, "Review")
        press(page, "This is not Eileen Collins")
        expect(page.get_by_text("It matched portrait.png")).to_be_visible()
        page.get_by_label("Who is it?").fill(NAME)
        page.get_by_label("What about that photo?").select_option("move")
        look(page, "correct")
        press(page, "Correct")
        expect(page.get_by_text(f"Moved photo 1 from Eileen Collins to {NAME}.")).to_be_visible()
        look(page, "corrected")
        press(page, "Close")
        expect(page.get_by_role("heading", name=NAME)).to_be_visible()

        page.get_by_role("link", name="People").click()
        page.get_by_role("button", name="Eileen Collins").click()
        expect(page.get_by_role("button", name="Undo")).to_have_count(2)
        look(page, "person")
        press(page, "Undo")
        expect(page.get_by_role("button", name="Undo")).to_have_count(1)
        daemon.expect("track.corrected", name="Eileen Collins")
        press(page, "Merge")
        look(page, "merge")
        press(page, "Merge")
        expect(page.get_by_text("2 photos")).to_be_visible()
        daemon.expect("person.merged", name="Eileen Collins")

        press(page, "Add a person")
        page.get_by_label("Name", exact=True).fill("EILEEN COLLINS")
        page.get_by_label("Photos", exact=True).set_input_files(tmp_path / "other.png")
        press(page, "Enrol")
        expect(page.get_by_text("This face is unlike the other photos")).to_be_visible()
        look(page, "unlike")
        press(page, "Add anyway")
        expect(page.get_by_text("3 photos")).to_be_visible()

        page.get_by_role("button", name="Eileen Collins").click()
        press(page, "Remove")
        page.get_by_label("Their visits in the history").select_option("true")
        look(page, "remove")
        press(page, "Remove for good")
        daemon.expect("person.removed", purged=True)
        assert [track["status"] for track in daemon.api("GET", "tracks?kind=face")["tracks"]] == ["unknown"]
