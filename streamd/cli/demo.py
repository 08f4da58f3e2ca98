"""`streamd demo` runs the daemon on sample footage, in a temporary data folder."""

import os
import socket
import subprocess
import sys
import tempfile
from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from importlib import import_module
from pathlib import Path
from typing import Any

import click

from streamd.cli.signals import exiting_on_termination
from streamd.cli.watch import describe
from streamd.errors import ConfigError, StreamdError

_STREAMD = [sys.executable, "-m", "streamd"]


@click.command()
@click.option("--stay/--no-stay", default=None, help="Run on until Ctrl-C, for a look at the console [on a terminal].")
@click.option("--http", metavar="HOST:PORT", help="Where the console and /metrics are served [a free port].")
@click.option("--publish", metavar="ENDPOINT", help="Where events go out, such as tcp://127.0.0.1:5570 [privately].")
@exiting_on_termination()
def demo(stay: bool | None, http: str | None, publish: str | None) -> None:
    """Run the real daemon on sample footage. It touches neither your gallery nor your cameras."""
    from streamd.config.endpoints import http_address, stays_on_host

    http = http or f"127.0.0.1:{_free_port()}"
    http_address(http)  # A mistake in either address is reported before any work is done.
    if publish and not stays_on_host(publish):
        raise ConfigError("the demo publishes only on loopback or ipc://, since it has no keys for subscribers")
    import_module("skimage")  # This comes first, so that the error names the `demo` extra.
    from streamd import keys
    from streamd.cli.footage import ENROLLED, write_sample
    from streamd.client import subscribe

    with tempfile.TemporaryDirectory(prefix="streamd-demo-") as folder:
        os.environ["STREAMD_DATA_DIR"] = folder
        photo, clip = write_sample(Path(folder))
        click.echo(f"Enrolling {ENROLLED}. The footage is made from her portrait and a stranger's, Grace Hopper's.")
        if subprocess.run([*_STREAMD, "people", "add", ENROLLED, photo]).returncode:
            raise StreamdError("the demo's enrolment failed")
        token = keys.ensure_token("console")
        link = keys.console_link(http, token)
        endpoint = publish or f"ipc://{folder}/events"
        arguments = ["run", str(clip), "--loop", "--publish", endpoint, "--http", http]
        with subscribe(endpoint, timeout=1) as events, _running(arguments) as daemon:
            click.echo(f"The console is at {link}")
            visitors = _show_two_visitors(events, daemon)
            _print_summary(visitors, keys.console_url(http), token)
            if sys.stdout.isatty() if stay is None else stay:
                click.echo(f"\nThe console stays open until you press Ctrl-C: {link}")
                if not sys.stdout.isatty():
                    click.echo(f"Its token is in {keys.token_file('console')}")
                with suppress(KeyboardInterrupt):
                    daemon.wait()


def _show_two_visitors(events: Iterator[Mapping[str, Any]], daemon: "subprocess.Popen[bytes]") -> list[str]:
    """Print events until two tracks have ended, and return the name or status of each."""
    from streamd.cli.footage import SECONDS

    visitors: list[str] = []
    shown: set[str | None] = set()
    began = None
    while len(visitors) < 2:
        if daemon.poll() is not None:
            raise StreamdError("the daemon stopped")
        try:
            event = next(events)
        except TimeoutError:
            continue
        began = began or event["time"]
        if event["time"] - began > 5 * SECONDS:
            raise StreamdError("the two tracks did not end")
        if event["type"] == "track.end":
            visitors.append(event["name"] or event["status"])
        names = {face["name"] for face in event.get("faces", ())}
        if event["type"] != "heartbeat" and (event["type"] != "detections" or not names <= shown):
            click.echo(describe(event))
        shown |= names
    return visitors


def _free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return int(probe.getsockname()[1])


@contextmanager
def _running(arguments: list[str]) -> Iterator["subprocess.Popen[bytes]"]:
    with subprocess.Popen([*_STREAMD, *arguments], stdout=subprocess.DEVNULL) as daemon:
        try:
            yield daemon
        finally:
            daemon.terminate()


def _print_summary(visitors: list[str], console_url: str, token: str) -> None:
    import httpx
    from prometheus_client.parser import text_string_to_metric_families

    url = f"{console_url}metrics"
    try:
        answer = httpx.get(url, headers={"Authorization": f"Bearer {token}"}, timeout=30, trust_env=False)
        answer.raise_for_status()
    except httpx.HTTPError as error:
        raise StreamdError(f"cannot read {url}: {error}") from None
    totals: Counter[str] = Counter()
    for family in text_string_to_metric_families(answer.text):
        for sample in family.samples:
            totals[family.name.removeprefix("streamd_")] += round(sample.value) if family.type == "counter" else 0
            if family.name == "streamd_frames" and sample.labels["outcome"] == "analysed":
                totals["analysed"] += round(sample.value)
    click.echo(f"\nSeen: {', then '.join(visitors)}.")
    click.echo(f"{totals['analysed']:,} frames were analysed.")
    click.echo(f"Of {totals['cascade_windows']:,} windows scanned, the cascade passed {totals['cascade_accepted']:,}.")
    click.echo(f"Every stage's count is at {url}")
