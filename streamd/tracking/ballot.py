"""The views of one track, and whom they agree on."""

from collections import Counter
from dataclasses import dataclass

from streamd.faces.calibration import votes_needed
from streamd.faces.matching import Match

_MOST_VIEWS = 24
_COMPARABLE = 0.75
"""A miss counts against votes if its view has at least this share of their merit."""


@dataclass(frozen=True)
class View:
    merit: float
    match: Match


class Ballot:
    def __init__(self) -> None:
        self.views: list[View] = []

    def add(self, view: View) -> None:
        self.views.append(view)
        if len(self.views) > _MOST_VIEWS:
            self.views.remove(min(self.views[: _MOST_VIEWS // 2], key=lambda old: old.merit))

    def drop_votes(self) -> None:
        self.views = [view for view in self.views if view.match.objection]

    def votes(self) -> Counter[str]:
        return Counter(v.match.person for v in self.views if v.match.person and v.match.objection is None)

    def winner(self) -> Match | None:
        """The best match of the person whom the views agree on, if there is one."""
        ranking = self.votes().most_common(2)
        if not ranking or ranking[0][1] < 2 or (len(ranking) > 1 and 3 * ranking[1][1] > ranking[0][1]):
            return None
        voters = [v for v in self.views if v.match.person == ranking[0][0] and v.match.objection is None]
        least = _COMPARABLE * sorted(view.merit for view in voters)[-2]
        comparable = [view for view in self.views if view.merit >= least]
        if sum(view in voters for view in comparable) < votes_needed(len(comparable)):
            return None
        return max((view.match for view in voters), key=lambda match: match.similarity or 0)

    def nearest(self) -> Match | None:
        return max((view.match for view in self.views), key=lambda match: match.similarity or 0, default=None)
