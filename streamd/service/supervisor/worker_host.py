"""The first process of `streamd worker`. It keeps workers running for hubs on other hosts."""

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
    """Run until a signal, or until no hub is compatible. Return the exit status."""
    caught = catch(signal.SIGTERM, signal.SIGINT)
    with private_folder() as runtime:
        group = ProcessGroup(runtime.folder)
        group.apply(worker_specs(runtime, hubs, provider, workers, (workers + 1) // 2))
        polled_at = time.monotonic()
        if http:
            probes = {
                "/healthz": lambda: time.monotonic() - polled_at < _STALLED_AFTER,
                "/readyz": lambda: group.is_ready and not caught,
            }
            _serve_probes(http, probes)
        try:
            while not caught:
                if any(ended.status == MISCONFIGURED for ended in group.poll()):
                    return MISCONFIGURED
                polled_at = time.monotonic()
                notify("READY=1\nWATCHDOG=1")
            return 0
        finally:
            group.stop()


def _serve_probes(address: str, probes: dict[str, Callable[[], bool]]) -> None:
    """Answer each path with 200 if its function returns True, and with 503 if not."""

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
