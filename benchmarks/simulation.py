"""Cameras that always have a frame and workers that take no time, around a real hub."""

import time

import numpy as np
import psutil

from harness.support import free_port, wait_for
from streamd.config.schema import Config
from streamd.counts import Funnel
from streamd.events import FrameInfo
from streamd.faces.face import Confidence, Face
from streamd.faces.quality import Appearance
from streamd.pipeline.jobs import ScanJob, ScanRequest, ScanResult
from streamd.service.ipc import control_messages, wire
from streamd.service.ipc.control_client import ControlClient
from streamd.service.ipc.runtime_dir import private_folder
from streamd.service.ipc.sockets import dealer, readable, send, waiting
from streamd.service.process.child import Child
from streamd.service.process.group import ProcessGroup
from streamd.tracking.tracker import Sighting

PIXELS = np.zeros((128, 128), np.uint8)
FACE = Sighting(
    Face((20, 20, 80, 80), 1, ((40, 40),) * 5, (0, 0, 0)), Appearance(0.5, 20, bytes(range(100)) * 2 + bytes(56)), None
)
FUNNEL = Funnel(5000, [200] * 24, 200, {"grouping": 150, "verifier": 49}, {"cascade": 1e-3, "verifier": 1e-3})


def simulate(cameras, workers, with_faces, seconds):
    """Jobs a second, and the hub's CPU seconds a job."""
    ProcessGroup()  # which settles how children are started
    listen = f"tcp://127.0.0.1:{free_port()}"
    config = Config(
        publish=f"tcp://127.0.0.1:{free_port()}", worker_listen=listen, recognizer="builtin", frames_in_flight=1
    )
    plans = {str(n): control_messages.CameraPlan(False, False, True, 24, 30, 30, False, {}, {}) for n in range(cameras)}
    with private_folder() as runtime:
        hub = Child("hub", "streamd.service.hub.main", runtime, control_messages.Plan(config, plans))
        captures = {dealer(runtime.captures): [number, 0] for number in range(cameras)}
        pool = [dealer(listen) for _ in range(workers)]

        def announce(socket):
            number, index = captures[socket] = captures[socket][0], captures[socket][1] + 1
            send(
                socket, wire.pack(wire.Notice(number, index, index / 30, True, {"decoded": 1}, {"decode": 1e-3}, None))
            )

        def answer(socket, message):
            match message:
                case wire.Cut(ticket, ScanRequest() as request):
                    number, index = captures[socket]
                    # The smallest face tells the worker whether to find one.
                    frame, size = FrameInfo(index, None, 128, 128), 24 if number < with_faces * cameras else 99
                    work = ScanJob(frame, index / 30, size, [(0, 0, 128, 128)], request.tracks)
                    send(socket, wire.pack(wire.Job(ticket, work, [PIXELS.shape], time.monotonic()), [PIXELS]))
                    announce(socket)
                case wire.Job(ticket, work):
                    send(socket, wire.pack(wire.Done(ticket, ScanResult([FACE] * (work.min_face == 24), FUNNEL))))
                case wire.Start():
                    announce(socket)
                case wire.Welcome() if socket in captures:
                    send(socket, wire.pack(wire.Hello(str(captures[socket][0]), captures[socket][0])))
                case wire.Welcome():
                    send(socket, wire.pack(wire.Ready("faces", 4, "builtin", Confidence(0.5, 0.9, 0.99), "simulated")))
                    send(socket, wire.pack(wire.Stocked()))

        def play(duration):
            end = time.monotonic() + duration
            while time.monotonic() < end:
                for socket in readable([*captures, *pool], 0.1):
                    for parts in waiting(socket):
                        answer(socket, wire.unpack(parts[0].buffer))
            counts = (
                ControlClient(runtime).ask(control_messages.AskReadings(), control_messages.Readings).cameras.values()
            )
            jobs = sum(camera.frames.get("analysed", 0) for camera in counts)
            return np.array([jobs, sum(psutil.Process(hub.process.pid).cpu_times()[:2]), time.monotonic()])

        try:
            wait_for(lambda: play(2)[0], 60)
            jobs, cpu, lasted = -play(1) + play(seconds)
        finally:
            hub.reap()
            for socket in (*captures, *pool):
                socket.close()
    return jobs / lasted, cpu / jobs
