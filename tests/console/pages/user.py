"""Someone at the console. STREAMD_SCREENSHOTS names a folder for a picture of each page that they look at."""

import os
import sys
import time
from pathlib import Path

from playwright.sync_api import expect

from harness.support import existing

expect.set_options(timeout=30_000)

DEVICES = {
    "phone": {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True},
    "desktop": {"viewport": {"width": 1240, "height": 800}},
}
_DOUBLE_TAP = 0.45
_SERIOUS_FAULTS = """async () => {
    const { violations } = await axe.run({ resultTypes: ["violations"] });
    const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
    return serious.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
}"""


class User:
    def __init__(self, page, device, daemon):
        self.page = page
        self.device = device
        self._home = f"http://{daemon.http}/"
        self._tapped = 0.0
        self.faults = []
        page.on("pageerror", self.faults.append)
        page.on("console", lambda line: "Content Security Policy" in line.text and self.faults.append(line.text))
        page.on("request", lambda sent: sent.url.startswith((self._home, "blob:", "data:")) or self.faults.append(sent))

    @property
    def dialog(self):
        return self.page.get_by_role("dialog").last

    def open(self, address=""):
        self.page.goto(f"{self._home}#/{address}")

    def press(self, name, within=None):
        """Press a button or link: in `within`, or else in the top dialog, or else on the page."""
        place = within or self._front()
        target = place.get_by_role("button", name=name, exact=True).or_(
            place.get_by_role("link", name=name, exact=True)
        )
        if self.device == "desktop":
            target.click()
            return
        time.sleep(max(self._tapped + _DOUBLE_TAP - time.monotonic(), 0))  # Two quick taps would count as one.
        target.tap()
        self._tapped = time.monotonic()

    def field(self, label):
        return self._front().get_by_label(label, exact=True)

    def fill(self, **values):
        for label, value in values.items():
            self.field(label).fill(value)

    def submit(self, name):
        """Press a dialog's button, and wait until no dialog is left."""
        self.press(name)
        self.sees_no_dialog()

    def sees(self, text, within=None):
        expect((within or self.page).get_by_text(text).first).to_be_visible()

    def sees_no_dialog(self):
        expect(self.page.get_by_role("dialog")).to_have_count(0)
        self.page.wait_for_function("() => history.state === null")

    def card(self, title):
        return self.page.get_by_role("region", name=title, exact=True)

    def look(self, name):
        """Check that nothing sticks out sideways, that a dialog's buttons are in sight, and that axe-core agrees."""
        page = self.page
        assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]
        in_dialog = page.get_by_role("dialog").count() > 0
        for button in self.dialog.locator(".actions button").all() if in_dialog else ():
            expect(button).to_be_in_viewport(ratio=1)
        if not page.evaluate("'axe' in window"):
            page.evaluate(existing(Path(sys.prefix, "node/node_modules/axe-core/axe.min.js"), "axe-core").read_text())
        assert page.evaluate(_SERIOUS_FAULTS) == []
        if folder := os.environ.get("STREAMD_SCREENSHOTS"):
            page.evaluate("scrollTo(0, 0)")
            page.wait_for_timeout(400)
            page.screenshot(path=f"{folder}/{name}-{self.device}.png", full_page=not in_dialog)

    def _front(self):
        return self.page.locator("body:not(:has(dialog)), dialog").last
