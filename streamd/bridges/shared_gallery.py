"""Keeps this host's gallery and a JetStream key-value bucket the same. `store/gallery_sync.py` does the merge."""

import asyncio
from collections.abc import AsyncIterable, Callable
from contextlib import suppress
from math import inf

from nats.js import JetStreamContext
from nats.js.errors import BucketNotFoundError, KeyNotFoundError, KeyWrongLastSequenceError, NotFoundError
from nats.js.kv import KeyValue

from streamd.errors import GalleryError, StreamdError
from streamd.store.gallery import Gallery
from streamd.store.gallery_sync import BucketEntry, GallerySync

_POLL_EVERY = 0.4
_FETCHED_AT_ONCE = 200
_RETRY_AFTER = 5.0


async def share_gallery(jetstream: JetStreamContext, name: str, report: Callable[[str | None], None]) -> None:
    """`report` is told what is wrong with the gallery or a shared face, or None. Neither ends the connection."""
    try:
        bucket = await jetstream.key_value(name)
    except BucketNotFoundError:
        bucket = await jetstream.create_key_value(bucket=name, history=1)
    remote: dict[str, BucketEntry] = {}
    async with asyncio.TaskGroup() as tasks:
        # Faces are listed first, so that the person of each face is in the later list.
        for keys, meta_only in (("face.>", True), ("person.*", False)):
            watcher = await bucket.watch(keys, meta_only=meta_only)
            await list_keys(watcher, await _newest_revision(jetstream, name, keys), remote)
            tasks.create_task(list_keys(watcher, inf, remote))
        await _reconcile_for_ever(bucket, remote, report)


async def _newest_revision(jetstream: JetStreamContext, bucket: str, keys: str) -> int:
    try:
        return (await jetstream.get_last_msg(f"KV_{bucket}", f"$KV.{bucket}.{keys}")).seq or 0
    except NotFoundError:
        return 0


async def list_keys(
    watcher: AsyncIterable[KeyValue.Entry | None], revision: float, remote: dict[str, BucketEntry]
) -> None:
    """Note entries in `remote` until `revision` is reached.

    The watcher's own None cannot be trusted to end the list: nats-py sometimes sends it ahead of all entries.
    """
    if not revision:
        return
    async for entry in watcher:
        if entry is None:
            continue
        newer = BucketEntry(revision=entry.revision or 0, gone=entry.operation is not None, value=entry.value or b"")
        _remember(remote, entry.key, newer)
        if newer.revision >= revision:
            return


def _remember(remote: dict[str, BucketEntry], key: str, entry: BucketEntry) -> None:
    if key not in remote or remote[key].revision <= entry.revision:
        remote[key] = entry


async def _reconcile_for_ever(
    bucket: KeyValue, remote: dict[str, BucketEntry], report: Callable[[str | None], None]
) -> None:
    gallery = Gallery()
    synced_state = None
    sync = GallerySync(gallery)
    while True:
        try:
            state = (
                await asyncio.to_thread(gallery.version),
                max((entry.revision for entry in remote.values()), default=0),
                len(remote),
            )
            if state != synced_state:
                report(await _reconcile(bucket, sync, remote))
                synced_state = state
        except StreamdError as error:
            report(f"the gallery is not being shared: {error}")
            synced_state = None
            await asyncio.sleep(_RETRY_AFTER)
        await asyncio.sleep(_POLL_EVERY)


async def _reconcile(bucket: KeyValue, sync: GallerySync, remote: dict[str, BucketEntry]) -> str | None:
    """Apply other hosts' changes and upload this host's. Return what is wrong with any faces that were skipped."""
    while True:
        seen = dict(remote)
        problem = None
        wanted = await asyncio.to_thread(sync.missing_faces, seen)
        faces = {}
        for key in wanted[:_FETCHED_AT_ONCE]:
            with suppress(KeyNotFoundError):
                faces[key] = (await bucket.get(key)).value or b""
        await asyncio.to_thread(sync.apply_remote, seen, faces)
        for key in await asyncio.to_thread(sync.local_changes, seen):
            try:
                await _upload(bucket, sync, remote, key, seen[key].revision if key in seen else 0)
            except GalleryError as error:
                problem = f"{key} is not shared: {error}"
        if len(wanted) <= _FETCHED_AT_ONCE:
            return problem or sync.problem(seen)


async def _upload(bucket: KeyValue, sync: GallerySync, remote: dict[str, BucketEntry], key: str, last: int) -> None:
    value = await asyncio.to_thread(sync.value, key)
    if value is None:
        await bucket.purge(key)  # Unlike a deletion, this also erases the old value.
        return
    # Replace only the revision that was seen, so that a rename cannot undo another host's removal.
    with suppress(KeyWrongLastSequenceError):
        revision = await bucket.update(key, value, last)
        _remember(
            remote, key, BucketEntry(revision=revision, gone=False, value=value if key.startswith("person.") else b"")
        )
        await asyncio.to_thread(sync.mark_synced, key, revision)
