"""Trains a Haar cascade for faces that look to the image's left (Jones and Viola, 2003).

The paper first picks a pose with a decision tree. This is one cascade, run again on the mirror image.
"""

import numpy as np

from streamd.faces.detectors.profile import PROFILE_FILE
from streamd.faces.verifiers.convnet import square_at
from streamd.geometry import centre_of, size_of
from streamd.training.boosting import Targets
from streamd.training.cascade import CascadeJob, patch_of
from streamd.training.corpus import SCENES, is_validation_scene
from streamd.training.methods.recipe import Recipe

_WINDOW = 20, 20
_LEAST_YAW = 50


def train(recipe: Recipe) -> None:
    corpus = [picture for picture in recipe.corpus() if not is_validation_scene(picture)]
    patches = []
    for picture in corpus:
        for face in picture.faces:
            if abs(face.pose[0]) >= _LEAST_YAW:
                patch = patch_of(picture.read(), square_at(centre_of(face.box), size_of(face.box)), _WINDOW)
                patches.append(patch if face.pose[0] > 0 else patch[:, ::-1])
    targets = Targets(
        detection=0.99,
        false_positives=0.4,
        negatives=recipe.scaled(5000, 100),
        stages=recipe.scaled(14, 2),
        longest_stage=200,
        seed=recipe.seed,
    )
    job = CascadeJob(
        out=recipe.work / PROFILE_FILE, window=_WINDOW, samples=recipe.scaled(6000, 100), mirror=False, targets=targets
    )
    recipe.train_cascade(np.array(patches), [picture for picture in corpus if picture.source in SCENES], job)
