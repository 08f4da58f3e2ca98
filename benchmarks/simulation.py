"""Cameras that always have a frame and workers that take no time, around a real hub."""

import time
from itertools import count

import numpy as np
import psutil
from msgspec.structs import replace

from harness.support import free_port, wait_for
from streamd.config.schema import Camera, Config
from streamd.counts import Funnel
from streamd.events import Detections, FrameInfo, Pose, SeenFace
from streamd.faces.face import Confidence
from streamd.pipeline.jobs import ScanResult, ScanWork
from streamd.pipeline.stats import FrameStats
from streamd.service.ipc import control_messages, wire
from streamd.service.ipc.control_client import ControlClient
from streamd.service.ipc.runtime_dir import private_folder
from streamd.service.ipc.sockets import dealer, readable, send, waiting
from streamd.service.process.child import Child
from streamd.service.process.group import ProcessGroup

PIXELS = np.zeros((128, 128), np.uint8)
FRAME = FrameInfo(0, None, 128, 128)
WORK = wire.seal(ScanWork(frame=FRAME, min_face=24, regions=[(0, 0, 128, 128)], tracks=[]))
FUNNEL = Funnel(5000, [200] * 24, 200, {"grouping": 150, "verifier": 49}, {"cascade": 1e-3, "verifier": 1e-3})
RESULT = wire.seal(ScanResult(sightings=[], confidence=Confidence(0.5, 0.9, 0.99), funnel=FUNNEL))
FACE = SeenFace([20, 20, 80, 80], 1, [[40.0, 40.0]] * 5, Pose(0, 0, 0), "track", None, None)


def simulate(cameras, workers, with_faces, seconds):
    """Return the jobs a second, and the hub's CPU seconds a job."""
    ProcessGroup()  # which settles how children are started
    listen = f"tcp://127.0.0.1:{free_port()}"
    config = Config(
        publish=f"tcp://127.0.0.1:{free_port()}", worker_listen=listen, recognizer="builtin", frames_in_flight=1
    )
    config = replace(config, cameras={str(number): Camera("rtsp://") for number in range(cameras)})
    with private_folder() as runtime:
        hub = Child("hub", "streamd.service.hub.main", runtime, control_messages.Plan(config))
        captures = {dealer(runtime.cameras): number for number in range(cameras)}
        pool = [dealer(listen) for _ in range(workers)]

        numbers = count()

        def answer(socket, message):
            epoch = captures.get(socket)
            if isinstance(message, wire.Done):
                outputs = [Detections(FRAME, [FACE])] * (epoch < with_faces * cameras)
                stats = FrameStats(frames={"decoded": 1, "analysed": 1}, funnel=FUNNEL)
                send(socket, wire.pack(wire.Report(epoch=epoch, outputs=outputs, roster_version=0, stats=stats)))
            match message:
                case wire.Credit() | wire.Done(credit=True):
                    job = wire.Job(epoch=epoch, number=next(numbers), kind="faces", work=WORK, shapes=[PIXELS.shape])
                    send(socket, wire.pack(job, [PIXELS]))
                case wire.Start() | wire.Done():
                    send(socket, wire.pack(wire.AskCredit(epoch, "faces")))
                case wire.Job(number=number):
                    send(socket, wire.pack(wire.Done(number=number, result=RESULT)))
                case wire.Welcome() if socket in captures:
                    send(socket, wire.pack(wire.Hello(str(epoch), epoch)))
                case wire.Welcome():
                    send(
                        socket, wire.pack(wire.Ready(kind="faces", credit=4, detector="builtin", embedder="simulated"))
                    )
                    send(socket, wire.pack(wire.CopyLoaded()))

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
