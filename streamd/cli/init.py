"""`streamd init`."""

import os
from pathlib import Path

import click

from streamd.cli.options import PATH
from streamd.config import Config
from streamd.models.folder import installed

_DEFAULTS = Config()
TEMPLATE = f"""\
# Commented settings show their defaults. Run with: streamd run --config THIS_FILE

# publish = "{_DEFAULTS.publish}"  # events; loopback or ipc://
# http = "{_DEFAULTS.http}"  # /metrics
# min_face = {_DEFAULTS.min_face}  # pixels; twice the size takes a quarter of the scanning
# max_fps = {_DEFAULTS.max_fps:g}
# stranger_rate = {_DEFAULTS.stranger_rate}  # the chance that a stranger's track gets a name
# keep_unknown_hours = {_DEFAULTS.keep_unknown_hours}  # above 0, strangers' faces are stored for this long

[cameras.door]
source = "rtsp://camera.example/stream"  # or http://…, /dev/video0, or a video file
# username = "viewer"
# password_file = "door.password"
# transport = "tcp"
# rotate = 0  # degrees clockwise
"""


@click.command()
@click.argument("file", default="streamd.toml", type=PATH)
def init(file: Path) -> None:
    """Write a commented config file."""
    # Private, since passwords may be added to it.
    with open(os.open(file, os.O_WRONLY | os.O_CREAT | os.O_EXCL, 0o600), "w", encoding="utf-8") as stream:
        stream.write(TEMPLATE)
    click.echo(f"Wrote {file}. Put your cameras in it, then:")
    if not installed("sface"):
        click.echo("  streamd models fetch    # SFace, which recognises far more faces than the built-in model")
    click.echo(f"  streamd people add NAME PHOTO...\n  streamd run --config {file}")
