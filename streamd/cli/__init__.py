"""The command line, with a module for each command. Commands import what is slow only when they run."""

import logging
import os
import sys
from importlib import import_module

import click

from streamd.capture.folders import is_camera_address
from streamd.errors import StreamdError

_COMMANDS = (
    "analyze", "backup", "check", "demo", "eval", "events", "extract", "init", "keys", "models", "notify", "objects",
    "people", "pets", "report", "restore", "run", "status", "train", "watch", "worker",
)  # fmt: skip


class _Commands(click.Group):
    """Imports a command's module only when it is needed. The daemon's children import this one, and need none."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        name = "evaluate" if cmd_name == "eval" else cmd_name
        return getattr(import_module(f"streamd.cli.{name}"), name) if cmd_name in _COMMANDS else None


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="streamd")
def streamd() -> None:
    """Finds faces and objects in cameras' video, names enrolled people, and publishes what it sees."""


def _without_addresses(message: str) -> str:
    """Hide cameras' addresses, which may hold passwords. click repeats an argument that it refuses."""
    for argument in filter(is_camera_address, sys.argv[1:]):
        value = argument.partition("=")[2] if argument.startswith("--") else argument
        for spelling in (repr(value)[1:-1], value) if value else ():
            message = message.replace(spelling, "ADDRESS")
    return message


def main() -> None:
    # Idle BLAS threads spin, and the worker pool is the parallelism.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    logging.basicConfig(format="%(message)s")
    logging.getLogger("streamd").setLevel(logging.INFO)
    try:
        sys.exit(streamd(standalone_mode=False, prog_name="streamd"))
    except click.exceptions.NoArgsIsHelpError as error:
        error.show()
        sys.exit(2)
    except click.ClickException as error:
        click.echo(f"streamd: {_without_addresses(error.format_message())}", err=True)
        sys.exit(error.exit_code)
    except click.Abort:
        sys.exit(130)
    except StreamdError as error:
        sys.exit(f"streamd: {error}")
    except OSError as error:
        sys.exit(f"streamd: {error.filename}: {error.strerror}" if error.filename else f"streamd: {error}")
    except UnicodeEncodeError as error:
        if not any(error.object in argument for argument in sys.argv):
            raise
        sys.exit("streamd: an argument is not valid UTF-8; check the terminal's encoding")
    except ModuleNotFoundError as error:
        from streamd.extras import EXTRA_FOR_MODULE, how_to_install

        module = (error.name or "").partition(".")[0]
        if module not in EXTRA_FOR_MODULE:
            raise
        sys.exit(f"streamd: {module} is missing. This needs {how_to_install(EXTRA_FOR_MODULE[module])}")
