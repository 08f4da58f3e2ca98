"""Two hosts and a real nats-server."""

import asyncio
import json
import os
import signal

import nats

from harness.daemon import Daemon
from harness.peers import Server
from harness.support import NAME, free_port, program, wait_for
from streamd.config.paths import data_dir
from streamd.store.gallery import Gallery
from streamd.store.journal_reader import History


def with_stream(port, action):
    async def connected():
        async with await nats.connect(f"nats://127.0.0.1:{port}", user="streamd", password="p@ss") as client:
            return await action(client.jetstream())

    return asyncio.run(connected())


async def everything(jetstream):
    last = (await jetstream.stream_info("streamd")).state.last_seq
    return [await jetstream.get_msg("streamd", number) for number in range(1, last + 1)]


def test_each_event_is_in_the_stream_once_and_a_removal_reaches_a_host_that_was_down(tmp_path, clip):
    port, folders = free_port(), {"a": data_dir(), "b": tmp_path / "b"}
    for node in folders:
        (tmp_path / f"{node}.toml").write_text(
            f"workers = 1\n[cameras.'door.*>']\nsource = '{clip}'\nloop = true\n[nats]\nurl = 'nats://127.0.0.1:{port}'\n"
            f"username = 'streamd'\npassword = 'p@ss'\nshare_gallery = true\nnode = '{node}'\n"
        )

    def host(node):
        return Daemon(tmp_path, "--config", f"{node}.toml", env={"STREAMD_DATA_DIR": str(folders[node])})

    def journal(node, key="offset"):
        return [event[key] for event in History(folders[node] / "journal.sqlite").after(0, 9999)[0]]

    def streamed(node):
        messages = with_stream(port, everything)
        return [json.loads(m.data)["offset"] for m in messages if m.subject.startswith(f"streamd.events.{node}.")]

    command = (
        program("nats-server"),
        "-a",
        "127.0.0.1",
        "-p",
        port,
        "-js",
        "-sd",
        tmp_path,
        "--user",
        "streamd",
        "--pass",
        "p@ss",
    )
    with Server(port, *command) as server:
        # With next to no memory for duplicates, only resuming at the right offset can pass.
        with_stream(port, lambda js: js.add_stream(name="streamd", subjects=["streamd.events.>"], duplicate_window=0.1))
        Gallery().set_external_id(NAME, "007/a")
        with host("a") as a:
            with host("b") as b:
                b.expect("identity", 90, name=NAME, external_id="007/a")  # enrolled on the other
                server.stop()
                wait_for(lambda: "nats" in a.problems())
                os.killpg(b.process.pid, signal.SIGKILL)
            Gallery().remove(NAME)
            a.expect("person.removed")
            server.start()
            wait_for(lambda: "nats" not in a.problems())
            with host("b") as b:
                # If the bridge is up before the hub, this goes out before any subscriber has connected.
                wait_for(lambda: "person.removed" in journal("b", "type"), 90)
                b.expect("identity", reason="nobody is enrolled")
                for node in folders:
                    written = journal(node)
                    wait_for(lambda node=node, written=written: written[-1] in streamed(node))
                    sent = streamed(node)
                    assert sent == journal(node)[: len(sent)]
    assert Gallery(folders["b"] / "gallery.sqlite").people() == []
    assert "p@ss" not in a.log + b.log and "Traceback" not in a.log + b.log
