"""`streamd notify test` sends a message to the destinations of the rules."""

from pathlib import Path

import click

from streamd.cli.options import PATH, given_settings
from streamd.errors import ConfigError, StreamdError


@click.group()
def notify() -> None:
    """Try the rules for notifications."""


@notify.command()
@click.argument("rule", required=False)
@click.option("--config", "config_file", type=PATH, help="The TOML file [the daemon's, else streamd.toml].")
def test(rule: str | None, config_file: Path | None) -> int:
    """Send one test message to each destination, or to that of the RULE with this name or number."""
    from streamd.notify.checks import send_test
    from streamd.notify.destinations import destination_key
    from streamd.notify.rules import label_of
    from streamd.service.supervisor.console_settings import with_console_config

    config = with_console_config(given_settings(config_file or _usual_file()))[0]
    if not config.notify:
        raise ConfigError("there is no rule: add one in the console, or give a --config file with a [[notify]] table")
    chosen = [(number, one) for number, one in enumerate(config.notify, 1) if rule in (None, one.name, str(number))]
    if not chosen:
        labels = ", ".join(label_of(one, number) for number, one in enumerate(config.notify, 1))
        raise ConfigError(f"no rule is called {rule!r}; there are {labels}")
    outcomes: dict[str, str] = {}
    for number, one in chosen:
        key = destination_key(one)
        if key not in outcomes:
            try:
                send_test(one, config)
                outcomes[key] = "sent"
            except StreamdError as error:
                outcomes[key] = f"not sent: {error}"
        click.echo(f"{label_of(one, number)}: {outcomes[key]}")
    return int(set(outcomes.values()) != {"sent"})


def _usual_file() -> Path | None:
    """Return the running daemon's config file, or else streamd.toml if there is one."""
    from streamd.errors import NotRunning
    from streamd.service.ipc.control_client import ControlClient

    try:
        in_force = ControlClient().plan().config_file
    except NotRunning:
        return Path("streamd.toml") if Path("streamd.toml").exists() else None
    return Path(in_force) if in_force else None
