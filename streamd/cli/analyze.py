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
@click.option(
    "--find", type=PATH, multiple=True, metavar="PHOTO", help="Say when this person appears. Repeat it for more."
)
@click.option("--face", type=click.IntRange(1), help="Which face in PHOTO, from the left, where there are several.")
@click.option("--group", is_flag=True, help="Say how many different people appear, and when each does.")
@click.option("--page", type=PATH, metavar="FILE", help="Write a search's page of pictures here [a new file in .].")
@click.option("--no-page", is_flag=True, help="Write no page of pictures.")
@click.option("--every-frame", is_flag=True, help="Search every frame, even where nothing seems to move. It is slow.")
@click.option("--jobs", type=click.IntRange(1, 256), metavar="N", help="Search in N processes [one for each core].")
@pipeline_options
def analyze(
    paths: tuple[str, ...],
    annotate: Path | None,
    aspect: str | None,
    camera: str | None,
    as_live: bool,
    find: tuple[Path, ...],
    face: int | None,
    group: bool,
    page: Path | None,
    no_page: bool,
    every_frame: bool,
    jobs: int | None,
    config_file: Path | None,
    **overrides: Any,
) -> int:
    """Find and name faces in photos, folders and videos. Events go to stdout as JSON lines."""
    from streamd.cli.batch import analyze_all
    from streamd.cli.file_settings import FileSettings

    is_search = bool(find or group)
    if not is_search and (page or no_page or every_frame or jobs):
        raise click.UsageError("--page, --no-page, --every-frame and --jobs are for --find and --group")
    if is_search and annotate:
        raise click.UsageError("a search skips frames, so it cannot --annotate; it writes a page of pictures")
    if face and not find:
        raise click.UsageError("--face is for --find")
    try:
        read_camera("video", {"source": "/video", "aspect": aspect}, Path())
    except ConfigError as error:
        raise click.BadParameter(str(error).rpartition(": ")[2], param_hint="--aspect") from None
    config = settings(config_file, **overrides)
    given = {"aspect": aspect, "min_face": overrides["min_face"], "max_fps": overrides["max_fps"]}
    file_settings = FileSettings(config, camera, {key: value for key, value in given.items() if value is not None})
    if is_search:
        from streamd.cli.searching import SearchOptions, search_all

        options = SearchOptions(
            find=find, face=face, group=group, page=page, writes_page=not no_page, every_frame=every_frame, jobs=jobs
        )
        return search_all(paths, config, file_settings, options)
    return analyze_all(paths, config, file_settings, as_live, annotate)
