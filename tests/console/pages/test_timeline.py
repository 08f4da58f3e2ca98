"""The timeline of visits."""

import csv
import re
import time
from datetime import datetime

import cv2
from playwright.sync_api import expect

from harness.support import NAME
from tests.console.pages.cameras import scene
from tests.store.folders import DAY
from tests.store.visits import Recording, enrol, visit_event


def test_filters_live_in_the_address_and_older_visits_stay_live(user, daemon):
    page = user.page
    camera = f"gate & {user.device}"
    earlier = datetime.fromtimestamp(time.time() - 3 * DAY).replace(hour=12)
    person = enrol(NAME, 1)
    recording = Recording()
    story = [
        visit_event("start", f"{user.device}-{number}", None, cameras=[camera], started=earlier.timestamp() + number)
        for number in range(55)
    ]
    ends = [visit_event("end", start.visit, None, cameras=[camera], started=start.started) for start in story]
    recording.write(*story, *ends, at=earlier.timestamp() + 60)
    recording.visit(f"{user.device}-known", person, cameras=[camera], zones=["porch"])
    rows = page.get_by_role("listitem")

    user.open(f"visits?camera={camera.replace('&', '%26')}")
    expect(rows).to_have_count(50)
    user.press("Show older")
    expect(rows).to_have_count(56)
    recording.visit(f"{user.device}-new", cameras=[camera], status="unclear")
    expect(rows.first).to_contain_text("Not recognised")
    daemon.api("POST", f"visits/{user.device}-0/name", {"name": NAME})
    expect(rows.last).to_contain_text(NAME)
    expect(rows).to_have_count(57)

    user.field("Person").select_option(label=NAME)
    expect(rows).to_have_count(2)
    user.field("Day").fill(f"{earlier:%Y-%m-%d}")
    expect(rows).to_have_count(1)
    user.field("Status").select_option("known")
    page.wait_for_url(re.compile("status=known"))
    page.reload()
    expect(rows).to_have_count(1)
    expect(user.field("Camera")).to_have_value(camera)
    with page.expect_download() as saved:
        user.press("Save as CSV")
    with saved.value.path().open(encoding="utf-8-sig") as file:
        assert [row["visit"] for row in csv.DictReader(file)] == [f"{user.device}-0"]
    user.field("Status").select_option("unclear")
    user.sees("No visit matches")

    user.open(f"visits/{user.device}-new")
    user.sees("No picture was kept")


def test_a_stranger_is_found_by_photo_named_corrected_and_dismissed(user, daemon, cameras, portraits, tmp_path):
    page = user.page
    camera = f"door-{user.device}"
    daemon.api("PATCH", "settings", {"keep_snapshots_days": 1, "keep_unknown_hours": 1, "setup_done": True})
    daemon.api("POST", "cameras", {"name": camera, "source": cameras.show(camera, scene(portraits[1], 0.5))})
    user.open("people")
    visit = daemon.expect("visit.start", camera=camera, status="unknown")["visit"]
    cameras.show(camera, scene())

    user.sees("Seen 1 time", user.card("Strangers"))
    user.look("strangers")
    user.press("Dismiss")
    user.sees("Their visits stay")
    user.submit("Dismiss")
    expect(user.card("Strangers")).to_have_count(0)

    user.open(f"visits?camera={camera}")
    row = page.get_by_role("listitem")
    expect(row.locator("img").first).to_be_visible()
    user.look("timeline")
    cv2.imwrite(tmp_path / "wanted.png", portraits[1])
    user.press("Find by photo")
    user.field("Photo").set_input_files(tmp_path / "wanted.png")
    user.press("Search")
    expect(user.dialog.locator(f'a[href$="{visit}"]')).to_contain_text("a clear match")
    user.look("search")
    user.submit("Close")

    user.press("Name", row)
    user.fill(Name="Grace")
    user.look("name-visit")
    user.submit("Save")
    expect(row).to_contain_text("Grace")
    user.press("Correct", row)
    user.field("Who is it?").fill("Ada")
    user.submit("Save")
    expect(row).to_contain_text("Ada")
    user.press("Undo", row)
    expect(row).to_contain_text("Stranger")
    user.press("Dismiss", row)
    user.sees("No visit matches")
    user.press("Undo")
    expect(row).to_contain_text("Stranger")

    page.route("**/api/visits/*/scene", lambda request: request.abort())
    row.get_by_role("link").click()
    user.sees("The picture could not be loaded")
    page.unroute("**/api/visits/*/scene")
    expect(page.get_by_alt_text("What the camera saw")).to_be_visible()

    user.open(f"tracks?camera={camera}")
    user.sees("Stranger")
    user.look("tracks")
