"""`enrol_object` stores an object under a name, from its photos. The command line and the console both call it."""

import uuid
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Protocol

from streamd.arrays import Image
from streamd.errors import ObjectEnrolmentError, UnfitPictureError, UnlikeError
from streamd.objects.building import build_model
from streamd.objects.model import RECIPE, Detector, Entry, Kind, ObjectModel
from streamd.objects.pictures import from_jpeg, shrunk, to_jpeg
from streamd.objects.recognizer import Methods, ObjectRecognizer

MOST_PICTURES: dict[Kind, int] = {"planar": 12, "3d": 60}
KEPT_PIXELS = 1024 * 768


class Store(Protocol):
    """Lists what enrolment needs from `streamd.store.catalogue.Catalogue`."""

    def objects(self) -> list[Entry]: ...
    def entry(self, name: str) -> Entry | None: ...
    def pictures(self, identity: str) -> list[bytes]: ...
    def models(self) -> list[ObjectModel]: ...
    def model(self, name: str) -> ObjectModel: ...
    def add(self, name: str, jpegs: Sequence[bytes], model: ObjectModel) -> Entry: ...


@dataclass(frozen=True)
class Enrolled:
    object: Entry
    added: int
    """This many of the photos were new."""
    warnings: list[str]


def enrol_object(
    catalogue: Store,
    name: str,
    pictures: Sequence[Image],
    kind: Kind = "planar",
    detector: Detector | None = None,
    compare: bool = True,
    force: bool = False,
) -> Enrolled:
    """Add BGR photos to the object of that name, which may be new. Either all are added, or none.

    Raise `ObjectEnrolmentError` if that fails. If one photo is the cause, the error is an `UnfitPictureError` that
    says which. Without `force`, raise `UnlikeError` if the name is taken and no photo shows that object.

    To enrol many objects, turn `compare` off and call `look_alikes` once at the end.
    """
    known = catalogue.entry(name)
    if not pictures:
        raise ObjectEnrolmentError("there is no picture to enrol")
    if known and known.kind != kind:
        raise ObjectEnrolmentError(f"{name} is enrolled as {known.kind}; remove it first, or choose another name")
    check_count(len(pictures), kind)
    old = catalogue.pictures(known.id) if known else []
    given = [to_jpeg(shrunk(picture, KEPT_PIXELS), 95) for picture in pictures]
    jpegs = list(dict.fromkeys(old + given))
    check_count(len(jpegs), kind)
    detector = detector or (known.detector if known else "dog")
    if known and jpegs == old and detector == known.detector and catalogue.model(name).recipe == RECIPE:
        return Enrolled(object=known, added=0, warnings=[])
    identity = known.id if known else uuid.uuid4().hex[:12]
    try:
        model = build_model(identity, [from_jpeg(jpeg) for jpeg in jpegs], kind, detector)
    except UnfitPictureError as error:
        if jpegs[error.number] not in given:
            raise ObjectEnrolmentError(f"an earlier picture of {name} {error.reason}") from None
        raise UnfitPictureError(given.index(jpegs[error.number]), error.reason) from None
    if known and not force and not any(jpeg in old for jpeg in given):
        recognizer = ObjectRecognizer([catalogue.model(name)])
        if not any(recognizer.find(from_jpeg(jpeg))[0] for jpeg in given):
            raise UnlikeError(f"this is unlike the photos of {known.name}: another side of it, or another object")
    entry = catalogue.add(name, jpegs, model)
    warnings = look_alikes(catalogue, [entry.id]) if compare else []
    if left_out := len(jpegs) - len(model.views):
        warnings.append(
            f"{left_out} of {len(jpegs)} views of {name} do not connect; add photos between them and the rest"
        )
    return Enrolled(object=entry, added=len(jpegs) - len(old), warnings=warnings)


def look_alikes(catalogue: Store, identities: Collection[str]) -> list[str]:
    """Return a warning for each other object that the first photo of one of these would be mistaken for."""
    names = {entry.id: entry.name for entry in catalogue.objects()}
    if len(names) < 2 or not identities:
        return []
    # Agreement is left out, because the parts that contradict a look-alike may be hidden in use.
    recognizer = ObjectRecognizer(catalogue.models(), Methods(agreement=False))
    pairs: dict[frozenset[str], str] = {}
    for identity in identities:
        for jpeg in catalogue.pictures(identity)[:1]:
            for found in recognizer.find(from_jpeg(jpeg), without=identity)[0]:
                if identity in names and found.object in names:
                    pair = f"{names[identity]} looks like {names[found.object]}"
                    pairs.setdefault(frozenset((identity, found.object)), pair)
    return [
        f"{pair}; where what sets them apart is hidden, the name may be missing or wrong" for pair in pairs.values()
    ]


def check_count(count: int, kind: Kind) -> None:
    if count > MOST_PICTURES[kind]:
        raise ObjectEnrolmentError(f"a {kind} object takes at most {MOST_PICTURES[kind]} pictures, not {count}")
