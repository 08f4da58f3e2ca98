"""`streamd keys` manages the keys and tokens that let other hosts in."""

from pathlib import Path

import click

from streamd.cli.options import PATH


@click.group()
def keys() -> None:
    """Let other hosts in: keys for ZeroMQ, tokens for HTTP. A running daemon follows at once."""


@keys.command()
@click.argument("name")
@click.option("--worker", is_flag=True, help="For `streamd worker`, which sees frames and the gallery.")
@click.option("--camera", is_flag=True, help="For a program that pushes frames to a zmq:// camera.")
@click.option("--out", type=PATH, metavar="FILE", help="Where to write its secret [NAME.key].")
def add(name: str, worker: bool, camera: bool, out: Path | None) -> None:
    """Allow a subscriber, a worker or a camera, and write the key file that it needs."""
    from streamd.keys import add_client

    if worker and camera:
        raise click.UsageError("a key is for a --worker or for a --camera, not both")
    out = out or Path(f"{name}.key")
    add_client(name, "worker" if worker else "camera" if camera else "subscriber", out)
    click.echo(f"Wrote {out}; keep it secret. Move it to the other host, and there:")
    if camera:
        click.echo("  give it to the sender, as Pushed frames in docs/cameras.md shows")
    else:
        click.echo(f"  streamd {'worker --connect' if worker else 'watch'} tcp://THIS_HOST:PORT --key {out.name}")


@keys.command("list")
def list_keys() -> None:
    """List who is allowed."""
    from streamd.keys import ROLES, SCOPES, allowed, token, token_file

    for role in ROLES:
        for name, public in allowed(role).items():
            click.echo(f"{name}\t{role}\t{public}")
    for scope in SCOPES:
        if token(scope):
            click.echo(f"{scope}\ttoken\t{token_file(scope)}")


@keys.command()
@click.argument("name")
def remove(name: str) -> None:
    """Take a key off the list, and cut off its holder."""
    from streamd.keys import remove_client

    remove_client(name)
    click.echo(f"removed {name}")


@keys.command("token")
@click.option("--scrape", is_flag=True, help="One that opens only /metrics.")
@click.option("--new", "renew", is_flag=True, help="Replace it; the old one stops working.")
def show_token(scrape: bool, renew: bool) -> None:
    """Print the console's token, which its API asks for too. One is made if there is none."""
    from streamd.keys import Scope, ensure_token, new_token

    scope: Scope = "scrape" if scrape else "console"
    click.echo(new_token(scope) if renew else ensure_token(scope))
