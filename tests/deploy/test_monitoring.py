"""A real Prometheus, and the files that come with the service."""

import json
import re
import subprocess
import sys
from contextlib import suppress
from urllib.parse import urlencode
from urllib.request import urlopen

import pytest

from harness.daemon import Daemon
from harness.peers import Server
from harness.support import ROOT, free_port, program, wait_for
from streamd.keys import new_token

DEPLOY = ROOT / "deploy"


def check(*command, **options):
    done = subprocess.run([program(command[0]), *map(str, command[1:])], capture_output=True, **options)
    assert done.returncode == 0, done.stdout + done.stderr


def test_prometheus_scrapes_it_and_every_dashboard_query_has_data(tmp_path, clip):
    port, token = free_port(), new_token("scrape")
    (tmp_path / "scrape.token").write_text(token)
    (tmp_path / "rules.yml").write_text(rules := (DEPLOY / "prometheus/rules.yml").read_text())
    panels = json.loads((DEPLOY / "grafana/streamd.json").read_text())["panels"]
    queries = [re.sub(r"\$instance|\$camera", ".*", t["expr"]) for panel in panels for t in panel["targets"]]

    def has_data(query):
        address = f"http://127.0.0.1:{port}/api/v1/query?" + urlencode(
            {"query": query.replace("$__rate_interval", "1m")}
        )
        with suppress(OSError), urlopen(address) as answer:
            values = [series["value"][1] for series in json.load(answer)["data"]["result"]]
            return values and "NaN" not in values

    with Daemon(tmp_path, clip, "--loop", "--http", "0.0.0.0:{http}") as daemon:
        settings = (DEPLOY / "prometheus/prometheus.yml").read_text().replace("15s", "1s")
        (tmp_path / "p.yml").write_text(settings.replace("127.0.0.1:9570", daemon.http).replace("# auth", "auth"))
        options = f"--config.file={tmp_path}/p.yml", f"--storage.tsdb.path={tmp_path}/db"
        with Server(port, program("prometheus"), *options, f"--web.listen-address=127.0.0.1:{port}"):
            for query in (*queries, *re.findall(r"streamd_\w+", rules), 'up{job="streamd"} == 1'):
                wait_for(lambda query=query: has_data(query), 60)
        check(
            "promtool", "check", "metrics", input=daemon.request("GET", "/metrics", Authorization=f"Bearer {token}")[1]
        )


def test_each_alert_fires_when_it_should_and_only_then():
    check("promtool", "test", "rules", ROOT / "tests/deploy/alerts.yml")
    check("promtool", "check", "config", "--syntax-only", DEPLOY / "prometheus/kubernetes.yml")


def test_the_unit_is_valid_and_sandboxed(tmp_path):
    unit = tmp_path / "streamd.service"
    unit.write_text(
        re.sub("/opt/streamd/current|/usr/local", sys.prefix, (ROOT / "systemd/streamd.service").read_text())
    )
    check("systemd-analyze", "verify", "--recursive-errors=no", unit)
    check("systemd-analyze", "security", "--offline=true", "--threshold=20", unit)


@pytest.mark.parametrize(
    "script",
    ["deploy/install.sh", "deploy/streamd-command", ".ci/run", ".ci/installs", *map(str, ROOT.glob("tests/*/*.sh"))],
)
def test_scripts_pass_shellcheck(script):
    check("shellcheck", ROOT / script)
