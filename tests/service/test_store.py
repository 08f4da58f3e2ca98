"""A real daemon, whose files go missing, break, and are corrected by its user."""

import asyncio
import shutil
from contextlib import suppress

import cv2
import nats
from nats.js.errors import NoKeysError, NotFoundError

from harness.daemon import Daemon
from harness.peers import Server
from harness.support import free_port, program, streamd, wait_for, write_video
from streamd.config.paths import data_dir
from streamd.store.gallery import Gallery
from streamd.store.journal import journal_path
from streamd.store.journal_reader import Filter, History
from streamd.store.snapshots import Snapshots
from tests.store.folders import DAY, execute, is_on_disk, released_folder

NAME = "Eileen Collins"


def complaints(daemon, kind="store"):
    problems = daemon.request("GET", "/healthz")[1]["problems"]
    return " ".join(problem["message"] for problem in problems if problem["kind"] == kind)


def test_missing_and_damaged_files_lose_nothing_and_stop_no_camera(tmp_path, sample):
    released_folder(age=40 * DAY)
    tracks = [track.track for track in History().tracks(Filter(), 9)]
    gallery = Gallery().path
    shutil.move(gallery, tmp_path / "gallery")
    broken = [data_dir() / name for name in ("catalogue.sqlite", "console.json")]
    for path in broken:
        path.write_bytes(b"junk" * 999)
    (tmp_path / "c.toml").write_text("workers = 1")
    with Daemon(tmp_path, sample[1], "--loop", "--config", "c.toml").until_ready() as daemon:
        daemon.expect("track.start")
        assert all(f"{path}" in complaints(daemon) for path in (gallery, *broken))
        assert "people import" in complaints(daemon) and daemon.api("GET", "cameras")

        gallery.write_bytes(b"junk" * 999)
        wait_for(lambda: f"{gallery}: file is not a database" in complaints(daemon))
        assert gallery.read_bytes() == b"junk" * 999

        # Only a worker reads the table of vectors, so only its reload fails.
        execute(tmp_path / "gallery", "ALTER TABLE vectors RENAME TO lost")
        execute(tmp_path / "gallery", "DELETE FROM faces WHERE origin = 'mirrored.png'")
        shutil.move(tmp_path / "gallery", gallery)
        wait_for(lambda: "no such table: vectors" in complaints(daemon), 60)
        execute(gallery, "ALTER TABLE lost RENAME TO vectors")
        daemon.expect("identity", name=NAME)
        assert str(gallery) not in complaints(daemon)
    assert all(path.read_bytes() == b"junk" * 999 for path in broken) and "Traceback" not in daemon.log
    assert Snapshots().among(tracks) == set(tracks) and all(map(History().track, tracks))
    assert not list(History().search(Filter(), ["person.removed"]))


def test_a_correction_sticks_and_a_removal_in_view_leaves_nothing(tmp_path, sample, portraits):
    """The stranger's photo is enrolled as someone else's by mistake, and she stays in view."""
    cv2.imwrite(str(tmp_path / "grace.png"), portraits[1])
    streamd("people", "add", NAME, sample[0], tmp_path / "grace.png", "--force")
    scene = cv2.resize(portraits[1], (300, 352))
    clip = write_video(tmp_path / "steady.mp4", [scene[:, shift:][:, :288].copy() for shift in (0, 3, 6, 9, 6, 3)] * 60)
    (tmp_path / "c.toml").write_text("workers = 1\nkeep_snapshots_days = 1\nkeep_unknown_hours = 1")
    with Daemon(tmp_path, clip, "--loop", "--max-fps", 5, "--config", "c.toml") as daemon:
        wrong = daemon.expect("identity", name=NAME)
        track, person = wrong["track"], wrong["person"]
        (matched,) = daemon.api("GET", f"people/{person}/matched?track={track}")
        assert (matched["id"], matched["origin"]) == (wrong["photo"], "grace.png")

        assert "grace.png" in streamd("people", "wrong", NAME, "--track", track).stderr
        daemon.expect("track.corrected", track=track, camera="steady", status="unknown", was=person)
        assert History().tracks(Filter(name=NAME), 9) == []
        (seen,) = daemon.api("POST", "recognize", (tmp_path / "grace.png").read_bytes())["identities"]
        assert seen["name"] is None  # The photo was kept, and is the very same picture.

        (mark,) = daemon.api("GET", f"people/{person}/marks")
        daemon.api("DELETE", f"people/{person}/marks/{mark['id']}")
        daemon.expect("track.corrected", track=track, name=NAME)

        body = {"track": track, "name": "Grace", "matched": "move"}
        assert daemon.api("POST", f"people/{person}/corrections", body)["notes"]
        daemon.expect("track.corrected", track=track, name="Grace", was=person)
        daemon.expect("detections", where=lambda event: event["faces"][0]["name"] == "Grace")
        assert [event["name"] for event in History().search(Filter(name=NAME), ["identity"])] == []
        assert History().track(track).name == "Grace"

        faces = [face.jpeg for face in Gallery().faces("Grace") + Gallery().faces(NAME, "impostor")]
        for photo in Gallery().faces("Grace"):
            Gallery().remove_photo("Grace", photo.id)
        daemon.expect("detections", where=lambda event: event["faces"][0]["name"] is None)
        daemon.api("DELETE", f"people/{Gallery().id_of('Grace')}?purge_events=true")
        daemon.expect("person.removed", purged=True)
        daemon.expect("heartbeat")
    assert len(faces) == 3 and not any(map(is_on_disk, faces))
    assert not Gallery().keeps_unknown() and not Snapshots().nameless() and not Snapshots().of(track)
    assert History().track(track) is None and "Traceback" not in daemon.log


def test_a_journal_that_recovers_late_announces_only_recorded_removals(tmp_path):
    released_folder()
    (data_dir() / "console.json").unlink()
    Gallery().add("Ben", [])
    ben = Gallery().id_of("Ben")
    Gallery().remove("Ben")
    for path in (Gallery().path, journal_path()):
        shutil.move(path, tmp_path / path.name)
    journal_path().write_bytes(b"junk" * 999)
    with Daemon(tmp_path, "--workers", 1).until_ready() as daemon:
        wait_for(lambda: "journal" in daemon.problems())
        shutil.move(tmp_path / "gallery.sqlite", Gallery().path)
        daemon.expect("person.removed", person=ben, offset=None)
        assert len(Gallery().state().announcements) == 2  # They wait for the journal, as does the upgrade's merge.
        shutil.move(tmp_path / "journal.sqlite", journal_path())
        wait_for(lambda: not daemon.problems() and not Gallery().state().announcements)
    assert [event["person"] for event in History().search(Filter(), ["person.removed"])] == [ben]


def test_an_unreadable_shared_face_stops_neither_removals_nor_forwarding(tmp_path):
    def connected(action):
        async def run():
            async with await nats.connect(f"nats://127.0.0.1:{port}") as client:
                return await action(client.jetstream())

        return asyncio.run(run())

    async def spoil(jetstream):
        bucket = await jetstream.create_key_value(bucket="streamd-gallery", history=1)
        await bucket.put("person.ben", b"Ben")
        await bucket.put(f"face.ben.photo.{'0' * 32}", b"junk")

    async def has_removal(jetstream):
        with suppress(NotFoundError, NoKeysError):  # nats-py sometimes ends a list of keys before the first.
            keys = await (await jetstream.key_value("streamd-gallery")).keys()
            await jetstream.get_last_msg("streamd", "streamd.events.a.person_removed._")
            return "person.ben" not in keys

    port = free_port()
    (tmp_path / "c.toml").write_text(
        f"workers = 1\n[nats]\nurl = 'nats://127.0.0.1:{port}'\nshare_gallery = true\nnode = 'a'"
    )
    with Server(port, program("nats-server"), "-a", "127.0.0.1", "-p", port, "-js", "-sd", tmp_path):
        connected(spoil)
        with Daemon(tmp_path, "--config", "c.toml").until_ready() as daemon:
            wait_for(lambda: "face.ben.photo" in complaints(daemon, "nats"))
            Gallery().remove("Ben")
            wait_for(lambda: connected(has_removal))
