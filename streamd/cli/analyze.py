"""`streamd analyze`."""

from pathlib import Path
from typing import Any

import click

from streamd.cli.options import PATH, pipeline_options, settings


@click.command()
@click.argument("paths", nargs=-1, required=True, metavar="PATH...")
@click.option("--annotate", type=PATH, metavar="OUT", help="Draw boxes and names: a file for one input, else a folder.")
@pipeline_options
def analyze(paths: tuple[str, ...], annotate: Path | None, config_file: Path | None, **overrides: Any) -> int:
    """Find and name faces in photos, folders and videos. Events go to stdout as JSON lines."""
    from streamd.cli.batch import analyze_all

    return analyze_all(paths, settings(config_file, **overrides), overrides["max_fps"], annotate)
