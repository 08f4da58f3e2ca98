"""`streamd run`."""

import logging
from pathlib import Path
from typing import Any

import click
from msgspec.structs import replace

from streamd.cli.options import pipeline_options, settings
from streamd.config import Camera, http_address, local_endpoint
from streamd.errors import ConfigError, SourceError


@click.command()
@click.argument("sources", nargs=-1, metavar="[SOURCE]...")
@click.option("--publish", metavar="ENDPOINT", help="Where events go out [tcp://127.0.0.1:5570].")
@click.option("--http", metavar="HOST:PORT", help="Where /metrics is served [127.0.0.1:9570].")
@click.option("--workers", type=int, metavar="N", help="Worker processes [cameras + 1, at most one a core].")
@click.option("--loop", is_flag=True, help="Play files again and again.")
@pipeline_options
def run(sources: tuple[str, ...], loop: bool, config_file: Path | None, **overrides: Any) -> int:
    """Run the daemon on RTSP or HTTP cameras, V4L2 devices or video files."""
    from streamd.service.supervisor import supervise

    config = settings(config_file, **overrides)
    local_endpoint(config.publish)
    http_address(config.http)
    cameras = dict(config.cameras)
    for source in sources:
        cameras[_name_for(Camera(source), cameras)] = Camera(source)
    if not cameras:
        raise ConfigError("no camera: give a SOURCE, or a --config file with one (`streamd init` writes it)")
    for camera in cameras.values():
        if camera.is_file:
            _check_file(camera)
    own = {key: overrides[key] for key in ("min_face", "max_fps") if overrides[key] is not None}
    cameras = {name: replace(camera, loop=loop or camera.loop, **own) for name, camera in cameras.items()}
    logging.basicConfig(format="%(asctime)s %(levelname)s %(processName)s: %(message)s", force=True)
    return supervise(replace(config, cameras=cameras))


def _check_file(camera: Camera) -> None:
    """A camera may come back, but a bad file is a mistake to report at once."""
    from streamd.capture.sources import open_video

    try:
        open_video(camera).close()
    except SourceError as error:
        # Only the end: what looks like a path may be a mistyped URL with a password.
        raise SourceError(f"{camera.source.rpartition('@')[2]}: {error}") from None


def _name_for(camera: Camera, taken: dict[str, Camera]) -> str:
    stem = "" if camera.is_url else "".join(filter(str.isprintable, Path(camera.source).stem))
    name, number = stem or "camera1", 1
    while name in taken:
        number += 1
        name = f"{stem}-{number}" if stem else f"camera{number}"
    return name
