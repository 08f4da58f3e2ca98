import asyncio
from types import SimpleNamespace

from streamd.bridges.shared_gallery import list_keys


def test_the_list_of_keys_is_whole_even_if_its_end_marker_comes_first():
    async def watcher():
        yield None
        for revision in (3, 5, 8):
            yield SimpleNamespace(key=f"person.{revision}", revision=revision, operation=None, value=b"Ada")

    remote = {}
    asyncio.run(list_keys(watcher(), 5, remote))
    assert list(remote) == ["person.3", "person.5"]
