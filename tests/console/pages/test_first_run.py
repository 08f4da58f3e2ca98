"""From an empty installation to a notification, and signing in and out."""

import re

from playwright.sync_api import expect

from harness.receivers import Webhook
from harness.support import NAME, YUNET, shared, wait_for
from streamd.models.folder import KNOWN
from tests.console.pages.cameras import scene

CAMERA = "Front <i>door #1?"


def test_the_first_run_leads_to_a_notification_whose_link_opens_the_visit(user, daemon, cameras, sample, portraits):
    page = user.page
    user.open()
    user.sees("Welcome to streamd")
    user.look("setup")

    yunet = next(known for known in KNOWN if known.model == "yunet")
    if user.device == "desktop":
        cameras.show(f"mirror/{yunet.origin}/{yunet.name}", [shared(YUNET).read_bytes()])
        page.get_by_role("button", name="Fetch").click()
        user.sees("upload the file instead")  # The mirror lacks the other models.
        user.press("Close the message")
    else:
        user.press("Upload")
        user.field("Model files").set_input_files(sample[0])
        user.press("Upload")
        user.sees("That is not one of the models")
        user.look("upload-models")
        user.field("Model files").set_input_files(shared("models/FastestDet.onnx"))
        user.submit("Upload")
    user.sees("YuNet Installed" if user.device == "desktop" else "FastestDet Installed")

    user.press("Add a camera")
    user.fill(Name=CAMERA, Address="192.0.2.1/stream")
    user.press("Add")
    user.sees(re.compile("^Address: .*rtsp://"))
    user.fill(Address=cameras.show("first", scene()))
    user.press("Test")
    user.sees("640×360")
    user.look("add-camera")
    user.submit("Add")

    user.press("Add a person")
    user.fill(Name=NAME)
    user.field("Photos").set_input_files(sample[0])
    user.submit("Enrol")
    user.press("7 days")
    user.sees("Pictures are kept for 7 days")

    with Webhook() as phone:
        user.press("Add a notification")
        user.look("add-notification")
        user.field("Send to").select_option("webhook")
        user.field("Webhook address").fill(f"http://{phone.address}/")
        user.field("Anyone enrolled").check()
        user.press("Test")
        user.sees("The test message was sent")
        user.submit("Save")
        expect(page.get_by_text("Done", exact=True)).to_have_count(4)
        user.press("Finish")
        user.sees("Nobody", user.card("Here now"))

        cameras.show("first", scene(portraits[0]))
        user.sees(NAME, user.card("Here now"))
        user.look("here-now")
        message = wait_for(lambda: next((each for each in phone.messages if each.get("name") == NAME), None), 60)
    page.goto(message["link"])
    expect(page.get_by_role("heading", name=NAME)).to_be_visible()
    expect(page.get_by_alt_text("What the camera saw")).to_be_visible()
    user.sees(CAMERA)
    user.look("visit")
    if user.device == "phone":
        user.press(CAMERA)
        expect(page.locator("polygon.body").first).to_be_visible()  # The model that was uploaded is in use.


def test_signing_out_forgets_the_token_and_signing_in_returns_to_the_page(user, daemon):
    user.open("settings")
    user.press("Sign out")
    expect(user.field("Token")).to_be_visible()
    assert user.page.evaluate("localStorage.length") == 0
    user.fill(Token="wrong")
    user.press("Sign in")
    user.sees("That token was refused")
    user.look("sign-in")
    user.fill(Token=f" {daemon.token} ")
    user.press("Sign in")
    user.sees("What is kept")
