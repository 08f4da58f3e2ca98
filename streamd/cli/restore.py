"""`streamd restore` checks a backup, and puts it in the data folder."""

import sys
import tempfile
import time
from pathlib import Path
from typing import TYPE_CHECKING

import click

from streamd.cli.options import FILE
from streamd.cli.signals import exiting_on_termination
from streamd.config.paths import data_dir, model_dir
from streamd.errors import BackupError
from streamd.plurals import plural

if TYPE_CHECKING:
    from streamd.store.archive import Manifest

_MOST_NAMES_SHOWN = 30


@click.command()
@click.argument("file", type=FILE)
@click.option("--check", "only_check", is_flag=True, help="Only check that FILE is whole. The daemon may be running.")
@click.option("--force", is_flag=True, help="Replace what the data folder holds, without asking.")
@click.option("--with-removed", is_flag=True, help="Also bring back the people who were removed here since.")
@exiting_on_termination()
def restore(file: Path, only_check: bool, force: bool, with_removed: bool) -> None:
    """Restore a file from `streamd backup`. Stop the daemon first."""
    from streamd.service.ipc.runtime_dir import claim, running
    from streamd.store.gallery import Gallery
    from streamd.store.restoring import unpacked

    if only_check:
        with tempfile.TemporaryDirectory() as scratch, unpacked(file, Path(scratch)) as backup:
            click.echo(f"{file} is whole. It was taken on {_date(backup.manifest)}")
        return
    if running():
        raise BackupError(f"streamd is running on {data_dir()}; stop it first")
    with claim(), unpacked(file, data_dir()) as backup:
        if (replaced := backup.would_replace()) and not force:
            _confirm(f"this replaces {', '.join(replaced)} in {data_dir()} with the backup of {_date(backup.manifest)}")
        removed = backup.remove_again(bring_back=with_removed)
        skipped_keys = backup.install()
    people = [person.label for person in Gallery().everyone()]
    click.echo(f"restored the backup of {_date(backup.manifest)} in {data_dir()}")
    if removed and with_removed:
        click.echo(f"brought back, though removed here since: {', '.join(removed)}")
    elif removed:
        click.echo(f"left out, as they were removed here since: {', '.join(removed)}; --with-removed brings them back")
    if people:
        shown = ", ".join(people) if len(people) <= _MOST_NAMES_SHOWN else "see `streamd people list`"
        click.echo(f"{len(people)} enrolled: {shown}")
        click.echo("if any of them was removed on another host since that date, remove them again")
    if skipped_keys:
        click.echo(
            f"this host keeps its own keys and tokens, in place of {plural(len(skipped_keys), 'file')} of the backup"
        )
    _say_what_is_missing(backup.manifest)


def _confirm(consequence: str) -> None:
    if not (sys.stdin.isatty() and click.confirm(f"{consequence}. Go on?", err=True)):
        raise BackupError(f"nothing was changed: {consequence}; to do that, add --force")


def _say_what_is_missing(manifest: "Manifest") -> None:
    from streamd.store.archive import CONFIG

    if CONFIG in manifest.files:
        click.echo(f"the config file is {data_dir() / CONFIG}; move it to its place, beside any files that it names")
    if not manifest.has_secrets:
        click.echo("this backup came from the console, so enter passwords and rules there that this host did not have")
    if missing := [name for name in manifest.models if not (model_dir() / name).exists()]:
        click.echo(f"{model_dir()} lacks {', '.join(missing)}; run `streamd models fetch`, or copy them there")


def _date(manifest: "Manifest") -> str:
    return time.strftime("%Y-%m-%d %H:%M", time.localtime(manifest.created))
