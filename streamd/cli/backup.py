"""`streamd backup` writes everything that the data folder holds to one file."""

from contextlib import suppress
from pathlib import Path

import click

from streamd.cli.options import FILE, say
from streamd.cli.signals import exiting_on_termination
from streamd.errors import BackupError, NotRunning


@click.command()
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
@click.option("--config", "config_file", type=FILE, help="The config file to include [the running daemon's].")
@click.option("--force", is_flag=True, help="Replace FILE, once the new backup is whole.")
@exiting_on_termination()
def backup(file: Path, config_file: Path | None, force: bool) -> None:
    """Save the people, objects, cameras, pictures, events and keys in one ZIP file. The daemon may be running."""
    from streamd.private_files import private_file
    from streamd.service.ipc.control_client import ControlClient
    from streamd.store.archive import write_backup

    folder = file.absolute().parent
    if not folder.is_dir():
        raise BackupError(f"{file}: there is no such folder")
    if file.exists() and not (force and file.is_file()):
        raise BackupError(f"{file} exists; choose another name, or replace a file with --force")
    with suppress(NotRunning):
        if config_file is None and (running := ControlClient().plan().config_file):
            config_file = Path(running)
    try:
        with private_file(file, replace=force) as output:
            write_backup(output, folder, config_file)
    except OSError as error:
        raise BackupError(f"{file} was not written: {error.filename or folder}: {error.strerror}") from None
    click.echo(f"wrote {file} ({file.stat().st_size / 1e6:,.1f} MB); it holds faces and passwords, so keep it private")
    if config_file is None:
        say("it has no config file; if you use one, add it with --config")
