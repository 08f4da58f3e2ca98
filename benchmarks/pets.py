"""Dogs by name: households of three dogs with three photos each. Odd numbers calibrate, and even numbers test."""

import os
import shutil
from collections import Counter
from unittest.mock import patch

import numpy as np

from benchmarks.common import DATA, cpu, run
from benchmarks.visits import install_bodies
from harness.support import of_type, pet_model
from streamd import Pipeline
from streamd.capture.frame import photo_frame
from streamd.capture.photos import read_photo
from streamd.config.paths import data_dir, model_dir
from streamd.pets.embedder import PetEmbedder, template
from streamd.pipeline.pet_enrolment import pet_portrait
from streamd.store.faces import StoredFace
from streamd.store.gallery import Gallery

OTHERS_NAMED = 0.0025
"""Far below the 2% that is aimed at, because fifteen dogs hold few that look alike."""


def dogs(parity):
    install_bodies()
    shutil.copy(pet_model(), model_dir())
    folders = (folder for folder in sorted((DATA / "dogs").iterdir()) if int(folder.name) % 2 == parity)
    return {folder.name: sorted(folder.iterdir()) for folder in folders}


def households(photos, count):
    """Yield the enrolled photos of three dogs, by dog."""
    rng = np.random.default_rng(0)
    for _ in range(count):
        chosen = rng.choice(list(photos), 3, replace=False).tolist()
        yield {dog: rng.choice(photos[dog], 3, replace=False).tolist() for dog in chosen}


def portrait(path):
    return StoredFace.of(pet_portrait(photo_frame(read_photo(path))).crop, path.name)


def calibration():
    """the similarity to a pet's template that any animal reaches in 0.25% of other dogs' photos"""
    photos = dogs(1)
    embedder = PetEmbedder()
    paths = [path for own in photos.values() for path in own]
    enrolled = {path: embedder.embed([portrait(path).crop()])[0] for path in paths}
    Gallery(pets=True).add("any", [portrait(paths[0])])
    pipeline = Pipeline()
    pipeline.recognize(paths[0])
    seen = {}
    for path in paths:
        with patch.object(
            PetEmbedder, "embed_with_yaws", autospec=True, side_effect=PetEmbedder.embed_with_yaws
        ) as embed:
            pipeline.recognize(path)
        seen[path] = np.array([embedder.embed(call.args[1])[0] for call in embed.call_args_list]).reshape(-1, 384)
    best = []
    for household in households(photos, 1000):
        templates = np.array([template(np.array([enrolled[path] for path in own])) for own in household.values()])
        others = (path for dog in photos.keys() - household.keys() for path in photos[dog])
        best += [(seen[path] @ templates.T).max(initial=0) for path in others]
    print(f"  {np.quantile(best, 1 - OTHERS_NAMED):.3f}")


def named():
    """photos through `Pipeline.recognize`, in 40 households; any name in a photo counts"""
    photos = dogs(0)
    embed = PetEmbedder.embed_with_yaws
    seen = {}

    def embed_once(embedder, crops):
        key = b"".join(crop.image.tobytes() for crop in crops)
        if key not in seen:
            seen[key] = embed(embedder, crops)
        return seen[key]

    counts = Counter()
    home = data_dir()
    with patch.object(PetEmbedder, "embed_with_yaws", embed_once):
        for number, household in enumerate(households(photos, 40)):
            os.environ["STREAMD_DATA_DIR"] = str(home / str(number))
            for dog, own in household.items():
                Gallery(pets=True).add(dog, list(map(portrait, own)))
            pipeline = Pipeline()
            for dog, own in photos.items():
                for path in set(own) - set(household.get(dog, ())):
                    (detections,) = of_type(pipeline.recognize(path), "detections")
                    names = {animal["name"] for animal in detections["animals"]} - {None}
                    whose = "own" if dog in household else "other"
                    counts.update({whose: 1, f"{whose} right": dog in names, f"{whose} wrong": bool(names - {dog})})
    print(
        f"  {counts['own right'] / counts['own']:.1%} named, {counts['own wrong'] / counts['own']:.1%} as a housemate"
    )
    print(f"  {counts['other wrong'] / counts['other']:.2%} of other dogs named")


def speed():
    """CPU seconds to load the model, and ms for one view"""
    crop = portrait(next(iter(dogs(0).values()))[0]).crop()
    loading, embedder = cpu(PetEmbedder)
    print(f"  {loading:.1f} s; {1000 * min(cpu(embedder.embed, [crop])[0] for _ in range(10)):.0f} ms")


if __name__ == "__main__":
    run(calibration, named, speed)
