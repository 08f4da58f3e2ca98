"""A scripted day on two RTSP cameras: are the visits right, and how soon is each notified?

    python -m benchmarks.day

It fails unless the visits are exactly those of the script, each with one message and its picture at a webhook and at a
mail server, at most 2 s after its `visit.start`. DAY_FOLDER names a folder in which to keep the clips and the events.
"""

import json
import os
import shutil
import sys
import tempfile
import time
from pathlib import Path

from benchmarks.common import run
from benchmarks.day_clips import CAMERAS, GAP, RESIDENTS, SECONDS, VISITS, enrolled_photos, write_clip
from harness.daemon import Daemon
from harness.peers import Rtsp
from harness.receivers import MailServer, Webhook
from harness.support import SHARED, of_type, streamd
from streamd.config.paths import model_dir

LONGEST_DELAY = 2.0


def play(folder, hook, mail):
    """Return the daemon's events."""
    clips = {camera: write_clip(folder / f"{camera}.mp4", camera) for camera in CAMERAS}
    with Rtsp(folder) as server:
        cameras = "".join(f"[cameras.{camera}]\nsource = '{server.url(camera)}'\n" for camera in CAMERAS)
        rules = f"[[notify]]\nwebhook = 'http://{hook.address}/'\n[[notify]]\nurl = '{mail.url}'\n"
        (folder / "day.toml").write_text(f"visit_gap_seconds = {GAP}\n{cameras}{rules}")
        with Daemon(folder, "--config", "day.toml") as daemon:
            daemon.until_ready()
            for camera, clip in clips.items():
                server.feed(clip, camera)
            end = time.monotonic() + SECONDS
            while time.monotonic() < end:
                daemon.receive(0.2)
            return daemon.events


def day():
    """Two residents, a stranger who returns, someone who shows no face, and a poster."""
    shutil.copy(SHARED / "models/FastestDet.onnx", model_dir())
    for name, actor in RESIDENTS.items():
        streamd("people", "add", name, *enrolled_photos(actor), status=None)  # It may skip a photo.
    with tempfile.TemporaryDirectory() as temporary, Webhook() as hook, MailServer() as mail:
        folder = Path(os.environ.get("DAY_FOLDER", temporary))
        events = play(folder, hook, mail)
        (folder / "events.jsonl").write_text("".join(json.dumps(event) + "\n" for event in events))

    starts = of_type(events, "visit.start")
    ends = {event["visit"]: event for event in of_type(events, "visit.end")}
    found = []
    delays = []
    faults = []
    print("| visit | cameras | verdict after, s | webhook after that, s | e-mail, s |\n|---|---|---|---|---|")
    for start in starts:
        visit = start["visit"]
        end = ends.get(visit)
        if end is None or (end["status"], end["name"]) != (start["status"], start["name"]):
            faults.append(f"{visit} did not end as it started")
        cameras = (end or start)["cameras"]
        found.append((start["status"], start["name"], cameras))
        posts = [post["received"] for post in hook.messages if post["visit"] == visit and post["picture"]]
        mails = [
            message.received
            for message in mail.messages
            if message.get_body().get_content().strip().endswith(f"/{visit}") and list(message.iter_attachments())
        ]
        if len(posts) != 1 or len(mails) != 1:
            faults.append(f"{visit} had {len(posts)} posts and {len(mails)} e-mails with a picture")
            continue
        delays += [posts[0] - start["time"], mails[0] - start["time"]]
        figures = " | ".join(f"{seconds:.2f}" for seconds in (start["time"] - start["started"], *delays[-2:]))
        print(f"| {start['name'] or start['status']} | {', '.join(cameras)} | {figures} |")
    if found != VISITS:
        faults.append(f"the visits were {found}, and the script has {VISITS}")
    if not len(hook.messages) == len(mail.messages) == len(VISITS):
        faults.append(f"there were {len(hook.messages)} posts and {len(mail.messages)} e-mails")
    if max(delays, default=0) > LONGEST_DELAY:
        faults.append(f"a message took {max(delays):.2f} s")
    if faults:
        sys.exit("\n".join(faults))
    print(f"\nAll {len(VISITS)} visits are right, with one message each. The slowest took {max(delays):.2f} s.")


if __name__ == "__main__":
    run(day)
