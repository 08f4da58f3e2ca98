"""`streamd worker`: workers for hubs on other hosts, kept running."""

import signal
import time
from collections.abc import Callable
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

from streamd.config.schema import Provider
from streamd.service.ipc.runtime_dir import private_folder
from streamd.service.ipc.sockets import listen
from streamd.service.process.child import MISCONFIGURED
from streamd.service.process.group import ProcessGroup, catch
from streamd.service.process.systemd import notify
from streamd.service.supervisor.process_specs import HubAddress, worker_specs

_STALLED_AFTER = 10.0


def serve(hubs: list[HubAddress], provider: Provider, workers: int, http: str | None) -> int:
    """Until a signal, or until every hub has turned out not to match. Returns the exit status."""
    caught, group, tended = catch(signal.SIGTERM, signal.SIGINT), ProcessGroup(), time.monotonic()
    if http:
        is_alive = lambda: time.monotonic() - tended < _STALLED_AFTER  # noqa: E731
        _serve_probes(http, {"/healthz": is_alive, "/readyz": lambda: group.is_whole and not caught})
    with private_folder() as runtime:
        try:
            group.become(worker_specs(runtime, hubs, provider, workers, -(-workers // 2)))
            while not caught:
                if any(ended.status == MISCONFIGURED for ended in group.tend()):
                    return MISCONFIGURED
                tended = time.monotonic()
                notify("READY=1\nWATCHDOG=1")
            return 0
        finally:
            group.stop()


def _serve_probes(address: str, probes: dict[str, Callable[[], bool]]) -> None:
    class Handler(BaseHTTPRequestHandler):
        timeout = 5

        def do_GET(self) -> None:
            self.send_response_only(404 if self.path not in probes else 200 if probes[self.path]() else 503)
            self.end_headers()

        def log_message(self, *_: object) -> None:
            pass

    server = ThreadingHTTPServer(("", 0), Handler, bind_and_activate=False)
    server.socket = listen(address)
    Thread(target=server.serve_forever, daemon=True).start()
