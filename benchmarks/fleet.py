"""Several hosts, in network namespaces; and how many jobs one hub can hand out."""

import asyncio
import json
import os
import subprocess
import sys
import tempfile
import time
from collections import Counter
from contextlib import suppress
from pathlib import Path

import psutil

from benchmarks.common import DATA, run
from benchmarks.network import Network, kill
from benchmarks.simulation import simulate
from harness.support import STREAMD, of_type, program, streamd, wait_for
from streamd.cli.footage import SECONDS as LAP
from streamd.cli.footage import write_sample
from streamd.errors import NotRunning
from streamd.keys import KeyPair
from streamd.service.ipc import control_messages
from streamd.service.ipc.control_client import ControlClient
from streamd.service.ipc.runtime_dir import running
from streamd.store.journal_reader import History

HUBS, WORKERS = ("hub1", "hub2"), ("pool1", "pool2")


class Fleet(Network):
    """Two camera hosts with no workers of their own, two worker hosts, and NATS on the switch."""

    def __init__(self, folder, clip, more=""):
        super().__init__(folder, [*HUBS, *WORKERS, "stranger"])
        self.folder, self.processes = folder, {}
        for hub in HUBS:
            for key, role in (("pool", ["--worker"]), ("reader", [])):
                streamd("keys", "add", key, *role, "--out", folder / f"{hub}-{key}.key", env=self.environment(hub))
            (folder / f"{hub}.toml").write_text(
                f"workers = 0\nworker_listen = 'tcp://*:5571'\npublish = 'tcp://*:5570'\n{more}\n"
                f"[cameras.door]\nsource = '{clip}'\nloop = true\n"
                f"[nats]\nurl = 'nats://{self.address['switch']}:4222'\nshare_gallery = true\nnode = '{hub}'\n"
            )

    def environment(self, host):
        return os.environ | {"STREAMD_DATA_DIR": str(self.folder / host)}

    def boot(self, *hosts):
        for host in hosts:
            joining = [f"--connect=tcp://{self.address[hub]}:5571 --key={self.folder}/{hub}-pool.key" for hub in HUBS]
            command = [*STREAMD, "worker", "--workers=1", *" ".join(joining).split()]
            if host in HUBS:
                command = [*STREAMD, "run", "--config", self.folder / f"{host}.toml"]
            elif host == "switch":
                command = [program("nats-server"), "-js", "-sd", self.folder]
            self.processes[host] = self.start(host, *command, env=self.environment(host))

    def readings(self, hub):
        os.environ["STREAMD_DATA_DIR"] = str(self.folder / hub)
        with suppress(NotRunning):
            return ControlClient(running()).ask(control_messages.AskReadings(), control_messages.Readings)

    def until(self, condition, hubs=HUBS):
        """Seconds until it holds of each hub's readings."""
        began = time.monotonic()
        for hub in hubs:
            wait_for(lambda hub=hub: (readings := self.readings(hub)) and condition(readings), 120)
        return time.monotonic() - began

    def journal(self, hub):
        os.environ["STREAMD_DATA_DIR"] = str(self.folder / hub)
        return History().after(0, 10**6)[0]

    def output_of(self, host, *command, seconds):
        process = self.start(host, "timeout", seconds, *command, stdout=subprocess.PIPE, env=self.environment(host))
        return process.communicate()[0].decode().splitlines()


def faults():
    """the demo's clip, whose every lap has one enrolled person and then one stranger"""
    with tempfile.TemporaryDirectory() as name:
        photo, clip = write_sample(folder := Path(name))
        with Fleet(folder, clip) as fleet:
            streamd("people", "add", "Eileen", photo, env=fleet.environment("hub1"))
            fleet.boot("switch", *HUBS)
            fleet.until(lambda r: r.status.people == 1)
            fleet.boot(*WORKERS)
            fleet.until(lambda r: r.status.workers == 2)
            _lose_workers(fleet)
            _try_keys(fleet)
            _restart_nats(fleet)
        print(f"  files that the workers wrote: {sum((folder / host).exists() for host in WORKERS)}")
        print(f"  tracebacks: {sum(log.read_text().count('Traceback') for log in folder.glob('*.log'))}")


def _lose_workers(fleet):
    both, began = (lambda r: r.status.workers == 2), time.time()
    time.sleep(LAP / 4)
    fleet.cut("pool1")
    time.sleep(LAP)
    fleet.mend("pool1")
    print(f"  a worker cut off for {LAP} s was back {fleet.until(both):.1f} s after its link")
    for host in WORKERS:
        kill(fleet.processes[host])
        fleet.boot(host)
        time.sleep(1)
        fleet.until(both)
    for host in WORKERS:
        fleet.delay(host, 20)
    time.sleep(2 * LAP)
    for hub in HUBS:
        ends = of_type(fleet.journal(hub), "track.end")
        story = "".join({"known": "K", "unknown": "u"}.get(end["status"], "?") for end in ends)
        laps = (time.time() - began) / LAP
        print(f"  {hub}, through a partition, two kills and 20 ms each way: {story} in {laps:.1f} laps")
    fleet.cut("hub1")
    time.sleep(LAP)
    before = fleet.readings("hub1").cameras["door"].frames["analysed"]
    fleet.mend("hub1")
    back = fleet.until(lambda r: both(r) and r.cameras["door"].frames["analysed"] > before, ["hub1"])
    print(
        f"  a camera host cut off from both workers analysed again, with both, {back:.1f} s after its link", flush=True
    )


def _try_keys(fleet):
    host, wrong = fleet.address["hub1"], fleet.folder / "wrong.key"
    KeyPair.new(KeyPair.read(fleet.folder / "hub1-pool.key").server).write(wrong)
    listen = (
        "import sys; from streamd.service.ipc.sockets import dealer; from streamd.keys import KeyPair;"
        f"socket = dealer('tcp://{host}:5571', *map(KeyPair.read, sys.argv[1:]));"
        "socket.poll(3000) and print(1)"
    )
    for label, reader, pool in (
        ("no", None, None),
        ("a wrong", wrong, wrong),
        ("the right", *(fleet.folder / f"hub1-{role}.key" for role in ("reader", "pool"))),
    ):
        watch = [*STREAMD, "watch", f"tcp://{host}:5570", "--after", 0, *(["--key", reader] if reader else [])]
        events = fleet.output_of("stranger", *watch, seconds=4)
        answered = fleet.output_of("stranger", sys.executable, "-c", listen, *([pool] if pool else []), seconds=9)
        print(f"  with {label} key: {len(events)} events; the workers' port answers: {bool(answered)}", flush=True)


def _restart_nats(fleet):
    kill(fleet.processes["switch"])
    time.sleep(LAP / 2)
    kill(fleet.processes["hub2"])
    streamd("people", "remove", "Eileen", env=fleet.environment("hub1"))
    fleet.boot("switch")
    time.sleep(LAP / 2)
    fleet.boot("hub2")
    took, removed = fleet.until(lambda r: r.status.people == 0), time.time()
    time.sleep(1.5 * LAP)
    verdicts = Counter(e["status"] for e in of_type(fleet.journal("hub2"), "identity") if e["time"] > removed)
    print(f"  removed on hub1 while hub2 was down; {took:.1f} s after hub2's start, and since: {dict(verdicts)}")
    journals = {hub: fleet.journal(hub) for hub in HUBS}
    time.sleep(2)
    read = "from benchmarks.fleet import print_stream; print_stream()"
    stream = [json.loads(line) for line in fleet.output_of("switch", sys.executable, "-c", read, seconds=60)]
    for hub, journal in journals.items():
        sent, kept = [offset for node, offset in stream if node == hub], [event["offset"] for event in journal]
        started, ended = (Counter(e["track"] for e in of_type(journal, kind)) for kind in ("track.start", "track.end"))
        print(
            f"  {hub}: {len(kept)} events, each in the stream once and in order: "
            f"{sent[: len(kept)] == kept and len(set(sent)) == len(sent)}; "
            f"tracks ended twice: {sum(n > 1 for n in ended.values())}, still open: {len(started - ended)}"
        )


def print_stream():
    import nats

    async def read():
        async with await nats.connect("nats://127.0.0.1:4222") as client:
            jetstream = client.jetstream()
            for number in range((await jetstream.stream_info("streamd")).state.last_seq):
                message = await jetstream.get_msg("streamd", number + 1)
                print(json.dumps([message.subject.split(".")[2], json.loads(message.data)["offset"]]))

    asyncio.run(read())


def sizing():
    """for one camera with remote workers over CURVE: 10 fps at most, faces from 40 px, SFace"""

    def cpu(host):
        parent = psutil.Process(fleet.processes[host].pid)
        return sum(sum(process.cpu_times()[:2]) for process in (parent, *parent.children(recursive=True)))

    for name in ("crowd_1080p", "traffic_720p_no_faces", "room_people_from_behind", "stage_cuts"):
        with (
            tempfile.TemporaryDirectory() as folder,
            Fleet(Path(folder), DATA / f"video/{name}.mp4", "min_face = 40") as fleet,
        ):
            streamd("people", "add", "someone", DATA / "nrc_iit/01-1.mp4", env=fleet.environment("hub1"))
            fleet.boot("switch", "hub1", "pool1")
            fleet.until(lambda r: r.cameras["door"].frames.get("analysed", 0) > 10, ["hub1"])
            readings = []
            for pause in (2, 20):
                time.sleep(pause)
                readings.append((cpu("hub1"), cpu("pool1"), fleet.sent_bytes("hub1") * 8e-6))
        host, workers, megabits = ((after - before) / 20 for before, after in zip(*readings, strict=True))
        print(f"  {name:<24} camera host {host:.3f} cores, workers {workers:.3f}, {megabits:.1f} Mbit/s", flush=True)


def dispatch():
    """a real hub; 64 simulated cameras and 8 simulated workers, in one other process; 16 kB a job"""
    for share in (0, 0.25, 1):
        rate, cost = simulate(cameras=64, workers=8, with_faces=share, seconds=8)
        print(
            f"  a face on {share:.0%} of cameras: {rate:,.0f} jobs a second, {1e6 * cost:.0f} µs of the hub's CPU each"
        )


if __name__ == "__main__":
    run(dispatch, faults, sizing)
