"""One camera's cats and dogs: publishes the tracks that the looks for bodies keep, and has the pets named."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from math import inf

import numpy as np

from streamd import events
from streamd.bodies.body import Body
from streamd.capture.frame import Frame
from streamd.faces.cohort import Embeddings
from streamd.faces.crops import FaceCrop
from streamd.faces.matching import Match
from streamd.faces.quality import Appearance
from streamd.geometry import as_box, size_of
from streamd.pets import can_name_pets
from streamd.pipeline.animal_crops import SMALLEST_ANIMAL, crop_animal
from streamd.pipeline.context import Context
from streamd.pipeline.jobs import EmbedResult, EmbedWork, Job, Plan
from streamd.pipeline.published_body import PublishedBody
from streamd.pipeline.track_crop import TrackCrop
from streamd.tracking.body_tracker import BodyTrack
from streamd.tracking.pet_identity import PetIdentity
from streamd.tracking.votes import View
from streamd.visits.track_details import BestViews, TrackDetails

_NO_APPEARANCE = Appearance(sharpness=0, contrast=0, thumbnail=b"")
_GOOD_SIZE = 168


@dataclass(eq=False, kw_only=True)
class PublishedAnimal(PublishedBody):
    identity: PetIdentity
    best_crop: float = -inf
    sent: TrackDetails | None = None


class AnimalTracks:
    """Until a pet is enrolled and the model installed, animals are listed, but not embedded and not visits."""

    def __init__(self, context: Context) -> None:
        self.published: dict[BodyTrack, PublishedAnimal] = {}
        self._context = context
        self._frame: Frame | None = None
        """The frame of the last look. Embeddings are cut from it."""
        self._asked: PublishedAnimal | None = None
        self._may_be_all_animal = False
        self._has_pets = False

    @property
    def in_visits(self) -> Collection[PublishedAnimal]:
        return self.published.values() if self._has_pets else ()

    @property
    def needs_frames(self) -> bool:
        return bool(self.published)

    def notice(self, frame: Frame, moved: bool) -> None:
        if self._context.single_view:
            self._frame = frame
            self._may_be_all_animal = True
        self._end_missing("lost")

    def take_look(self, frame: Frame) -> None:
        """Catch up with a look for bodies at this frame."""
        self._frame = frame
        self._end_missing("lost")
        for track in self._context.animals:
            if track.visible:
                animal = self.published.get(track) or self._begin(track, track.born)
                animal.seen_in(frame.info)
                if track.swappable:
                    animal.identity.doubt()
        self._send_details()

    def plan(self, pending: Sequence[Job]) -> Iterator[Plan]:
        frame = self._frame
        if pending or not frame or not self._has_pets:
            return
        for animal in self.published.values():
            track = animal.track
            is_clear = track.seen_in.time == frame.time and (self._context.single_view or not track.swappable)
            if is_clear and size_of(track.last.box) >= SMALLEST_ANIMAL and animal.identity.wants_view(frame.time):
                yield Plan(work_type=EmbedWork, cut=partial(self._cut, frame, animal))
        if self._may_be_all_animal and not (self.published or self._context.faces):
            yield Plan(work_type=EmbedWork, cut=partial(self._cut, frame, None))

    def apply(self, job: Job) -> None:
        animal = self._asked
        result = job.result
        if not (isinstance(result, EmbedResult) and isinstance(job.work, EmbedWork)):
            return
        (match,) = result.matches
        if not self._context.roster.recognises(match):
            return
        if animal is None and match.reject_reason is None:
            animal = self._begin(self._whole_photo(job.frame, match), job.frame.time)
        if animal is None or animal.track not in self.published:
            return
        view = View(
            time=job.frame.time,
            appearance=_NO_APPEARANCE,
            quality=min(size_of(job.work.boxes[0]) / _GOOD_SIZE, 1) * animal.track.last.score,
            usable=True,
            embedding=Embeddings.from_bytes(result.embeddings[0]),
            match=match,
            thresholds=result.thresholds,
            gallery_version=result.gallery_version,
        )
        if successor := animal.identity.add(view):
            self._end(animal, "replaced")
            animal = self._begin(animal.track, view.time)
            animal.identity = successor
        if self._context.keeps_crops and view.quality > animal.best_crop:
            animal.best_crop = view.quality
            crop = FaceCrop(job.pixels[0], np.array(job.work.boxes[0]))
            self._context.outputs.append(TrackCrop.of(animal.id, crop, quality=view.quality))
        self._send_details()

    def refresh(self) -> None:
        roster = self._context.roster
        self._has_pets = can_name_pets(roster.names)
        self._end_missing("removed")
        for animal in self.published.values():
            animal.identity.revise(roster.recognises, roster.ruled_out(animal.id), roster.version)
        self._send_details()

    def describe(self, detections: events.Detections) -> None:
        for animal in self.published.values():
            if animal.track.visible:
                detections.animals.append(animal.describe(None if animal.identity.is_doubted else self._pet(animal)))

    def close(self) -> None:
        for animal in list(self.published.values()):
            self._end(animal, "offline")
        self._frame = None

    def _cut(self, frame: Frame, animal: PublishedAnimal | None) -> Job:
        """With no animal, the whole photo is embedded, in case it is a close-up that the detector cannot find."""
        self._asked = animal
        self._may_be_all_animal = False
        if animal:
            animal.identity.asked(frame.time)
        crop = crop_animal(frame, animal.track.last.box if animal else frame.whole)
        roster = self._context.roster
        work = EmbedWork(
            boxes=[as_box(crop.box)],
            gallery_version=roster.version,
            stranger_rate=roster.stranger_rate,
            single_view=self._context.single_view,
        )
        return Job(work=work, pixels=[crop.image], frame=frame)

    def _whole_photo(self, frame: Frame, match: Match) -> BodyTrack:
        body = Body(box=frame.whole, score=match.similarity or 0, colours=b"", is_animal=True)
        return BodyTrack(last=body, first_box=body.box, seen_in=self._context.thumbnail, born=0, seen=0)

    def _begin(self, track: BodyTrack, born: float) -> PublishedAnimal:
        context = self._context
        assert self._frame
        animal = PublishedAnimal(
            context=context,
            id=next(context.track_ids),
            track=track,
            born=born,
            frame=self._frame.info,
            identity=PetIdentity(context.roster.version, context.single_view),
        )
        self.published[track] = animal
        animal.start(events.AnimalStart)
        return animal

    def _end_missing(self, cause: events.EndCause) -> None:
        for track in self.published.keys() - set(self._context.animals):
            self._end(self.published[track], cause)

    def _end(self, animal: PublishedAnimal, cause: events.EndCause) -> None:
        self._send(animal, is_last=True)
        pet = self._pet(animal)
        del self.published[animal.track]
        event = events.AnimalEnd(
            track=animal.id,
            duration=animal.duration,
            cause=cause,
            zones=list(animal.visited_zones),
            name=self._context.roster.name_of(pet),
            person=pet,
        )
        self._context.outputs.append(event)

    def _pet(self, animal: PublishedAnimal) -> str | None:
        """Of the animals in view that match one pet, only the best match has its name."""
        own = animal.identity.named
        if own is None:
            return None
        others = (other.identity.named for other in self.published.values() if other.track.visible)
        return None if any(m and m.person == own.person and m.lead > own.lead for m in others) else own.person

    def _send_details(self) -> None:
        for animal in self.published.values():
            self._send(animal, is_last=False)

    def _send(self, animal: PublishedAnimal, is_last: bool) -> None:
        track = animal.track
        is_small = size_of(track.last.box) < SMALLEST_ANIMAL
        details = TrackDetails(
            track=animal.id,
            box=track.last.box,
            zones=animal.zones,
            is_approaching=False,
            can_visit=self._has_pets,
            views=BestViews.of(animal.identity.best_views),
            colours=track.last.colours,
            verdict=animal.identity.verdict(self._pet(animal), is_small, is_last),
        )
        if is_last or details.differs_from(animal.sent):
            animal.sent = details
            self._context.outputs.append(details)
