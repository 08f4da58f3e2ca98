"""Runs the jobs for faces: detection, the quality gate, embedding and matching."""

from collections.abc import Callable
from dataclasses import replace

import msgspec
import numpy as np

from streamd.arrays import Image
from streamd.config.schema import Methods, Provider
from streamd.counts import Funnel, Stopwatch
from streamd.faces.attributes import AttributeReader
from streamd.faces.crops import FaceCrop
from streamd.faces.detectors.registry import load_detector
from streamd.faces.embedder import Embedder
from streamd.faces.matching import Index
from streamd.faces.quality import MATCHING, appearance_of
from streamd.faces.recognizers import chosen_recognizer
from streamd.geometry import Box, Region, centre_of, size_of
from streamd.models.network import use_provider
from streamd.pipeline.jobs import EmbedResult, EmbedWork, Result, ScanResult, ScanWork, Work
from streamd.store.gallery import Gallery
from streamd.store.indexing import GalleryExtract, load_index
from streamd.tracking.tracker import Sighting


class FaceRunner:
    def __init__(self, methods: Methods, provider: Provider = "cpu") -> None:
        use_provider(provider)
        self.face_detector = load_detector(methods.detector, methods.verifier)
        self.face_embedder = Embedder(chosen_recognizer(methods.recognizer))
        self.detector = self.face_detector.name
        self.embedder = self.face_embedder.key
        self._attributes = AttributeReader(methods.attributes)
        self._embedded: dict[bytes, bytes] = {}

    def empty(self) -> Index:
        return Index(version=-1)

    def read(self, version: int | None, on_damage: Callable[[str], None]) -> Index:
        index = load_index(Gallery(), self.face_embedder, on_damage)
        return index if version is None else replace(index, version=version)

    def unpack(self, version: int, content: list[bytes], on_damage: Callable[[str], None]) -> Index:
        extract = msgspec.msgpack.decode(b"".join(content), type=GalleryExtract)
        extract.version = version
        return extract.index(self.face_embedder, self._embedded, on_damage)

    def run(self, work: Work, pixels: list[Image], known_at: Callable[[int], Index]) -> Result:
        if isinstance(work, ScanWork):
            return self.scan(work, pixels)
        assert isinstance(work, EmbedWork)
        index = known_at(work.gallery_version)
        return embed_and_match(self.face_embedder, work, pixels, index, "identity", self._attributes)

    def scan(self, work: ScanWork, pixels: list[Image]) -> ScanResult:
        confidence = self.face_detector.confidence
        result = ScanResult(sightings=[], confidence=confidence)
        for region, luma in zip(work.regions, pixels, strict=True):
            x, y, w, h = region
            inside = [t.box for t in work.tracks if x <= (c := centre_of(t.box))[0] < x + w and y <= c[1] < y + h]
            expected = np.array(inside).reshape(-1, 4) - (x, y, 0, 0)
            least_score = confidence.keep if inside else confidence.start
            faces, funnel = self.face_detector.find(luma, work.min_face, least_score, expected)
            result.funnel.add(funnel)
            watch = Stopwatch()
            for local in faces:
                face = local.moved(x, y)
                if _is_cut_by(region, face.box, *work.frame.size):
                    result.funnel.reject("region", 1)
                    continue
                appearance = appearance_of(luma, local)
                # A track may go on through a doubtful detection, but its landmarks cannot be trusted.
                doubt = None if face.score >= confidence.start else "hardly visible"
                reason = MATCHING.reject_reason(face, appearance, *work.frame.size) or doubt
                result.sightings.append(Sighting(face=face, appearance=appearance, reject_reason=reason))
            watch.lap(result.funnel, "quality")
        return result


def embed_and_match(
    embedder: Embedder,
    work: EmbedWork,
    pixels: list[Image],
    index: Index,
    stage: str,
    reader: AttributeReader | None = None,
) -> EmbedResult:
    funnel = Funnel()
    watch = Stopwatch()
    thresholds = index.thresholds(embedder.calibration, work.stranger_rate, work.single_view)
    crops = [FaceCrop(image, np.array(box)) for image, box in zip(pixels, work.boxes, strict=True)]
    vectors, yaws = embedder.embed_with_yaws(crops)
    embeddings = embedder.cohort.locate(vectors)
    faces = [embeddings[row : row + 1] for row in range(len(crops))]
    result = EmbedResult(
        matches=[
            index.match(face, embedder.cohort, thresholds, crop.is_small, yaw)
            for face, crop, yaw in zip(faces, crops, yaws, strict=True)
        ],
        embeddings=[face.to_bytes() for face in faces],
        embedder=embedder.key,
        thresholds=thresholds,
        gallery_version=index.version,
        attributes=reader.read(crops) if reader else [],
        funnel=funnel,
    )
    watch.lap(funnel, stage)
    return result


def _is_cut_by(region: Region, box: Box, width: int, height: int) -> bool:
    """Return whether the face runs out of the region where the frame goes on, so that only a part was seen."""
    x, y, w, h = region
    slack = 0.1 * size_of(box)
    return (
        (x > 0 and box[0] < x - slack)
        or (y > 0 and box[1] < y - slack)
        or (x + w < width and box[0] + box[2] > x + w + slack)
        or (y + h < height and box[1] + box[3] > y + h + slack)
    )
