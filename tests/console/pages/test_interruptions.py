"""What the console does when the daemon or network goes away, or a dialog is left."""

import os
import signal
from contextlib import contextmanager

from playwright.sync_api import expect

from tests.console.pages.cameras import scene


@contextmanager
def frozen(pid):
    os.kill(pid, signal.SIGSTOP)
    try:
        yield
    finally:
        os.kill(pid, signal.SIGCONT)


def test_a_hung_daemon_or_a_cut_network_shows_and_the_page_recovers(user, daemon, cameras):
    page = user.page
    daemon.api("POST", "cameras", {"name": "door", "source": cameras.show("door", scene())})
    page.clock.install()
    user.open("cameras")

    def is_live():
        user.sees("Live ·")
        expect(page.get_by_text("Not live")).to_have_count(0)

    def is_not_live():
        user.sees("Not live: streamd does not answer")
        user.sees("Not live", page.locator(".view"))
        expect(page.locator(".dot.on")).to_have_count(0)

    is_live()
    # The page's clock moves only when told to, so the five seconds hold however loaded the host is.
    with frozen(daemon.child("console")):
        page.wait_for_timeout(200)  # Answers that were on their way arrive.
        page.clock.pause_at(page.evaluate("Date.now() / 1000") + 0.5)
        page.clock.run_for(4300)
        is_not_live()
    page.clock.resume()
    is_live()

    page.context.set_offline(True)
    is_not_live()
    user.look("offline")
    page.context.set_offline(False)
    is_live()


def test_dialogs_open_once_close_with_back_or_escape_and_report_a_late_result(user, daemon, sample):
    page = user.page
    user.open("objects")
    user.press("People")
    button = page.get_by_role("button", name="Add a person")
    button.evaluate("button => { button.click(); button.click(); }")
    expect(page.get_by_role("dialog")).to_have_count(1)
    page.go_back()
    user.sees_no_dialog()
    button.dblclick()
    expect(page.get_by_role("dialog")).to_have_count(1)
    page.keyboard.press("Escape")
    user.sees_no_dialog()
    expect(button).to_be_focused()

    held = []
    page.route("**/api/photos?*", lambda upload: held.append(upload))
    for photo, result in ((sample[1], "Add a person: That file is not a photo"), (sample[0], "Added 1 photo of Ada")):
        user.press("Add a person")
        user.fill(Name="Ada")
        user.field("Photos").set_input_files(photo)
        with page.expect_request("**/api/photos?*"):
            user.press("Enrol")
        user.submit("Close")
        held.pop().continue_()
        user.sees(result)

    page.go_back()  # The dialogs have left nothing in the history.
    user.sees("No objects yet")
