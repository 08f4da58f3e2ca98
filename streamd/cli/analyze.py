"""`streamd analyze`."""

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
@pipeline_options
def analyze(
    paths: tuple[str, ...], annotate: Path | None, aspect: str | None, config_file: Path | None, **overrides: Any
) -> int:
    """Find and name faces in photos, folders and videos. Events go to stdout as JSON lines."""
    from streamd.cli.batch import analyze_all

    try:
        read_camera("video", {"source": "/video", "aspect": aspect}, Path())
    except ConfigError as error:
        raise click.BadParameter(str(error).rpartition(": ")[2], param_hint="--aspect") from None
    return analyze_all(paths, settings(config_file, **overrides), overrides["max_fps"], aspect, annotate)
