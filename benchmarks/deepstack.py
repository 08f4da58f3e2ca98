"""Staff lists and DeepStack's routes, with a usual gallery and one ten times as large. BENCH_PEOPLE sets the larger."""

import csv
import os
import resource
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

import cv2
import deepstack.core as ds
import httpx
import numpy as np
import psutil

from benchmarks.common import DATA, run
from harness.daemon import Daemon
from harness.support import streamd

PEOPLE = int(os.environ.get("BENCH_PEOPLE", 2000))
REQUESTS = 20


def _import(folder, people):
    """Return the CPU seconds that `people import` takes for a list of them."""
    with (folder / "staff.csv").open("w") as file:
        rows = ((person.name, min(person.iterdir()), number) for number, person in enumerate(people))
        csv.writer(file).writerows([("name", "photo", "id"), *rows])
    before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
    streamd("people", "import", folder / "staff.csv", status=None)
    return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before


def _snapshot(photo):
    """A face in a 720p frame, as Frigate's snapshots have."""
    frame = cv2.resize(cv2.imread(DATA / "backgrounds/0001.jpg"), (1280, 720))
    frame[200:352, 500:644] = cv2.imread(photo)
    return cv2.imencode(".jpg", frame)[1].tobytes()


def routes():
    """ms of the console's CPU, and ms until the answer, for one request; SFace"""
    people = sorted(path for path in (DATA / "lfw").iterdir() if path.is_dir())
    newcomers = [(person.name, min(person.iterdir()).read_bytes()) for person in people[-REQUESTS:]]
    snapshots = [_snapshot(min(person.iterdir())) for person in people[:REQUESTS]]
    for count in (PEOPLE // 10, PEOPLE):
        with tempfile.TemporaryDirectory() as temporary:
            os.environ["STREAMD_DATA_DIR"] = f"{temporary}/data"
            seconds = [_import(Path(temporary), people[:count]) for _ in range(2)]
            print(f"  {count} people: importing them takes {seconds[0]:.0f} s of CPU, and again {seconds[1]:.0f} s")
            with Daemon(Path(temporary), "--workers", 1).until_ready() as daemon:
                _requests(daemon, newcomers, snapshots)


def _requests(daemon, newcomers, snapshots):
    console = psutil.Process(daemon.child("console"))
    client = ds.DeepstackFace(*daemon.http.split(":"), api_key=daemon.token, timeout=120)

    def register(newcomer):
        with suppress(ds.DeepstackException):  # A few of these photos are too blurred, or show two people.
            client.register(*newcomer)

    def delete(newcomer):
        form = {"api_key": daemon.token, "userid": newcomer[0]}
        httpx.post(f"http://{daemon.http}/v1/vision/face/delete", data=form, trust_env=False).raise_for_status()

    def timed(name, request, arguments, clients=1):
        def seconds(argument):
            began = time.monotonic()
            request(argument)
            return time.monotonic() - began

        before = sum(console.cpu_times()[:2])
        with ThreadPoolExecutor(clients) as pool:
            delays = list(pool.map(seconds, arguments))
        used = (sum(console.cpu_times()[:2]) - before) / len(arguments)
        print(f"    {name:<34} {1000 * used:5.0f} {1000 * np.median(delays):6.0f}", flush=True)

    timed("the first recognize", client.recognize, snapshots[:1])
    timed("recognize, 720p", client.recognize, snapshots)
    timed("recognize, 10 clients at once", client.recognize, snapshots * 3, clients=10)
    timed("register", register, newcomers)
    timed("list", lambda _: client.get_registered_faces(), newcomers)
    timed("delete", delete, newcomers)
    timed("detect and register, as in Viseron", lambda new: (client.detect(new[1]), register(new)), newcomers)
    print(f"    the console has {console.memory_info().rss / 1e6:.0f} MB")


if __name__ == "__main__":
    run(routes)
