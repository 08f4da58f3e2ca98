"""Makes an index of the people in the photos given to `--find`. Nothing is stored."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from streamd.capture.folders import files_in
from streamd.errors import EnrolmentError, SourceError
from streamd.faces.crops import FaceCrop
from streamd.faces.embedder import Embedder
from streamd.faces.matching import Index
from streamd.faces.quality import MATCHING
from streamd.pipeline.enrolment import Enroller
from streamd.store.faces import StoredFace


@dataclass(frozen=True, kw_only=True)
class Sought:
    index: Index
    names: dict[str, str]
    pictures: dict[str, bytes]
    """Both are by the people's ids, which hold for this search only."""


def sought_people(paths: Sequence[Path], face: int | None, embedder: Embedder, say: Callable[[str], None]) -> Sought:
    """Each path is a photo, a video or a folder of one person, who is named after it."""
    enroller = Enroller(embedder, MATCHING, "--face")
    people: list[tuple[str, list[FaceCrop]]] = []
    for path in paths:
        crops = _crops(enroller, path, face, say)
        vectors, yaws = embedder.embed_with_yaws(crops)
        name = (path.absolute().name if path.is_dir() else path.stem).encode(errors="replace").decode()
        # As two people, they would be too like each other for either to be named.
        for earlier, own in people:
            own_vectors, own_yaws = embedder.embed_with_yaws(own)
            if embedder.same_person(vectors, own_vectors, len(own), yaws, own_yaws).any():
                say(f"{path} shows the same person as {earlier}")
                own += crops
                break
        else:
            people.append((f"{name} ({len(people) + 1})" if name in dict(people) else name, crops))
        if embedder.is_too_common(vectors).all():
            say(f"warning: {path} cannot be told safely from other faces of the same kind, as is usual with infants")
    ids = [f"find-{number}" for number in range(1, len(people) + 1)]
    crops = [crop for _, own in people for crop in own]
    vectors, yaws = embedder.embed_with_yaws(crops)
    index = Index(
        people=ids,
        starts=np.cumsum([0, *(len(own) for _, own in people)])[:-1],
        photos=np.arange(1, len(crops) + 1),
        vectors=vectors,
        small_photos=frozenset(number for number, crop in enumerate(crops, 1) if crop.is_small),
        yaws=dict(enumerate(yaws, 1)),
    )
    return Sought(
        index=index,
        names={person: name for person, (name, _) in zip(ids, people, strict=True)},
        pictures={person: StoredFace.of(own[0], "").jpeg for person, (_, own) in zip(ids, people, strict=True)},
    )


def _crops(enroller: Enroller, path: Path, face: int | None, say: Callable[[str], None]) -> list[FaceCrop]:
    crops = []
    for file in files_in([path]):
        try:
            for portrait in enroller.portraits(file, face):
                crops.append(portrait.crop)
                if portrait.remark:
                    say(f"{file}: {portrait.remark}")
        except (EnrolmentError, SourceError) as error:
            if file == path:
                raise EnrolmentError(f"--find {path}: {error}") from None
            say(f"skipped {file}: {error}")
    if not crops:
        raise EnrolmentError(f"--find {path}: the folder holds no usable face")
    return crops
