"""The NATS bridge. It forwards each event in the journal once to a JetStream stream, and may share the gallery."""

import asyncio
import json
import time
from contextlib import suppress
from functools import partial

import msgspec
from nats.aio.client import Client
from nats.errors import Error as NatsError
from nats.js import JetStreamContext
from nats.js.errors import NotFoundError

from streamd.bridges.connection import ConnectionState, tls_context
from streamd.bridges.names import node_name, slug
from streamd.bridges.shared_gallery import share_gallery
from streamd.config.schema import Nats
from streamd.errors import JournalError, NotRunning, StreamdError
from streamd.service.ipc.control_client import ControlClient
from streamd.service.ipc.runtime_dir import RuntimeDir
from streamd.service.process.backoff import Backoff
from streamd.service.process.child import KeepAlive
from streamd.store.journal_reader import History

_POLL_EVERY = 0.25
_PAGE_SIZE = 500
_DEFAULT_MAX_AGE = 30 * 86400


def main(report_alive: KeepAlive, runtime: RuntimeDir, broker: Nats) -> None:
    asyncio.run(_Bridge(broker, ConnectionState("nats", ControlClient(runtime, patience=1))).run(report_alive))


class _Bridge:
    """Any failure ends the connection. The next connection asks the stream which event it got last."""

    def __init__(self, broker: Nats, connection: ConnectionState) -> None:
        self._broker = broker
        self._connection = connection
        self._node = node_name(broker)
        is_secure = broker.url.startswith("tls://") or broker.ca_file or broker.cert_file
        self._tls = tls_context(broker) if is_secure else None
        self._last_error: Exception | None = None
        self._problems: dict[str, str | None] = {}

    async def run(self, report_alive: KeepAlive) -> None:
        async def report_for_ever() -> None:
            while True:
                report_alive()
                with suppress(NotRunning):
                    await asyncio.to_thread(self._connection.report)
                await asyncio.sleep(0.5)

        await asyncio.gather(report_for_ever(), self._connect_for_ever())

    async def _connect_for_ever(self) -> None:
        backoff = Backoff()
        while True:
            began = time.monotonic()
            self._last_error = None
            try:
                await self._session()
            except* (NatsError, OSError, StreamdError) as failures:
                cause = self._last_error or failures.exceptions[0]
                self._connection.set(str(cause) or "the server does not answer")
            await asyncio.sleep(backoff.next(time.monotonic() - began))

    async def _session(self) -> None:
        async def remember_error(error: Exception) -> None:
            self._last_error = error

        broker = self._broker
        client = Client()
        try:
            await client.connect(
                broker.url,
                error_cb=remember_error,
                name=f"streamd-{self._node}",
                user=broker.username,
                password=broker.password,
                tls=self._tls,
                allow_reconnect=False,
                ping_interval=2,
            )
            async with asyncio.TaskGroup() as tasks:
                tasks.create_task(self._forward(client, client.jetstream(timeout=3)))
                if broker.share_gallery:
                    report = partial(self._report, "gallery")
                    tasks.create_task(share_gallery(client.jetstream(timeout=3), f"{broker.stream}-gallery", report))
        finally:
            with suppress(Exception):
                await asyncio.wait_for(client.close(), 1)

    def _report(self, task: str, problem: str | None) -> None:
        """Set one task's problem. Forwarding and sharing each go on while the other has trouble with a file."""
        self._problems[task] = problem
        self._connection.set("; ".join(filter(None, self._problems.values())) or None)

    async def _forward(self, client: Client, jetstream: JetStreamContext) -> None:
        stream = self._broker.stream
        history = History()
        subjects = f"{stream}.events.{self._node}"
        try:
            settings = (await jetstream.stream_info(stream)).config
        except NotFoundError:
            settings = (
                await jetstream.add_stream(name=stream, subjects=[f"{stream}.events.>"], max_age=_DEFAULT_MAX_AGE)
            ).config
        # If the stream holds no event from this host, older ones may have expired from it and are not sent again.
        offset = 0
        oldest_wanted = time.time() - settings.max_age if settings.max_age else 0
        with suppress(NotFoundError):
            last = await jetstream.get_last_msg(stream, f"{subjects}.>")
            offset = json.loads(last.data or b"{}").get("offset", 0)
            oldest_wanted = 0
        while True:
            try:
                found, newest = await asyncio.to_thread(history.after, offset, _PAGE_SIZE)
                self._report("journal", None)
            except JournalError as error:
                found = []
                newest = offset
                self._report("journal", str(error))
            for event in found:
                if event["time"] >= oldest_wanted:
                    subject = f"{subjects}.{event['type'].replace('.', '_')}.{slug(event['camera'] or '_')}"
                    # Events go one at a time, so the last one in the stream shows that all before it arrived.
                    # The id lets the server drop the copy of one that was still on its way during a reconnection.
                    headers = {"Nats-Msg-Id": f"{self._node}-{event['offset']}"}
                    await jetstream.publish(subject, msgspec.json.encode(event), stream=stream, headers=headers)
                offset = event["offset"]
            if not found:
                offset = min(offset, newest or offset)  # A journal restored from a backup repeats offsets.
                await asyncio.sleep(_POLL_EVERY)
                if not client.is_connected:
                    raise ConnectionError("the connection was lost")
