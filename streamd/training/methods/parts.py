"""Haar cascades for an eye, the nose and the mouth. Each one's negatives are the rest of the face."""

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
    portraits = [p for p in recipe.corpus() if any(face.authors_landmarks for face in p.faces)]
    for part in dict.fromkeys(PARTS):
        patches: list[Image] = []
        pictures = []
        for picture in portraits:
            (face,) = picture.faces
            centres = centres_of(face.landmarks)[np.array(PARTS) == part]
            boxes = [square_at(centre, PART_PER_FACE * size_of(face.box)) for centre in centres]
            patches.append(patch_of(picture.read(), boxes[len(patches) % len(boxes)], WINDOW))
            # Smaller than the part, so that a window that is somewhat off counts as wrong.
            cores = [square_at(centre, 0.6 * boxes[0][2]) for centre in centres]
            pictures.append(replace(picture, occupied=np.array(cores)))
        targets = Targets(0.985, 0.4, recipe.scaled(4000, 100), recipe.scaled(7, 2), 100, recipe.seed)
        job = CascadeJob(recipe.work / f"{part}.xml", WINDOW, recipe.scaled(5000, 100), True, targets)
        recipe.cascade(np.array(patches), pictures, job)
