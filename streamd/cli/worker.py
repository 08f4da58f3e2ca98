"""`streamd worker` runs workers for daemons on other hosts."""

from pathlib import Path
from typing import get_args

import click

from streamd.cli.options import FILE
from streamd.config.schema import Provider
from streamd.errors import ConfigError


@click.command()
@click.option(
    "--connect", "endpoints", required=True, multiple=True, metavar="ENDPOINT", help="A hub's --worker-listen."
)
@click.option(
    "--key",
    "key_files",
    multiple=True,
    type=FILE,
    help="From `streamd keys add --worker`: one for all hubs, or one each.",
)
@click.option("--workers", type=click.IntRange(1, 256), metavar="N", help="Processes [one a core].")
@click.option(
    "--in-flight",
    default=4,
    type=click.IntRange(1, 256),
    metavar="N",
    help="Jobs that each takes at a time from a hub [4].",
)
@click.option(
    "--provider", default="cpu", type=click.Choice(get_args(Provider)), help="Where the recognizer runs [cpu]."
)
@click.option("--http", metavar="HOST:PORT", help="Serve /healthz and /readyz there.")
def worker(
    endpoints: tuple[str, ...],
    key_files: tuple[Path, ...],
    workers: int | None,
    in_flight: int,
    provider: Provider,
    http: str | None,
) -> int:
    """Lend this host's cores to daemons on other hosts. SIGTERM finishes the jobs in hand."""
    from streamd.config.endpoints import stays_on_host
    from streamd.keys import KeyPair
    from streamd.models.network import use_provider
    from streamd.service.process.systemd import set_up_logs
    from streamd.service.supervisor.process_specs import HubAddress, cores
    from streamd.service.supervisor.worker_host import serve

    if len(key_files) not in (0, 1, len(endpoints)):
        raise click.UsageError("give one --key, or one for each --connect in the same order")
    hubs = []
    for number, endpoint in enumerate(endpoints):
        key = KeyPair.read(key_files[number % len(key_files)]) if key_files else None
        if not stays_on_host(endpoint) and not (key and key.server):
            raise ConfigError(
                f"{endpoint} is beyond loopback, so it needs a --key from `streamd keys add NAME --worker`"
            )
        hubs.append(HubAddress(endpoint=endpoint, key=key, credit=in_flight))
    use_provider(provider)
    set_up_logs()
    return serve(hubs, provider, workers or cores(), http)
