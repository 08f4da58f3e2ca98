"""Finds the photos and videos in folders, as cameras, photo managers and network drives leave them."""

import os
from collections import deque
from collections.abc import Iterable, Iterator
from pathlib import Path

from streamd.config.camera_url import hide_password, is_url
from streamd.errors import SourceError

_SYSTEM_NAMES = {
    "thumbs.db", "ehthumbs.db", "desktop.ini", "$recycle.bin", "recycler", "system volume information",  # Windows
    "__macosx", "icon\r", "network trash folder", "temporary items",  # macOS
    "lost+found",  # Linux
    "@eadir", "@tmp", "#recycle", "#snapshot",  # Synology
    "@recycle", "@recently-snapshot", "@__thumb",  # QNAP
}  # fmt: skip
_SIDECAR_SUFFIXES = {
    ".json", ".xmp", ".xml", ".yml", ".yaml", ".ini", ".nfo", ".md5", ".sha256",  # metadata
    ".aae", ".pp3", ".dop", ".on1", ".arp", ".acr",  # edits
    ".thm", ".srt", ".vtt", ".modd", ".moff",  # a video's thumbnail, subtitles and index
}  # fmt: skip


def files_in(paths: Iterable[Path]) -> Iterator[Path]:
    """Yield the paths, with each folder replaced by the files below it, sorted.

    A broken link or a folder that cannot be listed is yielded too, so that reading it reports the cause.
    """
    for path in paths:
        if os.path.isdir(path):
            yield from sorted(_walk(path))
        elif is_camera_address(str(path)):
            raise SourceError("a camera's address was given where a file or folder is needed; see `streamd run`")
        else:
            yield path


def is_camera_address(argument: str) -> bool:
    """Say whether a supposed path is a URL, perhaps mistyped. It may hold a password, so no message repeats it."""
    text = argument.replace(":/", "://", 1)  # `Path` drops the second slash.
    return (is_url(text) or hide_password(text) != text) and not os.path.lexists(argument)


def entries_in(folder: Path) -> list[Path]:
    """List a folder without hidden files, sidecars, recycle bins and links back to a folder above."""
    return [entry for entry in sorted(folder.iterdir()) if not _is_clutter(entry) and not _leads_up(entry, folder)]


def _walk(root: Path) -> Iterator[Path]:
    """Visit each folder once. Links go last, so that a folder that has two paths is listed under its real one."""
    waiting = deque([root])
    visited = set()
    while waiting:
        folder = waiting.popleft()
        real = os.path.realpath(folder)
        if real in visited:
            continue
        visited.add(real)
        try:
            entries = entries_in(folder)
        except OSError:
            yield folder
            continue
        for entry in entries:
            if not os.path.isdir(entry):
                yield entry
            elif entry.is_symlink():
                waiting.append(entry)
            else:
                waiting.appendleft(entry)


def _is_clutter(entry: Path) -> bool:
    if entry.name.startswith(".") or entry.name.lower() in _SYSTEM_NAMES:
        return True
    return entry.suffix.lower() in _SIDECAR_SUFFIXES and not os.path.isdir(entry)


def _leads_up(entry: Path, folder: Path) -> bool:
    """Following such a link from one person's folder would reach everybody else's photos."""
    if not os.path.islink(entry):
        return False
    target = os.path.realpath(entry)
    path = Path(os.path.abspath(folder))
    return any(Path(os.path.realpath(step)).is_relative_to(target) for step in (path, *path.parents))
