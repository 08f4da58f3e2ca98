"""Keeps this host's gallery and a JetStream key-value bucket the same. `store/sharing.py` decides what goes where."""

import asyncio
from collections.abc import Callable
from contextlib import suppress

from nats.js import JetStreamContext
from nats.js.errors import BucketNotFoundError, KeyNotFoundError, KeyWrongLastSequenceError
from nats.js.kv import KeyValue

from streamd.errors import GalleryError, StreamdError
from streamd.store.gallery import Gallery
from streamd.store.gallery_sync import Remote, Sharing

_POLL, _FETCHED_AT_ONCE = 0.4, 200
_RETRY_AFTER = 5.0


async def share_gallery(jetstream: JetStreamContext, name: str, report: Callable[[str | None], None]) -> None:
    """`report` is told what is wrong with the gallery or a shared face, or None. Neither ends the connection."""
    try:
        bucket = await jetstream.key_value(name)
    except BucketNotFoundError:
        bucket = await jetstream.create_key_value(bucket=name, history=1)
    remote: dict[str, Remote] = {}
    async with asyncio.TaskGroup() as tasks:
        # Faces first: whoever they belong to is then known too.
        for keys, lean in (("face.>", True), ("person.*", False)):
            caught_up = asyncio.Event()
            tasks.create_task(_follow(await bucket.watch(keys, meta_only=lean), remote, caught_up))
            await caught_up.wait()
        await _reconcile_for_ever(bucket, remote, report)


async def _follow(watcher: KeyValue.KeyWatcher, remote: dict[str, Remote], caught_up: asyncio.Event) -> None:
    async for entry in watcher:
        if entry is None:
            caught_up.set()
        else:
            _note(remote, entry.key, Remote(entry.revision or 0, entry.operation is not None, entry.value or b""))


def _note(remote: dict[str, Remote], key: str, entry: Remote) -> None:
    if key not in remote or remote[key].revision <= entry.revision:
        remote[key] = entry


async def _reconcile_for_ever(
    bucket: KeyValue, remote: dict[str, Remote], report: Callable[[str | None], None]
) -> None:
    gallery, settled = Gallery(), None
    sharing = Sharing(gallery)
    while True:
        try:
            state = (
                await asyncio.to_thread(gallery.version),
                max((entry.revision for entry in remote.values()), default=0),
                len(remote),
            )
            if state != settled:
                report(await _reconcile(bucket, sharing, remote))
                settled = state
        except StreamdError as error:
            report(f"the gallery is not being shared: {error}")
            settled = None
            await asyncio.sleep(_RETRY_AFTER)
        await asyncio.sleep(_POLL)


async def _reconcile(bucket: KeyValue, sharing: Sharing, remote: dict[str, Remote]) -> str | None:
    """Take other hosts' changes and offer ours. Return what is wrong with the faces that were skipped."""
    while True:
        seen, problem = dict(remote), None
        wanted, faces = await asyncio.to_thread(sharing.missing_faces, seen), {}
        for key in wanted[:_FETCHED_AT_ONCE]:
            with suppress(KeyNotFoundError):
                faces[key] = (await bucket.get(key)).value or b""
        await asyncio.to_thread(sharing.take, seen, faces)
        for key in await asyncio.to_thread(sharing.differences, seen):
            try:
                await _offer(bucket, sharing, remote, key, seen[key].revision if key in seen else 0)
            except GalleryError as error:
                problem = f"{key} is not shared: {error}"
        if len(wanted) <= _FETCHED_AT_ONCE:
            return problem or sharing.problem(seen)


async def _offer(bucket: KeyValue, sharing: Sharing, remote: dict[str, Remote], key: str, last: int) -> None:
    value = await asyncio.to_thread(sharing.value, key)
    if value is None:
        await bucket.purge(key)  # which also erases its old value
        return
    # Only over the revision that we saw, so that a rename cannot undo another host's removal.
    with suppress(KeyWrongLastSequenceError):
        revision = await bucket.update(key, value, last)
        _note(remote, key, Remote(revision, False, value if key.startswith("person.") else b""))
        await asyncio.to_thread(sharing.agree, key, revision)
