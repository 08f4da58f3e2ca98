"""`streamd check` validates a config file, and can try each of its cameras."""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from streamd.cli.options import PATH

if TYPE_CHECKING:
    from streamd.config.schema import Config


@click.command()
@click.argument("file", required=False, type=PATH)
@click.option("--config", "config_file", type=PATH, help="The same as FILE [streamd.toml].")
@click.option("--probe", is_flag=True, help="Also try each camera, and say whether this host will keep up.")
def check(file: Path | None, config_file: Path | None, probe: bool) -> int:
    """Check a config file as the daemon would read it."""
    from streamd.cli.run import daemon_settings
    from streamd.config.schema import Methods
    from streamd.pipeline.face_runner import FaceRunner
    from streamd.service.supervisor.console_settings import with_console_config
    from streamd.service.supervisor.process_specs import check_service

    file = file or config_file or Path("streamd.toml")
    config = daemon_settings((), False, file, {})
    check_service(config)
    config = with_console_config(config)[0]
    if config.workers != 0:
        FaceRunner(Methods.of(config), config.provider)
    if config.notify:
        _check_rules(config)
    click.echo(f"{file} is valid; cameras: {len(config.cameras)}")
    if probe:
        from streamd.cli.probing import probe_all

        return probe_all(config)
    return 0


def _check_rules(config: "Config") -> None:
    """Say what each rule chooses, and warn of names that nothing has yet. The daemon would start with those."""
    from streamd.notify.checks import check_destinations
    from streamd.notify.rules import look_up
    from streamd.notify.state import State
    from streamd.store.enrolled import Enrolled

    check_destinations(config.notify)
    for rule in look_up(config.notify, Enrolled(), State.read().ids):
        click.echo(rule.describe())
        for problem in rule.problems(config.cameras):
            click.echo(f"warning: {problem}", err=True)
