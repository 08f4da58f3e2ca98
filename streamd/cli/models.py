"""`streamd models` fetches, installs and lists models."""

from pathlib import Path

import click

from streamd.cli.options import FILE, say
from streamd.config.detectors import DEFAULT_DETECTOR, DETECTORS
from streamd.config.paths import model_dir
from streamd.errors import ModelError
from streamd.models import folder


@click.group()
def models() -> None:
    """Get the larger models. The daemon downloads only when you ask for it in the console."""


@models.command()
@click.argument("purpose", required=False, type=click.Choice(["pets"]))
def fetch(purpose: str | None) -> None:
    """Download and check SFace, which names faces, FastestDet, which finds bodies, and YuNet.

    With `pets`, get FastestDet and DINOv2, which names cats and dogs.
    """
    fetched = folder.fetch_missing(
        pets=bool(purpose),
        on_start=lambda known: say(f"fetching {known.name} ({known.size / 1e6:.1f} MB) from {known.host}"),
    )
    if fetched.failures:
        raise ModelError("\n".join([*fetched.failures, "`streamd models add FILE` installs a copy"]))
    click.echo(f"the models are in {model_dir()}; a daemon uses them from its next start or reload")


@models.command()
@click.argument("files", nargs=-1, required=True, type=FILE)
def add(files: tuple[Path, ...]) -> None:
    """Install a copy of SFace, FastestDet, DINOv2 or YuNet, on a host that is offline."""
    for file in files:
        click.echo(f"installed {folder.add(file).model} in {model_dir()}")


@models.command("list")
def list_models() -> None:
    """Show the recognizers and detectors, and where each one's weights are."""
    from streamd.faces.recognizers import NAMES, chosen_recognizer, weights_of

    for name in NAMES:
        try:
            weights = weights_of(name)
            place = "shipped" if weights.parent == folder.SHIPPED else str(weights)
        except ModelError:
            place = "not installed"
        click.echo(f"recognizer {name:<11} {place}{' (default)' if name == chosen_recognizer(None) else ''}")
    for name in DETECTORS:
        own = [file for file in model_dir().glob(f"{name}.*") if file.suffix != ".json"]
        found = folder.installed(name) or (name != DEFAULT_DETECTOR and next(iter(own), None))
        place = str(found or ("not installed" if name == "yunet" else "shipped"))
        click.echo(f"detector   {name:<11} {place}{' (default)' if name == DEFAULT_DETECTOR else ''}")
    for purpose, name in (("bodies", "fastestdet"), ("pets", "dinov2")):
        click.echo(f"{purpose:<10} {name:<11} {folder.installed(name) or 'not installed'}")
