"""A worker process: loads the models, then asks the hub for one job after another."""

import fcntl
import logging
import time

import cv2
import numpy as np
import zmq

from streamd.config import Config
from streamd.errors import StreamdError
from streamd.faces.detector import NOWHERE
from streamd.pipeline.jobs import EmbedResult, ScanJob, ScanResult
from streamd.pipeline.process import Models, embed, scan
from streamd.service import wire
from streamd.service.children import Beat
from streamd.service.runtime import Runtime
from streamd.store.gallery import Gallery

log = logging.getLogger(__name__)


def main(beat: Beat, runtime: Runtime, config: Config, name: str) -> None:
    cv2.setNumThreads(1)
    models = _load(runtime, config)
    socket = wire.open_socket(zmq.DEALER, name)
    socket.connect(runtime.workers)
    socket.send_multipart(wire.pack(wire.Ready(models.detector.name, models.detector.confidence, models.embedder.key)))
    while True:
        beat()
        if not socket.poll(1000):
            continue
        head, *parts = socket.recv_multipart(copy=False)
        result: ScanResult | EmbedResult | None = None
        try:
            job = wire.unpack(head.buffer)
            assert isinstance(job, wire.Job)
            pixels = wire.pictures(job.shapes, [part.buffer for part in parts])
            result = (
                scan(job.work, pixels, models) if isinstance(job.work, ScanJob) else embed(job.work, pixels, models)
            )
        except Exception:
            log.exception("a job failed")
        socket.send_multipart(wire.pack(wire.Done(result)))


def _load(runtime: Runtime, config: Config) -> Models:
    """One worker at a time, so that kernels are compiled, faces embedded and faults reported only once."""
    with (runtime.folder / "loading").open("a+") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        lock.seek(0)
        if lock.read():
            time.sleep(1)  # another has reported a fault, and the supervisor is about to stop us
        try:
            models = Models(config, Gallery())
        except StreamdError:
            lock.truncate(0)
            lock.write("failed")
            raise
        noise = np.random.default_rng(0).integers(256, size=(300, 300), dtype=np.uint8)
        models.detector.find(noise, config.min_face, 1, NOWHERE)
        return models
