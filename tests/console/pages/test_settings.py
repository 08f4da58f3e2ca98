"""The page of settings."""

import zipfile

from playwright.sync_api import expect

from harness.peers import Server
from harness.receivers import Webhook
from harness.support import free_port, program, wait_for
from tests.console.pages.cameras import scene


def test_retention_notifications_mqtt_and_backup(user, daemon):
    page = user.page
    user.open("settings")
    user.press("Change", user.card("What is kept"))
    user.fill(**{"Visits, in days": "20", "Pictures of visits, in days": "3"})
    user.press("Save")
    user.sees("Visits: all older than 20 days")
    user.submit("Erase")
    expect(user.card("What is kept")).to_contain_text("20 days")
    assert daemon.api("GET", "visits")["snapshots"]

    with Webhook() as ntfy:
        user.press("Add a notification")
        topic = user.field("Topic").input_value()
        user.fill(Server=f"http://{ntfy.address}/")
        user.field("Send the picture too").uncheck()
        page.get_by_text("People, objects, places and hours").click()
        user.field("Only at these hours").fill("late")
        user.press("Save")
        expect(user.dialog.get_by_role("alert")).to_contain_text("Only at these hours: ")
        user.field("Only at these hours").fill("22:00-06:00")
        user.submit("Save")
        user.press("Edit")
        user.field("Anyone not recognised").check()
        user.submit("Save")
        user.sees("ntfy · Strangers, Anyone not recognised · 22:00-06:00")
        user.press("Test")
        user.sees("Sent a test message")
        assert [message["topic"] for message in ntfy.messages] == [topic] and topic not in page.content()
        ntfy.status = 403
        user.press("Test")
        user.sees("The test message was not sent")
        user.press("Close the message")

    port = free_port()
    with Server(port, program("mosquitto"), "-p", port):
        user.press("Connect")
        user.fill(Host="mqtt://broker", Port=str(port))
        user.press("Save")
        user.sees("Host: give only the broker's name")
        user.fill(Host="127.0.0.1", Username="home", Password="hunter2")
        user.look("mqtt")
        user.submit("Save")
        wait_for(lambda: "mqtt" in daemon.children())
        user.sees(f"127.0.0.1, port {port}")
        user.look("settings")
        user.press("Disconnect")
        user.submit("Disconnect")

    with page.expect_download() as saved:
        user.press("Download a backup")
    assert zipfile.is_zipfile(saved.value.path())


def test_what_the_config_file_sets_is_shown_and_locked(user, configure, cameras):
    configure(
        f"keep_events_days = 45\nmqtt = {{host = '127.0.0.1', port = {free_port()}}}\n"
        f"notify = [{{name = 'Office', webhook = '{cameras.url('hook')}', status = 'known'}}]\n"
        f"[cameras.yard]\nsource = '{cameras.show('yard', scene())}'\nzones.gate = [[0, 0], [1, 0], [1, 1]]"
    )
    user.open("settings")
    for title, shown in (("What is kept", "45 days"), ("MQTT", "127.0.0.1"), ("Notifications", "Office")):
        user.sees(shown, user.card(title))
        user.sees("Set in the config file", user.card(title))
    expect(user.card("MQTT").get_by_role("button")).to_have_count(0)
    user.look("settings-locked")
    user.press("Change", user.card("What is kept"))
    expect(user.field("Visits, in days")).to_be_disabled()
    user.submit("Cancel")
    user.open("cameras/yard")
    for title in ("Camera settings", "Zones and masks"):
        user.sees("Set in the config file", user.card(title))
    expect(user.page.get_by_role("button", name="Edit")).to_have_count(0)
