"""Trains `osadchy`, which is the default detector's verifier and refiner, behind the shipped cascade."""

import shutil

from streamd.faces.detectors.funnel import CASCADE_FILE, FLOAT_VERIFIER_FILE
from streamd.faces.landmarks import REFINER_FILE
from streamd.models.folder import SHIPPED
from streamd.training.detector import train_detector
from streamd.training.methods.recipe import Recipe


def train(recipe: Recipe) -> None:
    folder = recipe.work / f"osadchy-{recipe.effort:g}-{recipe.seed}"
    folder.mkdir(exist_ok=True)
    shutil.copyfile(SHIPPED / CASCADE_FILE, folder / CASCADE_FILE)
    train_detector(recipe.corpus(), folder, folder, recipe.effort, recipe.seed)
    recipe.install(folder / FLOAT_VERIFIER_FILE, folder / REFINER_FILE)
