"""Sums up who and what `analyze` has seen, and when."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import TypeAlias

from streamd import events
from streamd.search.positions import span

_LONGEST_LIST = 8
_ORDER = ("known", "unknown", "unclear", "object")
Seen: TypeAlias = tuple[str, float | None, float | None]
"""A file, and the seconds between which someone is in it. A photo has none."""


class Summary:
    """It lists people by their visits, and objects by their tracks. `labels` are the people's, by id."""

    def __init__(self, labels: Mapping[str, str]) -> None:
        self.visits = 0
        self._labels = labels
        self._starts: dict[str, float | None] = {}
        self._seen: dict[tuple[str, str], list[Seen]] = defaultdict(list)
        self._first_tracks: dict[tuple[str, str], Seen] = {}
        """Each named person's first track in each file. A face that never moves makes no visit, but is listed."""

    def observe(self, event: events.Event, file: str) -> None:
        if isinstance(event, events.VisitEnd) and not event.merged_into:
            self.visits += 1
            nameless = f"({event.status} animal)" if event.kind == "animal" else f"({event.status})"
            who = self._labels[event.person] if event.person else nameless
            self._seen[event.status, who].append(_seen(file, event.pts, event.duration))
        elif isinstance(event, events.TrackStart):
            self._starts[event.track] = event.pts
        elif isinstance(event, events.TrackEnd):
            seen = _seen(file, self._starts.pop(event.track), event.duration)
            if event.object:
                self._seen["object", str(event.name)].append(seen)
            elif event.person:
                self._first_tracks.setdefault((self._labels[event.person], file), seen)

    def lines(self) -> list[str]:
        everything = defaultdict(list, {key: list(seen) for key, seen in self._seen.items()})
        visited = {(who, file) for (status, who), seen in self._seen.items() if status == "known" for file, *_ in seen}
        for (who, file), track in self._first_tracks.items():
            if (who, file) not in visited:
                everything["known", who].append(track)
        return [
            f"{who}: {places(sorted(everything[status, who], key=lambda seen: (seen[0], seen[1] or 0)))}"
            for status, who in sorted(everything, key=lambda key: (_ORDER.index(key[0]), key[1]))
        ]


def _seen(file: str, start: float | None, duration: float) -> Seen:
    return file, start, None if start is None else start + duration


def places(seen: Sequence[Seen], is_complete: bool = False) -> str:
    """Say in which files, and when, someone was seen. Long lists are cut short, unless it is to be complete."""
    spans: dict[str, list[str]] = defaultdict(list)
    for file, start, end in seen:
        spans[file] += filter(None, [span(start, end)])

    def joined(items: list[str], between: str) -> str:
        shown = len(items) if is_complete else _LONGEST_LIST
        return between.join(items[:shown] + [f"and {len(items) - shown} more"] * (len(items) > shown))

    return joined([f"{file} {joined(own, ', ')}".rstrip() for file, own in spans.items()], "; ")
