"""Trains Haar cascades for an eye, the nose and the mouth. Each one's negatives are the rest of the face."""

from dataclasses import replace

import numpy as np

from streamd.arrays import Image
from streamd.faces.detectors.parts import PART_PER_FACE, PARTS, WINDOW, centres_of
from streamd.faces.verifiers.convnet import square_at
from streamd.geometry import size_of
from streamd.training.boosting import Targets
from streamd.training.cascade import CascadeJob, patch_of
from streamd.training.methods.recipe import Recipe


def train(recipe: Recipe) -> None:
    portraits = [picture for picture in recipe.corpus() if any(face.authors_landmarks for face in picture.faces)]
    for part in dict.fromkeys(PARTS):
        patches: list[Image] = []
        pictures = []
        for picture in portraits:
            (face,) = picture.faces
            centres = centres_of(face.landmarks)[np.array(PARTS) == part]
            boxes = [square_at(centre, PART_PER_FACE * size_of(face.box)) for centre in centres]
            patches.append(patch_of(picture.read(), boxes[len(patches) % len(boxes)], WINDOW))
            # The occupied box is smaller than the part, so that a window that is somewhat off counts as a negative.
            cores = [square_at(centre, 0.6 * boxes[0][2]) for centre in centres]
            pictures.append(replace(picture, occupied=np.array(cores)))
        targets = Targets(
            detection=0.985,
            false_positives=0.4,
            negatives=recipe.scaled(4000, 100),
            stages=recipe.scaled(7, 2),
            longest_stage=100,
            seed=recipe.seed,
        )
        job = CascadeJob(
            out=recipe.work / f"{part}.xml",
            window=WINDOW,
            samples=recipe.scaled(5000, 100),
            mirror=True,
            targets=targets,
        )
        recipe.train_cascade(np.array(patches), pictures, job)
