"""`streamd status` shows what the running daemon is doing."""

import click

from streamd.cli.options import print_json


@click.command()
@click.option("--json", "as_json", is_flag=True)
def status(as_json: bool) -> None:
    """Show what the daemon on this data folder is doing."""
    from streamd.keys import console_link, token
    from streamd.service.ipc.control_client import ControlClient

    control = ControlClient()
    answer = control.status()
    if as_json:
        print_json(answer)
        return
    click.echo(f"recognizer {answer.recognizer}, detector {answer.detector or 'still loading'}")
    click.echo(f"workers: {answer.workers}, people enrolled: {answer.people}, objects: {answer.objects}")
    click.echo(f"events on {answer.publish}, metrics on /metrics")
    click.echo(f"console on {console_link(answer.http, token('console'))}")
    for name, camera in answer.cameras.items():
        rates = f"{camera.captured_rate:.1f} fps captured, {camera.analysed_rate:.1f} analysed"
        state = (
            f"online, {rates}, tracks: {camera.tracks}" if camera.online else f"offline, {camera.cause or 'connecting'}"
        )
        click.echo(f"{name}: {state}")
    for problem in answer.problems:
        if problem.kind != "offline":
            click.echo(f"problem: {f'{problem.camera}: ' if problem.camera else ''}{problem.message}")
    if advice := control.plan().advice:
        click.echo(f"note: {advice}")
