"""`streamd run` checks the settings and sources, and starts the daemon."""

from pathlib import Path
from typing import Any

import click
from msgspec.structs import replace

from streamd.cli.options import given_settings, pipeline_options, with_recognizer
from streamd.config.camera_url import hide_password
from streamd.config.loader import read_source
from streamd.config.schema import Camera, Config
from streamd.errors import ConfigError, ModelError, SourceError
from streamd.faces.recognizers import sface_advice


@click.command()
@click.argument("sources", nargs=-1, metavar="[SOURCE]...")
@click.option("--publish", metavar="ENDPOINT", help="Where events go out [tcp://127.0.0.1:5570].")
@click.option("--http", metavar="HOST:PORT", help="Where the console and /metrics are served [127.0.0.1:9570].")
@click.option("--workers", type=int, metavar="N", help="Worker processes [1 + cameras / 3, at most one a core].")
@click.option("--worker-listen", metavar="ENDPOINT", help="Where `streamd worker` on other hosts may join.")
@click.option("--loop", is_flag=True, help="Play files again and again.")
@pipeline_options
def run(sources: tuple[str, ...], loop: bool, config_file: Path | None, **overrides: Any) -> int:
    """Run the daemon on RTSP or HTTP cameras, V4L2 devices, video files, or frames pushed to zmq://HOST:PORT.

    SIGHUP reloads the config file.
    """
    from streamd.service.process.child import MISCONFIGURED
    from streamd.service.process.systemd import set_up_logs
    from streamd.service.supervisor.main import Settings, supervise

    def load() -> Settings:
        given = given_settings(config_file, **overrides)
        config = _complete(given, sources, loop, overrides)
        return Settings(config=config, file=config_file, advice=sface_advice(given.recognizer))

    set_up_logs()
    try:
        return supervise(load)
    except (ConfigError, ModelError, SourceError) as error:
        click.echo(f"streamd: {error}", err=True)
        return MISCONFIGURED  # This tells systemd not to try again.


def daemon_settings(
    sources: tuple[str, ...], loop: bool, config_file: Path | None, overrides: dict[str, Any]
) -> Config:
    """Return the settings that `streamd run` would use, or raise the error that it would report."""
    return _complete(given_settings(config_file, **overrides), sources, loop, overrides)


def _complete(given: Config, sources: tuple[str, ...], loop: bool, overrides: dict[str, Any]) -> Config:
    """Choose the recognizer, add the sources as cameras, and check every camera."""
    config = with_recognizer(given)
    if config.notify:
        from streamd.notify.checks import check_destinations

        check_destinations(config.notify)
    cameras = dict(config.cameras)
    for number, source in enumerate(sources, 1):
        try:
            camera = Camera(source=read_source(source, Path()))
        except ConfigError as error:
            raise ConfigError(f"source {number}: {error}") from None
        cameras[_name_for(camera, cameras)] = camera
    for name, camera in cameras.items():
        _check_source(name, camera)
    per_camera = {key: overrides[key] for key in ("min_face", "max_fps") if overrides.get(key) is not None}
    cameras = {name: replace(camera, loop=loop or camera.loop, **per_camera) for name, camera in cameras.items()}
    return replace(config, cameras=cameras)


def _check_source(name: str, camera: Camera) -> None:
    """A camera may come back, but a bad file or an unusable setting is a mistake to report at once."""
    if camera.ca_file:
        from streamd.tls import client_context

        try:
            client_context(camera.ca_file)
        except ConfigError as error:
            raise ConfigError(f"cameras.{name}: {error}") from None
    if camera.is_pushed:
        from streamd.service.ipc.sockets import check_keys

        check_keys(camera.push_endpoint, "camera")
    if camera.is_file or camera.hwaccel:
        from streamd.capture.sources import accelerator, open_file

        try:
            accelerator(camera)
            if camera.is_file:
                open_file(camera).close()
        except SourceError as error:
            raise SourceError(f"{hide_password(camera.source) if camera.is_file else name}: {error}") from None


def _name_for(camera: Camera, taken: dict[str, Camera]) -> str:
    stem = "" if camera.is_url else "".join(filter(str.isprintable, Path(camera.source).stem))
    name = stem or "camera1"
    number = 1
    while name in taken:
        number += 1
        name = f"{stem}-{number}" if stem else f"camera{number}"
    return name
