"""What a worker does with a job. It keeps nothing about any camera."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

import numpy as np

from streamd.arrays import Image
from streamd.config.schema import Methods, Provider
from streamd.counts import Funnel, Stopwatch
from streamd.faces.crops import FaceCrop
from streamd.faces.matching import Index
from streamd.faces.quality import MATCHING, appearance_of
from streamd.geometry import Box, Region, centre_of, size_of
from streamd.pipeline.jobs import EmbedJob, EmbedResult, ScanJob, ScanResult, SearchJob, SearchResult
from streamd.tracking.tracker import Sighting

if TYPE_CHECKING:
    from streamd.objects.model import ObjectModel


class Models:
    """For faces. A worker for objects imports none of them, nor the other way round."""

    def __init__(self, methods: Methods, provider: Provider = "cpu") -> None:
        from streamd.faces.attributes import AttributeReader
        from streamd.faces.detectors.registry import load_detector
        from streamd.faces.embedder import Embedder
        from streamd.faces.recognizers import chosen_recognizer
        from streamd.models.network import use_provider

        use_provider(provider)
        self.detector = load_detector(methods.detector, methods.verifier)
        self.embedder = Embedder(chosen_recognizer(methods.recognizer))
        self.describer = AttributeReader(methods.attributes)


class Finder:
    """The catalogue at one version."""

    def __init__(self, version: int, models: Sequence["ObjectModel"]) -> None:
        from streamd.objects.recognizer import ObjectRecognizer

        self.version, self.find = version, ObjectRecognizer(models).find


def scan(job: ScanJob, pixels: list[Image], models: Models) -> ScanResult:
    sightings, funnel = [], Funnel()
    size = job.frame.size
    for region, luma in zip(job.regions, pixels, strict=True):
        x, y, w, h = region
        inside = [t.box for t in job.tracks if x <= (c := centre_of(t.box))[0] < x + w and y <= c[1] < y + h]
        expected = np.array(inside).reshape(-1, 4) - (x, y, 0, 0)
        confidence = models.detector.confidence
        faces, counts = models.detector.find(
            luma, job.min_face, confidence.keep if inside else confidence.start, expected
        )
        funnel.add(counts)
        watch = Stopwatch()
        for local in faces:
            face = local.moved(x, y)
            if _is_cut_by(region, face.box, *size):
                funnel.reject("region", 1)
            else:
                look = appearance_of(luma, local)
                # A track may go on through a doubtful detection, but its landmarks cannot be trusted.
                doubt = None if face.score >= confidence.start else "hardly visible"
                sightings.append(Sighting(face, look, MATCHING.reject_reason(face, look, *size) or doubt))
        watch.lap(funnel, "quality")
    return ScanResult(sightings, funnel)


def _is_cut_by(region: Region, box: Box, width: int, height: int) -> bool:
    """Whether the face runs out of the region where the frame goes on, so that only a part was seen."""
    x, y, w, h = region
    slack = 0.1 * size_of(box)
    return (
        (x > 0 and box[0] < x - slack)
        or (y > 0 and box[1] < y - slack)
        or (x + w < width and box[0] + box[2] > x + w + slack)
        or (y + h < height and box[1] + box[3] > y + h + slack)
    )


def embed(job: EmbedJob, pixels: list[Image], models: Models, index: Index) -> EmbedResult:
    funnel = Funnel()
    watch = Stopwatch()
    embedder = models.embedder
    thresholds = embedder.calibration.thresholds(job.stranger_rate, len(index.photos), job.single_view)
    crops = [FaceCrop(image, np.array(box)) for image, box in zip(pixels, job.boxes, strict=True)]
    embeddings = embedder.cohort.locate(embedder.embed(crops))
    faces = [embeddings[row : row + 1] for row in range(len(crops))]
    matches = [index.match(face, embedder.cohort, thresholds) for face in faces]
    attributes = models.describer.read(crops)
    watch.lap(funnel, "identity")
    return EmbedResult(
        matches=matches,
        embeddings=[face.to_bytes() for face in faces],
        thresholds=thresholds,
        gallery_version=index.version,
        attributes=attributes,
        funnel=funnel,
    )


def search(job: SearchJob, pixels: list[Image], finder: Finder) -> SearchResult:
    found, funnel = [], Funnel()
    for (x, y, _, _), picture in zip(job.regions, pixels, strict=True):
        sightings, counts = finder.find(picture)
        found += [sighting.moved(x, y) for sighting in sightings]
        funnel.add(counts)
    return SearchResult(found, funnel, finder.version)
