"""`streamd extract` prints the files for Grafana, Prometheus and systemd that come with the package."""

import re
import sys
from importlib.resources import files

import click

_FILES = {"dashboard": "dashboard.json", "rules": "rules.yml", "unit": "streamd.service"}
"""In the source tree, these are links to the files in `deploy` and `systemd`."""
_INSTALLER_COMMAND = "/opt/streamd/current/bin/streamd"
_INSTALLER_CHECK = re.compile(r"(^#.*\n)*^ExecReload=\+.*\n", re.MULTILINE)
_PREPARATION = """\
# Save this as /etc/systemd/system/streamd.service. streamd must be installed outside /home and /root. Then, as root:
#   useradd --system --user-group --home-dir /var/lib/streamd --shell /usr/sbin/nologin streamd
#   install -d -m 750 -g streamd /etc/streamd && install -d -m 700 /etc/streamd/secrets
#   streamd init /etc/streamd/streamd.toml
#   chgrp streamd /etc/streamd/streamd.toml && chmod 640 /etc/streamd/streamd.toml
#   systemctl enable --now streamd
"""


@click.command()
@click.argument("what", type=click.Choice(list(_FILES)))
def extract(what: str) -> None:
    """Print the Grafana dashboard, the Prometheus alert rules, or a systemd unit for this installation."""
    text = (files("streamd") / "deploy" / _FILES[what]).read_text("utf-8")
    if what == "unit":
        python = sys.executable.replace("%", "%%")  # systemd takes a single one for a specifier.
        # The check before a reload needs a command that only install.sh sets up.
        text = _PREPARATION + _INSTALLER_CHECK.sub("", text).replace(_INSTALLER_COMMAND, f'"{python}" -m streamd')
    click.echo(text.encode(), nl=False)
