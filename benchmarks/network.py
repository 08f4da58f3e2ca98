"""Hosts in network namespaces of their own, behind one switch. Needs root, iproute2, nftables and vde2's tools."""

import os
import signal
import subprocess
import time
from contextlib import ExitStack, suppress

from harness.support import program


class Network(ExitStack):
    def __init__(self, folder, hosts):
        super().__init__()
        self._folder, self._prefix = folder, f"streamd{os.getpid()}-"
        self.address = {host: f"192.0.2.{number}" for number, host in enumerate(["switch", *hosts], 1)}

    def __enter__(self):
        for host in self.address:
            subprocess.run([program("ip"), "netns", "add", self._prefix + host], check=True)
            self.callback(subprocess.run, ["ip", "netns", "delete", self._prefix + host])
            self.run(host, "ip link set lo up")
        self.run("switch", "ip link add lan up type bridge", f"ip address add {self.address['switch']}/24 dev lan")
        for host in list(self.address)[1:]:
            cable = f"ip link add {host} up master lan type veth peer eth0 netns {self._prefix}{host}"
            self.run("switch", cable)
            self.run(host, f"ip address add {self.address[host]}/24 dev eth0", "ip link set eth0 up")
        return self

    def run(self, host, *commands):
        for command in commands:
            subprocess.run(["ip", "netns", "exec", self._prefix + host, *command.split()], check=True)

    def start(self, host, *command, **options):
        """In a session of its own, which ends with the network."""
        with (self._folder / f"{host}.log").open("a") as log:
            inside = ["ip", "netns", "exec", self._prefix + host, *map(str, command)]
            process = subprocess.Popen(inside, **{"stdout": log, "stderr": log, "start_new_session": True} | options)
        self.callback(kill, process)
        return process

    def cut(self, host):
        """Packets vanish without a word to either end."""
        rules = (
            f"nft add chain inet cut {hook} {{ type filter hook {hook} priority 0 ; policy drop ; }}"
            for hook in ("input", "output")
        )
        self.run(host, "nft add table inet cut", *rules)

    def mend(self, host):
        self.run(host, "nft delete table inet cut")

    def delay(self, host, milliseconds):
        """Each way. Through wirefilter, since not every kernel has netem."""
        near, far, socket = f"{host}-a", f"{host}-b", self._folder / f"{host}.vde"
        self.run(
            "switch", f"ip link add {host}-br up type bridge", *(f"ip tuntap add {tap} mode tap" for tap in (near, far))
        )
        self.start("switch", program("vde_switch"), "--hub", "--tap", near, "--sock", socket, stdin=subprocess.PIPE)
        time.sleep(0.5)
        self.start(
            "switch", program("wirefilter"), "-v", f"{socket}:tap://{far}", "-d", milliseconds, stdin=subprocess.PIPE
        )
        time.sleep(0.5)
        self.run(
            "switch",
            *(
                f"ip link set {link} up master {bridge}"
                for link, bridge in ((near, f"{host}-br"), (far, "lan"), (host, f"{host}-br"))
            ),
        )

    def sent_bytes(self, host):
        inside = ["ip", "netns", "exec", self._prefix + host, "cat", "/sys/class/net/eth0/statistics/tx_bytes"]
        return int(subprocess.check_output(inside))


def kill(process):
    with suppress(ProcessLookupError):
        os.killpg(process.pid, signal.SIGKILL)
    process.wait()
