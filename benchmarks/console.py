"""How long the console's timeline takes to open in Chromium, by the wall clock."""

import statistics
import tempfile
import time
from contextlib import closing
from pathlib import Path

from playwright.sync_api import sync_playwright

from benchmarks.common import run
from harness.daemon import Daemon
from harness.support import program
from streamd import events
from streamd.store.gallery import Gallery
from streamd.store.journal import JournalWriter

VISITS = 200_000
_FIRST_ROW_PAINTED = """
    window.opened = new Promise((resolve) => {
        const painted = () => requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
        const observer = new MutationObserver(() => document.querySelector(".visit, .empty") && painted());
        observer.observe(document, { childList: true, subtree: true });
    });
"""


def story(number, started, person):
    """The five events of one visit. Two in three are `person`'s."""
    track = f"t-{number}"
    is_known = number % 3 > 0
    who = {
        "status": "known" if is_known else "unknown",
        "name": "Ada" if is_known else None,
        "person": person if is_known else None,
    }
    visit = {"visit": f"v-{number}", "started": started, "cameras": [f"cam{number % 2}"], "tracks": [track], **who}
    visit |= {"reason": None, "zones": []}
    return [
        events.TrackStart(track=track, box=[1] * 4, pts=0),
        events.Identity(track=track, **who),
        events.VisitStart(in_view=True, **visit),
        events.TrackEnd(track=track, duration=2, **who),
        events.VisitEnd(in_view=False, duration=2, **visit),
    ]


def fill_journal(person, start):
    envelopes = events.Envelopes("sface")
    with closing(JournalWriter()) as writer:
        for first in range(0, VISITS, 2000):
            writer.append(
                [
                    envelopes.wrap(event, f"cam{number % 2}") | {"time": start + 8 * number}
                    for number in range(first, first + 2000)
                    for event in story(number, start + 8 * number, person)
                ]
            )


def opening_time(context, address):
    with context.new_page() as page:
        page.add_init_script(_FIRST_ROW_PAINTED)
        page.goto(address)
        return page.evaluate("window.opened")


def timeline():
    """ms from opening the address until the visits are painted, with a million events in the journal"""
    Gallery().add("Ada", [])
    person = Gallery().id_of("Ada")
    start = time.time() - 20 * 86_400
    fill_journal(person, start)
    day = time.strftime("%Y-%m-%d", time.localtime(start + 86_400))
    filters = ("", "camera=cam1", f"person={person}", "status=unknown", f"day={day}", "camera=cam1&status=unclear")
    with (
        tempfile.TemporaryDirectory() as folder,
        Daemon(Path(folder)).until_ready() as daemon,
        sync_playwright() as playwright,
    ):
        context = playwright.chromium.launch(executable_path=program("chromium")).new_context()
        print(f"  {'a new browser, nothing cached':<32} {opening_time(context, daemon.link):.0f}")
        for query in filters:
            times = [opening_time(context, f"http://{daemon.http}/#/visits?{query}") for _ in range(5)]
            requests = []
            for _ in range(5):
                began = time.monotonic()
                daemon.api("GET", f"visits?{query.replace(f'day={day}', f'until={start + 86_400}')}")
                requests.append(1000 * (time.monotonic() - began))
            median = statistics.median
            print(f"  {query or 'newest':<32} {median(times):.0f}, of which the request {median(requests):.0f}")


if __name__ == "__main__":
    run(timeline)
