"""Turns the tracks that a search has found into people, each with the times at which they appear."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from streamd import events
from streamd.faces.embedder import Embedder
from streamd.faces.matching import STRANGER_REASONS
from streamd.search.found import FoundTrack
from streamd.search.grouping import Group, group_tracks

_LONGEST_PAUSE = 5.0
"""One person's tracks that are no more than this many seconds apart are one appearance."""


@dataclass(frozen=True, kw_only=True)
class Result:
    event: events.SearchResult
    title: str
    pictures: list[bytes]
    """A JPEG for each appearance."""


def may_be_sought(track: FoundTrack) -> bool:
    """Return whether a track was named, or was compared and is not plainly a stranger's."""
    return bool(track.person) or (track.similarity is not None and track.reason not in STRANGER_REASONS)


def any_track(track: FoundTrack) -> bool:
    return True


def results_of(
    tracks: Sequence[FoundTrack],
    names: Mapping[str, str],
    labels: Mapping[str, str],
    embedder: Embedder | None,
    sought: bool,
) -> list[Result]:
    """Return the named people, the strangers if an `embedder` is given to group them, and what is left.

    `labels` tell namesakes apart. With `sought`, each of `names` gets a result even if they were not found.
    """
    order = {track.track: number for number, track in enumerate(tracks)}
    named: dict[str, list[FoundTrack]] = defaultdict(list, {person: [] for person in names if sought})
    for track in tracks:
        if track.person:
            named[track.person].append(track)
    strangers = []
    if embedder:
        groups = group_tracks([track for track in tracks if track.views is not None], embedder)
        # A track that is only like a named one gets no name, but must not count as one more person either.
        strangers = [g for g in groups if not g.is_doubtful and not any(track.person for track in g.tracks)]
        strangers.sort(key=lambda group: order[group.tracks[0].track])
    numbers = {track.track: number for number, group in enumerate(strangers, 1) for track in group.tracks}
    rest = [track for track in tracks if not track.person and track.track not in numbers]

    def stranger(number: int, group: Group) -> Result:
        other = group.resembles and numbers.get(group.resembles.track)
        title = f"stranger {number}" + (f" (may be stranger {other})" if other else "")
        return _result(group.tracks, title, "unknown", group=number)

    return [
        *(
            _result(own, labels.get(person, names[person]), "known", names[person], person)
            for person, own in named.items()
        ),
        *(stranger(number, group) for number, group in enumerate(strangers, 1)),
        *([_result(rest, "not sure who" if embedder else "not sure", "unclear")] if rest else []),
    ]


def _result(
    tracks: list[FoundTrack],
    title: str,
    status: events.Status,
    name: str | None = None,
    person: str | None = None,
    group: int | None = None,
) -> Result:
    runs = [[track] for track in tracks] if status == "unclear" else _runs(tracks)
    appearances = [
        events.Appearance(
            camera=run[0].file,
            start=run[0].start,
            end=max((track.end for track in run if track.end is not None), default=None),
            tracks=[track.track for track in run],
        )
        for run in runs
    ]
    event = events.SearchResult(status=status, name=name, person=person, group=group, appearances=appearances)
    return Result(
        event=event, title=title, pictures=[max(run, key=lambda track: track.quality).picture for run in runs]
    )


def _runs(tracks: Iterable[FoundTrack]) -> list[list[FoundTrack]]:
    runs: list[list[FoundTrack]] = []
    end = 0.0
    for track in tracks:
        if runs and runs[-1][0].file == track.file and (track.start or 0) - end <= _LONGEST_PAUSE:
            runs[-1].append(track)
            end = max(end, track.end or 0)
        else:
            runs.append([track])
            end = track.end or 0
    return runs
