"""The API's routes for visits: listing and searching them, their pictures, and correcting them."""

from collections.abc import Sequence
from functools import partial
from itertools import chain, islice
from typing import Annotated

from msgspec import Meta, Struct, structs
from starlette.responses import Response, StreamingResponse

from streamd.capture.frame import photo_frame
from streamd.console.api.people import Force, confirmable, offer_choice
from streamd.console.model_cache import ModelCache, decoded
from streamd.console.routing import HttpError, Jpeg, Upload, route
from streamd.service.ipc.control_client import ControlClient
from streamd.service.ipc.control_messages import PictureKind
from streamd.service.people.track_crops import find_visit_picture, pictured_visits
from streamd.spreadsheets import csv_chunks, local_time
from streamd.store.visit_reader import VisitFilter, VisitHistory, VisitSummary

Limit = Annotated[int, Meta(ge=1, le=1000)]
_COLUMNS = (
    "visit", "started", "last_seen", "duration", "status", "name", "external_id", "person", "reason", "cameras",
    "zones", "kind",
)  # fmt: skip


class Visit(VisitSummary, kw_only=True):
    has_scene: bool
    has_face: bool


class VisitQuery(VisitFilter, frozen=True):
    limit: Limit = 50
    before: Annotated[str | None, Meta(description="The last visit of the page before.")] = None


class VisitPage(Struct):
    visits: list[Visit]
    here: list[Visit]
    """All open visits, whatever the filter."""
    more: bool
    """Whether there is another page."""
    snapshots: bool
    journal: bool


class VisitName(Struct, forbid_unknown_fields=True):
    name: Annotated[str | None, Meta(description="Who it is, who may be new; or null for: not the person it has.")]
    enrol: Annotated[bool, Meta(description="Add the visit's face to that person, if it is good enough.")] = True
    force: Force = False


class NamedVisit(Struct):
    visit: Visit
    notes: list[str]


class PhotoSearch(Struct, forbid_unknown_fields=True):
    face: Annotated[int, Meta(ge=1, description="Which face, from the left, where there are several.")] | None = None
    limit: Limit = 50


class VisitMatch(Struct):
    visit: Visit
    similarity: float
    sure: bool
    """Whether the faces are alike enough for a name."""


class VisitMatches(Struct):
    matches: list[VisitMatch]
    searched: int
    """This many kept faces were compared."""


class Visits:
    def __init__(self, control: ControlClient, models: ModelCache) -> None:
        self._control = control
        self._models = models
        self._history = VisitHistory()

    @route("GET", "/visits")
    def list_visits(self, query: VisitQuery) -> VisitPage:
        """Visits from the journal, newest first, and who is here now. Times are Unix seconds."""
        found = self._history.page(query, query.limit + 1, query.before)
        listed = found[: query.limit]
        visits = self._with_pictures(listed + self._history.here())
        config = self._control.plan().config
        return VisitPage(
            visits=visits[: len(listed)],
            here=visits[len(listed) :],
            more=len(found) > len(listed),
            snapshots=bool(config.keep_snapshots_days),
            journal=config.has_journal,
        )

    @route("GET", "/visits.csv")
    def export_visits(self, query: VisitFilter) -> Response:
        """All matching visits as CSV for a spreadsheet, newest first. Times are the host's local ones."""
        chunks = csv_chunks(_COLUMNS, map(_row, self._history.search(query)))
        first = list(islice(chunks, 1))  # A bad filter or journal fails here, while an error can still be sent.
        headers = {"Content-Disposition": 'attachment; filename="visits.csv"'}
        return StreamingResponse(chain(first, chunks), media_type="text/csv", headers=headers)

    @route("GET", "/visits/{visit}")
    def get_visit(self, visit: str) -> Visit:
        """One visit. For one that was merged into another, this is that other."""
        return self._with_pictures([self._summary(visit)])[0]

    @route("GET", "/visits/{visit}/scene")
    def visit_scene(self, visit: str) -> Jpeg:
        """The best picture of the whole scene: for an hour, or for `keep_snapshots_days`."""
        return self._picture(visit, "scene")

    @route("GET", "/visits/{visit}/face")
    def visit_face(self, visit: str) -> Jpeg:
        """The best picture of the face: for an hour, or for `keep_snapshots_days`."""
        return self._picture(visit, "face")

    @route("POST", "/visits/{visit}/name")
    def name_visit(self, visit: str, body: VisitName) -> NamedVisit:
        """Name a visit, or correct its name. Its face is enrolled, and marked as not the person it was taken for."""
        from streamd.service.people.visit_editor import VisitEditor

        with self._models.editor(pets=self._summary(visit).kind == "animal") as editor, confirmable():
            notes = VisitEditor(editor, self._control).name(visit, body.name, body.enrol, body.force)
        return NamedVisit(visit=self.get_visit(visit), notes=notes)

    @route("POST", "/visits/{visit}/dismiss")
    def dismiss_visit(self, visit: str) -> Visit:
        """Say that nobody was there. The visit is left out of lists and reports."""
        from streamd.service.people.visit_editor import set_dismissed

        set_dismissed(self._summary(visit).visit, True)
        return self.get_visit(visit)

    @route("POST", "/visits/{visit}/undo")
    def undo_visit(self, visit: str) -> Visit:
        """Bring back a dismissed visit. For any other, take back its correction, with the photo and mark it made."""
        from streamd.service.people.visit_editor import set_dismissed, undo_naming

        with self._models.lock:
            summary = self._summary(visit)
            if summary.dismissed:
                set_dismissed(summary.visit, False)
            elif summary.corrected:
                undo_naming(summary.visit)
            else:
                raise HttpError(422, "this visit has no correction to undo")
        return self.get_visit(visit)

    @route("POST", "/visits/search")
    def search_visits(self, query: PhotoSearch, body: Upload) -> VisitMatches:
        """The visits whose kept faces look like the photo's, likeliest first. With several faces it answers 409."""
        from streamd.service.people.visit_editor import VisitEditor

        with self._models.editor() as editor:
            frame = photo_frame(decoded(body))
            portrait = editor.enroller.portrait(frame, query.face, partial(offer_choice, frame))
            found, searched = VisitEditor(editor, self._control).search(portrait.crop, query.limit)
        visits = self._with_pictures([match.visit for match in found])
        matches = [
            VisitMatch(visit=visit, similarity=match.similarity, sure=match.is_sure)
            for visit, match in zip(visits, found, strict=True)
        ]
        return VisitMatches(matches=matches, searched=searched)

    def _summary(self, visit: str) -> VisitSummary:
        if (summary := self._history.visit(visit)) is None:
            raise HttpError(404, "the journal has no such visit")
        return summary

    def _picture(self, visit: str, kind: PictureKind) -> Jpeg:
        if (picture := find_visit_picture(visit, kind, self._control)) is None:
            raise HttpError(404, f"no {kind} of this visit is kept")
        return Jpeg(picture)

    def _with_pictures(self, summaries: Sequence[VisitSummary]) -> list[Visit]:
        kept = pictured_visits(summaries, self._control)
        return [
            Visit(**structs.asdict(each), has_scene=each.visit in kept["scene"], has_face=each.visit in kept["face"])
            for each in summaries
        ]


def _row(visit: VisitSummary) -> list[object]:
    cells = structs.asdict(visit) | {
        "started": local_time(visit.started),
        "last_seen": local_time(visit.last_seen),
        "cameras": ", ".join(visit.cameras),
        "zones": ", ".join(visit.zones),
    }
    return [cells[column] for column in _COLUMNS]
