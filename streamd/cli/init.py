"""`streamd init` writes a commented config file."""

import os
from pathlib import Path

import click

from streamd.cli.options import PATH
from streamd.config.schema import DEFAULT_KEEP_EVENTS_DAYS, Config
from streamd.models.folder import installed

_DEFAULTS = Config()
TEMPLATE = f"""\
# Remove the # before a setting to change it. Check the file with: streamd check THIS_FILE

# publish = "{_DEFAULTS.publish}"  # events; beyond loopback it needs `streamd keys add`
# http = "{_DEFAULTS.http}"  # the console and /metrics; `streamd status` prints a link that signs in
# min_face = {_DEFAULTS.min_face}  # pixels; twice the size takes a quarter of the scanning
# max_fps = {_DEFAULTS.max_fps:g}
# stranger_rate = {_DEFAULTS.stranger_rate}  # the chance that a stranger's track gets a name
# visit_gap_seconds = {_DEFAULTS.visit_gap_seconds:g}  # a visit ends when its person has not been seen for this long
# keep_events_days = {DEFAULT_KEEP_EVENTS_DAYS:g}  # the journal; 0 turns it off
# keep_snapshots_days = 0  # above 0, each track's best picture is stored for this long
# keep_unknown_hours = 0  # above 0, strangers' faces are stored for this long

# One table for each camera. Cameras can also be added in the console.
# [cameras.door]
# source = "rtsp://camera.example/stream"  # or http://…, /dev/video0, zmq://127.0.0.1:5555, or a video file
# username = "viewer"
# password_file = "secrets/door"
# transport = "tcp"
# rotate = 0  # degrees clockwise
# aspect = "16:9"  # the true shape, if the picture is squeezed and the stream does not say so
# tls_verify = true  # for a self-signed certificate, give it as ca_file, or set this to false
# zones.porch = [[0, 0.5], [0.5, 0.5], [0.5, 1], [0, 1]]  # corners, as fractions of width and height
# masks.poster = [[0.8, 0], [1, 0], [1, 0.3], [0.8, 0.3]]

# A message for each stranger. Try it with: streamd notify test --config THIS_FILE
# [[notify]]
# url = "ntfys://ntfy.example/door"  # an Apprise URL; or url_file, or webhook = "https://…"
# status = ["unknown", "unclear"]
# hours = "22:00-06:00"

# Home Assistant; it needs the `mqtt` extra.
# [mqtt]
# host = "localhost"
# username = "streamd"
# password_file = "secrets/mqtt"
"""


@click.command()
@click.argument("file", default="streamd.toml", type=PATH)
def init(file: Path) -> None:
    """Write a commented config file."""
    # The file is private, since passwords may be added to it.
    with open(os.open(file, os.O_WRONLY | os.O_CREAT | os.O_EXCL, 0o600), "w", encoding="utf-8") as stream:
        stream.write(TEMPLATE)
    click.echo(f"Wrote {file}. Put your cameras in it, then:")
    if not installed("sface"):
        click.echo("  streamd models fetch    # SFace, which recognises far more faces than the built-in model")
    click.echo(f"  streamd people add NAME PHOTO...\n  streamd run --config {file}")
