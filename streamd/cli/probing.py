"""`streamd check --probe` tries each camera, and says whether this host will keep up with them."""

import time
from dataclasses import dataclass

import click
import cv2

from streamd.arrays import Image
from streamd.capture.probe import probe
from streamd.capture.shape import aspect_advice
from streamd.config.schema import Camera, Config
from streamd.errors import SourceError
from streamd.faces.detectors.registry import NOWHERE, load_detector
from streamd.service.supervisor.process_specs import cores

_PROBE_SECONDS = 3.0
_SCANS_TIMED = 3
_USABLE_SHARE = 0.7
"""A host keeps up while the cameras need no more than this share of its cores."""


@dataclass
class _Load:
    """The cores that the cameras need while nothing moves, and while everything does."""

    at_rest: float = 0
    at_worst: float = 0


def probe_all(config: Config) -> int:
    """Return the exit status, which is 1 if a stream cannot be read or if decoding alone fills the host."""
    cv2.setNumThreads(1)
    prober = _Prober(config)
    has_failed = False
    for name, camera in config.cameras.items():
        try:
            prober.probe_camera(name, camera)
        except SourceError as error:
            click.echo(f"{name}: {error}")
            has_failed = True
    if prober.load.at_rest:
        click.echo(_verdict(prober.load))
    return int(has_failed or prober.load.at_rest > _USABLE_SHARE * cores())


class _Prober:
    def __init__(self, config: Config) -> None:
        self.load = _Load()
        self._config = config
        self._detector = None if config.workers == 0 else load_detector(config.detector, config.verifier)

    def probe_camera(self, name: str, camera: Camera) -> None:
        """Print what a camera sends and costs, and add that to the load."""
        if camera.is_pushed:
            click.echo(f"{name}: not tried, since its frames are pushed")
            return
        found, frame = probe(camera, _PROBE_SECONDS)
        scans_per_second = min(found.rate, camera.max_fps or self._config.max_fps)
        scanning = scans_per_second * self._scan_seconds(frame.luma, camera.min_face or self._config.min_face)
        self.load.at_rest += found.cores
        self.load.at_worst += found.cores + scanning
        click.echo(
            f"{name}: {found.codec} {found.width}×{found.height} at {found.rate:g} fps; decoding takes "
            f"{found.cores:.2f} cores, and scanning {scanning:.2f} while the whole picture moves"
        )
        if found.suggested_aspect:
            click.echo(f"{name}: {aspect_advice(found.suggested_aspect)}")
        if found.suggested_substream:
            click.echo(f'{name}: to decode less at rest, try substream = "{found.suggested_substream}"')
        if camera.substream_camera:
            try:
                small, _ = probe(camera.substream_camera, _PROBE_SECONDS)
            except SourceError as error:
                raise SourceError(f"substream: {error}") from None
            self.load.at_rest -= max(found.cores - small.cores, 0)
            click.echo(f"{name}: substream {small.width}×{small.height}, {small.cores:.2f} cores at rest")

    def _scan_seconds(self, luma: Image, min_face: int) -> float:
        if self._detector is None:
            return 0
        costs = []
        for _ in range(_SCANS_TIMED):
            began = time.process_time()
            self._detector.find(luma, min_face, self._detector.confidence.start, NOWHERE)
            costs.append(time.process_time() - began)
        return min(costs)


def _verdict(load: _Load) -> str:
    total = f"in all {load.at_rest:.2f} cores at rest and {load.at_worst:.2f} at worst, of {cores()}"
    if load.at_rest > _USABLE_SHARE * cores():
        return f"{total}: this host will not keep up. Decoding alone fills it; set each camera's substream, or hwaccel"
    if load.at_worst > _USABLE_SHARE * cores():
        return (
            f"{total}: this host will drop frames when every camera is busy. "
            "Raise min_face, lower max_fps, or set each camera's substream"
        )
    return f"{total}: this host will keep up"
