"""A real daemon, and a subscriber in plain pyzmq."""

import json
import os
import signal
import subprocess
import time
from contextlib import closing, contextmanager, suppress
from http.client import HTTPConnection
from pathlib import Path

import zmq
from prometheus_client.parser import text_string_to_metric_families

from harness.peers import running
from harness.support import STREAMD, free_port, of_type, wait_for
from streamd.config.paths import data_dir


class Daemon:
    def __init__(self, folder, *arguments, command=STREAMD, port=None, env=None):
        """With `port`, it takes the place of an earlier one. Later arguments override the addresses."""
        self.port = port or free_port()
        self.endpoint, self.http = f"tcp://127.0.0.1:{self.port}", f"127.0.0.1:{free_port()}"
        self._data_dir = Path((env or {}).get("STREAMD_DATA_DIR") or data_dir())
        self.events, self.topics = [], []
        self._socket = zmq.Context.instance().socket(zmq.SUB)
        self._socket.reconnect_ivl, self._socket.rcvhwm = 10, 0
        self._socket.subscribe(b"")
        self._socket.connect(self.endpoint)
        self._log = folder / f"daemon-{time.monotonic_ns()}.log"
        with self._log.open("w") as log:
            run = [*command, "run", "--publish", self.endpoint, "--http", self.http]
            run += [str(argument).format(port=self.port, http=self.http.split(":")[1]) for argument in arguments]
            self.process = subprocess.Popen(
                run, stderr=log, stdout=log, start_new_session=True, cwd=folder, env=os.environ | (env or {})
            )

    def __enter__(self):
        return self

    def __exit__(self, failure, *_):
        self.process.terminate()
        with suppress(subprocess.TimeoutExpired):
            self.process.wait(10)
        with suppress(ProcessLookupError):
            os.killpg(self.process.pid, signal.SIGKILL)
        self._socket.close(0)
        if failure:
            print(self.log)

    @property
    def log(self):
        return self._log.read_text()

    @property
    def token(self):
        """The console's token, or None until the daemon has made it."""
        with suppress(FileNotFoundError):
            return (self._data_dir / "keys/console.token").read_text().strip()

    @property
    def link(self):
        """The address that signs a browser in."""
        return f"http://{self.http}/#token={wait_for(lambda: self.token)}"

    def receive(self, seconds):
        if not self._socket.poll(1000 * seconds):
            return None
        topic, body = self._socket.recv_multipart()
        self.topics.append(topic.decode())
        self.events.append(json.loads(body))
        return self.events[-1]

    def expect(self, kind, seconds=60, where=lambda event: True, **fields):
        deadline = time.monotonic() + seconds
        while time.monotonic() < deadline:
            event = self.receive(0.2)
            if event and event["type"] == kind and fields.items() <= event.items() and where(event):
                return event
            assert event or self.process.poll() is None, "the daemon has stopped"
        raise AssertionError(f"no {kind} {fields} among {[e for e in self.events if e['type'] != 'detections']}")

    def finish(self, seconds=90):
        """The exit status, once every event is in."""
        deadline = time.monotonic() + seconds
        while self.receive(0.3) or self.process.poll() is None:
            assert time.monotonic() < deadline
        return self.process.returncode

    def every_track_ended_once(self):
        started, ended = ([e["track"] for e in of_type(self.events, kind)] for kind in ("track.start", "track.end"))
        return sorted(ended) == sorted(started) == sorted(set(started))

    def request(self, method, path, body=None, **headers):
        """The status, and the answer's JSON or bytes. The token is sent unless `Authorization` is given, or None."""
        with closing(HTTPConnection(self.http, timeout=90)) as connection:
            body = json.dumps(body) if isinstance(body, dict) else body
            connection.connect()
            if path.startswith("/api/") and "Authorization" not in headers:
                wait_for(lambda: self.token)
            headers = {"Authorization": f"Bearer {self.token}", **headers}
            sent = {name.replace("_", "-"): value for name, value in headers.items() if value is not None}
            connection.request(method, path, body, sent)
            response = connection.getresponse()
            content, is_json = response.read(), response.headers["Content-Type"] == "application/json"
        return response.status, json.loads(content) if is_json else content

    def api(self, method, path, body=None):
        status, answer = self.request(method, f"/api/{path}", body)
        assert status in (200, 204), answer
        return answer

    def until_ready(self):
        def is_ready():
            assert self.process.poll() is None, "the daemon has stopped"
            with suppress(ConnectionError):
                return self.request("GET", "/readyz")[0] == 200

        wait_for(is_ready, 90)
        return self

    def problems(self):
        return {problem["kind"] for problem in self.request("GET", "/healthz")[1].get("problems", ())}

    def scrape(self):
        status, content = self.request("GET", "/metrics")
        text = content.decode() if status == 200 else ""
        return [sample for family in text_string_to_metric_families(text) for sample in family.samples]

    def members(self):
        """The pids of the living processes of its session, oldest first."""
        found = []
        for stat in Path("/proc").glob("[0-9]*/stat"):
            with suppress(OSError):
                fields = stat.read_text().rpartition(")")[2].split()
                if int(fields[3]) == self.process.pid and fields[0] != "Z":
                    found.append((int(fields[19]), int(stat.parent.name)))
        return [pid for _, pid in sorted(found)]

    def child(self, role):
        """By the name that each child gives itself."""
        return next(pid for name, pid in self.children().items() if name.startswith(role))

    def children(self):
        found = {}
        for pid in self.members():
            with suppress(OSError):
                found[Path(f"/proc/{pid}/comm").read_text(errors="replace").strip()] = pid
        return found


def total(samples, name, **labels):
    return sum(s.value for s in samples if s.name == f"streamd_{name}" and labels.items() <= s.labels.items())


@contextmanager
def worker(folder, *arguments):
    """`streamd worker`, with folders of its own."""
    folder.mkdir()
    own = {name: str(folder) for name in ("STREAMD_DATA_DIR", "STREAMD_MODEL_DIR")}
    with running(
        *STREAMD, "worker", "--workers", 1, *arguments, env=os.environ | own, stderr=subprocess.PIPE, text=True
    ) as process:
        yield process
