"""`streamd check` validates a config file, and can try each of its cameras."""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from streamd.cli.options import PATH
from streamd.errors import SourceError

if TYPE_CHECKING:
    from streamd.config.schema import Config

_PROBE_SECONDS = 3.0
_SCANS_TIMED = 3
_COMFORTABLE = 0.7


@click.command()
@click.argument("file", required=False, type=PATH)
@click.option("--config", "config_file", type=PATH, help="The same as FILE [streamd.toml].")
@click.option("--probe", is_flag=True, help="Also try each camera, and say whether this host will keep up.")
def check(file: Path | None, config_file: Path | None, probe: bool) -> int:
    """Check a config file as the daemon would read it."""
    from streamd.cli.run import daemon_settings
    from streamd.config.schema import Methods
    from streamd.pipeline.face_runner import FaceRunner
    from streamd.service.supervisor.console_settings import with_console_config
    from streamd.service.supervisor.process_specs import check_service

    file = file or config_file or Path("streamd.toml")
    config = daemon_settings((), False, file, {})
    check_service(config)
    config = with_console_config(config)[0]
    if config.workers != 0:
        FaceRunner(Methods.of(config), config.provider)
    if config.notify:
        _check_rules(config)
    click.echo(f"{file} is valid; cameras: {len(config.cameras)}")
    return _probe_all(config) if probe else 0


def _check_rules(config: "Config") -> None:
    """Say what each rule chooses, and warn of names that nothing has yet. The daemon would start with those."""
    from streamd.notify.rules import look_up
    from streamd.notify.state import State
    from streamd.notify.trial import check_destinations
    from streamd.store.enrolled import Enrolled

    check_destinations(config.notify)
    for rule in look_up(config.notify, Enrolled(), State.read().ids):
        click.echo(rule.describe())
        for problem in rule.problems(config.cameras):
            click.echo(f"warning: {problem}", err=True)


def _probe_all(config: "Config") -> int:
    import time

    import cv2

    from streamd.capture.probe import probe
    from streamd.capture.shape import aspect_advice
    from streamd.faces.detectors.registry import NOWHERE, load_detector
    from streamd.service.supervisor.process_specs import cores

    cv2.setNumThreads(1)
    detector = None if config.workers == 0 else load_detector(config.detector, config.verifier)
    failed = False
    decoding = 0.0
    scanning = 0.0
    for name, own in config.cameras.items():
        min_face = own.min_face or config.min_face
        max_fps = own.max_fps or config.max_fps
        if own.is_pushed:
            click.echo(f"{name}: not tried, since its frames are pushed")
            continue
        try:
            found, frame = probe(own, _PROBE_SECONDS)
        except SourceError as error:
            click.echo(f"{name}: {error}")
            failed = True
            continue
        costs = []
        for _ in range(_SCANS_TIMED):
            began = time.process_time()
            if detector:
                detector.find(frame.luma, min_face, detector.confidence.start, NOWHERE)
            costs.append((time.process_time() - began) * min(found.rate, max_fps))
        decoding += found.cores
        scanning += min(costs)
        click.echo(
            f"{name}: {found.codec} {found.width}×{found.height} at {found.rate:g} fps; decoding takes "
            f"{found.cores:.2f} cores, and scanning {min(costs):.2f} while the whole picture moves"
        )
        if found.suggested_aspect:
            click.echo(f"{name}: {aspect_advice(found.suggested_aspect)}")
        if found.suggested_substream:
            click.echo(f'{name}: to decode less at rest, try substream = "{found.suggested_substream}"')
        if small := own.substream_camera:
            try:
                watched, _ = probe(small, _PROBE_SECONDS)
            except SourceError as error:
                click.echo(f"{name}: substream: {error}")
                failed = True
                continue
            saved = max(found.cores - watched.cores, 0)
            decoding -= saved
            scanning += saved
            click.echo(f"{name}: substream {watched.width}×{watched.height}, {watched.cores:.2f} cores at rest")
    if decoding:
        click.echo(verdict(decoding, scanning, cores()))
    return int(failed or decoding > _COMFORTABLE * cores())


def verdict(decoding: float, scanning: float, cores: int) -> str:
    total = f"in all {decoding:.2f} cores at rest and {decoding + scanning:.2f} at worst, of {cores}"
    if decoding > _COMFORTABLE * cores:
        return f"{total}: this host will not keep up. Decoding alone fills it; set each camera's substream, or hwaccel"
    if decoding + scanning > _COMFORTABLE * cores:
        return (
            f"{total}: this host will drop frames when every camera is busy. "
            "Raise min_face, lower max_fps, or set each camera's substream"
        )
    return f"{total}: this host will keep up"
