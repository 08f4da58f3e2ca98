"""A real webhook receiver and a real mail server on loopback, which keep what they get."""

import email
import email.policy
import json
import time
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Event, Thread

from aiosmtpd.controller import Controller

from harness.support import free_port


class Webhook:
    """`messages` holds each JSON body that was answered with 200, and the time at which it was `received`."""

    def __init__(self, tls=None):
        self.messages = []
        self.requests = []
        self.status = 200
        self.may_answer = Event()
        self.may_answer.set()
        receiver = self

        class Handler(BaseHTTPRequestHandler):
            def do_POST(self):
                body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
                receiver.requests.append((self.path, self.headers))
                receiver.may_answer.wait()
                status = receiver.status
                if status == 200:
                    receiver.messages.append(body | {"received": time.time()})
                with suppress(ConnectionError):
                    self.send_response(status)
                    self.end_headers()

            def log_message(self, *_):
                pass

        self._server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        if tls:
            self._server.socket = tls.wrap_socket(self._server.socket, server_side=True)
        self.port = self._server.server_port
        self.address = f"127.0.0.1:{self.port}"

    def __enter__(self):
        Thread(target=self._server.serve_forever, args=(0.02,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.may_answer.set()
        self._server.shutdown()
        self._server.server_close()


class MailServer:
    """`messages` holds each parsed e-mail, with the time at which it was `received`."""

    def __init__(self, **options):
        self.messages = []
        self.port = free_port()
        self.url = f"mailto://127.0.0.1:{self.port}?from=streamd@home.example&to=me@home.example"
        self._controller = Controller(
            self, "127.0.0.1", self.port, server_hostname="localhost", ready_timeout=60, **options
        )

    def __enter__(self):
        self._controller.start()
        return self

    def __exit__(self, *_):
        self._controller.stop()

    async def handle_DATA(self, server, session, envelope):
        message = email.message_from_bytes(envelope.content, policy=email.policy.default)
        message.received = time.time()
        self.messages.append(message)
        return "250 OK"
