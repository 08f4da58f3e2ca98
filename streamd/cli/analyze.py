"""`streamd analyze` finds and names faces and objects in files."""

from pathlib import Path
from typing import Any

import click

from streamd.cli.options import PATH, pipeline_options, settings
from streamd.config.loader import read_camera
from streamd.errors import ConfigError


@click.command()
@click.argument("paths", nargs=-1, required=True, metavar="PATH...")
@click.option("--annotate", type=PATH, metavar="OUT", help="Draw boxes and names: a file for one input, else a folder.")
@click.option("--aspect", metavar="W:H", help="The true shape, such as 16:9, of videos whose picture is squeezed.")
@click.option("--camera", metavar="NAME", help="Use this camera's zones, masks and other settings.")
@click.option("--as-live", is_flag=True, help="Skip and follow frames as the daemon does, to reproduce what it saw.")
@pipeline_options
def analyze(
    paths: tuple[str, ...],
    annotate: Path | None,
    aspect: str | None,
    camera: str | None,
    as_live: bool,
    config_file: Path | None,
    **overrides: Any,
) -> int:
    """Find and name faces in photos, folders and videos. Events go to stdout as JSON lines."""
    from streamd.cli.batch import analyze_all
    from streamd.cli.file_settings import FileSettings

    try:
        read_camera("video", {"source": "/video", "aspect": aspect}, Path())
    except ConfigError as error:
        raise click.BadParameter(str(error).rpartition(": ")[2], param_hint="--aspect") from None
    config = settings(config_file, **overrides)
    given = {"aspect": aspect, "min_face": overrides["min_face"], "max_fps": overrides["max_fps"]}
    file_settings = FileSettings(config, camera, {key: value for key, value in given.items() if value is not None})
    return analyze_all(paths, config, file_settings, as_live, annotate)
