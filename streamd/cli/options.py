"""Options and output that several commands share."""

import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar, get_args

import click
import msgspec
from msgspec.structs import replace

from streamd.config.detectors import DETECTORS
from streamd.config.loader import convert_settings, load_config
from streamd.config.schema import SMALLEST_MIN_FACE, Attribute, Config
from streamd.faces import recognizers
from streamd.faces.verifiers import VERIFIERS
from streamd.moments import EXAMPLES, parse_period

Command = TypeVar("Command", bound=Callable[..., Any])

PATH = click.Path(path_type=Path)
FOLDER = click.Path(exists=True, file_okay=False, path_type=Path)
FILE = click.Path(exists=True, dir_okay=False, path_type=Path)
MIN_FACE = click.IntRange(SMALLEST_MIN_FACE, 4096)
seed_option = click.option("--seed", default=0, type=click.IntRange(0), show_default=True)


def pipeline_options(command: Command) -> Command:
    for option in (
        click.option("--config", "config_file", type=PATH, help="A TOML file; options override it."),
        click.option("--min-face", type=MIN_FACE, metavar="PX", help="The smallest face to look for [24]."),
        click.option("--max-fps", type=float, metavar="N", help="Analyse at most N frames a second."),
        click.option("--detector", metavar="NAME_OR_XML", help=f"{', '.join(DETECTORS)} or a cascade file."),
        click.option("--verifier", metavar="NAME", help=f"Behind the cascade: {', '.join(VERIFIERS)}."),
        click.option(
            "--attribute", "attributes", multiple=True, type=click.Choice(get_args(Attribute)), help="Add it to events."
        ),
        click.option("--recognizer", metavar="NAME", help=f"{', '.join(recognizers.NAMES)}."),
        click.option("--stranger-rate", type=float, metavar="P", help="The chance that a stranger is named [0.001]."),
    ):
        command = option(command)
    return command


def period_options(command: Command) -> Command:
    since = click.option("--since", metavar="TIME", help=f"Such as {EXAMPLES}.")
    until = click.option("--until", metavar="TIME", help="Up to, but not including, this moment.")
    return since(until(command))


def given_period(since: str | None, until: str | None) -> tuple[float | None, float | None]:
    """Return the `period_options` in Unix seconds."""
    try:
        return parse_period(since, until, time.time())
    except ValueError as error:
        raise click.UsageError(str(error)) from None


def given_settings(config_file: Path | None, **overrides: Any) -> Config:
    """Return the file's settings, overridden by the options that were given."""
    given = {key: value for key, value in overrides.items() if value not in (None, ())}
    checked = convert_settings(given, Config)
    config = load_config(config_file) if config_file else Config()
    return replace(config, **{key: getattr(checked, key) for key in given})


def settings(config_file: Path | None, **overrides: Any) -> Config:
    """Return `given_settings`, with the recognizer chosen."""
    return with_recognizer(given_settings(config_file, **overrides))


def with_recognizer(config: Config) -> Config:
    return replace(config, recognizer=recognizers.chosen_recognizer(config.recognizer))


def print_json(value: object) -> None:
    click.echo(msgspec.json.encode(value))


def say(message: str) -> None:
    """Print a message to stderr, above any progress bar."""
    from tqdm import tqdm

    tqdm.write(message, sys.stderr)
