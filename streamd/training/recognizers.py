"""This module fits and calibrates recognizers, and saves each beside its calibration."""

import logging
import tempfile
from collections.abc import Callable, Sequence
from pathlib import Path

import msgspec
import numpy as np
import onnx
from msgspec.structs import replace

from streamd.config.paths import model_dir
from streamd.datasets.labelled import people_in
from streamd.datasets.subjects import Subject, find_subjects
from streamd.errors import ModelError, TrainingError
from streamd.faces.calibration import EXPONENTS, Calibration, read_calibration
from streamd.faces.recognizers import OWN_NETWORK, SUBSPACES, fingerprint, open_recognizer, weights_of
from streamd.faces.recognizers.subspace import Subspace, face_vectors
from streamd.models.folder import SHIPPED
from streamd.training import impostors, plots
from streamd.training.calibrating import Caution, calibrate
from streamd.training.corpus import LFW_TRAINING_FOLDS
from streamd.training.impostors import CalibrationFaces, Condition
from streamd.training.public_faces import lfw_subjects, public_faces
from streamd.training.subspaces import FITS

log = logging.getLogger(__name__)

FEWEST_TO_FIT = 9
FEWEST_TO_CALIBRATE = 30
_CAUTION: dict[str, Caution] = {
    # A subspace goes mostly by light and pose, so strangers before one backdrop are more alike than any measured.
    **dict.fromkeys(SUBSPACES, 2),
    # With a network only the most alike of such strangers are, so only the rates that give names are halved.
    **dict.fromkeys(("builtin", "sface"), 0.3 * (np.array(EXPONENTS) > 3)),
}
_SFACE_TURNED_SHARE = 0.25
"""SFace goes less by pose than the others. This was chosen on Pointing'04's people 1 to 11 and CFP's 151 to 300."""
_LARGEST_COHORT = 10_000
_SMALL_COHORT = 2000
"""The shipped methods without a network keep this many cohort faces, since more only make the package larger."""


def fit_subspace(method: str, people: Path, others: Path | None, clips: Sequence[Path], seed: int) -> None:
    rng = np.random.default_rng(seed)
    subjects = _usable(people, FEWEST_TO_FIT)
    if others:
        held = _usable(others, FEWEST_TO_FIT // 3)
    else:  # People that a space was fitted to lie further apart in it than strangers do.
        held, subjects = _split_off_a_third(subjects, rng)
    subspace = _fit(method, impostors.photos("photos", subjects))
    target = model_dir() / f"{method}.npz"
    install_calibrated(method, subspace.save, _own_faces(subjects, held, clips, rng), target, at_least=method)
    plots.basis_faces(subspace, target.with_suffix(".png"))
    log.info("--recognizer %s now uses %s; its basis faces are in %s", method, target, target.with_suffix(".png"))


def install_network(
    model: Path, people: Path, pixels: tuple[bool, float, float], clips: Sequence[Path], seed: int
) -> None:
    """`pixels` says how the model wants them: whether BGR, what to subtract, and what to multiply by."""
    open_recognizer("onnx", model)
    rng = np.random.default_rng(seed)
    cohort, others = _split_off_a_third(_usable(people, FEWEST_TO_CALIBRATE), rng)
    faces = _own_faces(cohort, others, clips, rng)
    target = model_dir() / OWN_NETWORK
    install_calibrated("onnx", lambda path: onnx.save(_taking_rgb(model, *pixels), path), faces, target, "sface")
    log.info("--recognizer onnx now uses %s", target)


def make_shipped(data: Path, out: Path, seed: int) -> None:
    """Fit the subspaces to LFW folds 1 to 5, and calibrate every shipped recognizer."""
    faces = public_faces(data, seed)
    for name in ("sface", "builtin", "attributes"):
        log.info("calibrating %s", name)
        weights = weights_of(name)
        own_faces = with_small_cohort(faces) if name == "attributes" else faces
        caution = _CAUTION.get(name, 0)
        # SFace names nearly everyone from their photos, so means would mostly add relatives.
        with_means = name == "builtin"
        calibration = calibrate(open_recognizer(name, weights), own_faces, fingerprint(weights), caution, with_means)
        if name == "sface":
            calibration = replace(calibration, turned_share=_SFACE_TURNED_SHARE)
        _write(calibration, out / f"{name}.json")
    training = impostors.photos("LFW", lfw_subjects(data, LFW_TRAINING_FOLDS))
    for method in SUBSPACES:
        install_calibrated(method, _fit(method, training).save, with_small_cohort(faces), out / f"{method}.npz")


def with_small_cohort(faces: CalibrationFaces) -> CalibrationFaces:
    return CalibrationFaces(cohort=faces.cohort[:_SMALL_COHORT], conditions=faces.conditions)


def _split_off_a_third(subjects: list[Subject], rng: np.random.Generator) -> tuple[list[Subject], list[Subject]]:
    """Return the photos of a third of the people, and those of the rest."""
    third = set(rng.permutation(sorted({subject.person for subject in subjects}))[::3])
    chosen = [subject for subject in subjects if subject.person in third]
    rest = [subject for subject in subjects if subject.person not in third]
    return chosen, rest


def _usable(folder: Path, fewest: int) -> list[Subject]:
    subjects = [subject for subject in find_subjects(people_in(folder)) if subject.matchable]
    people = len({subject.person for subject in subjects if subject.enrollable})
    if people < fewest:
        raise TrainingError(f"{folder} holds good photos of {people} people, as NAME/*; at least {fewest} are needed")
    return subjects


def _fit(method: str, faces: Condition) -> Subspace:
    if method != "eigen" and len(faces.people) - len(set(faces.people)) < 4:
        raise TrainingError(f"{method} learns how one person varies, so it needs several photos of each")
    return FITS[method](face_vectors(faces.faces), faces.people)


def _own_faces(
    cohort: list[Subject], others: list[Subject], clips: Sequence[Path], rng: np.random.Generator
) -> CalibrationFaces:
    conditions = [impostors.photos("photos", others), *impostors.simulated_cameras("photos", others, rng)]
    if clips:
        conditions.append(impostors.real_camera(clips))
    return CalibrationFaces(cohort=impostors.cohort_faces(cohort, rng)[:_LARGEST_COHORT], conditions=conditions)


def install_calibrated(
    name: str, save: Callable[[Path], None], faces: CalibrationFaces, target: Path, at_least: str | None = None
) -> None:
    """Calibrate the file as it is saved. The old model stays until the new one is complete.

    A few people cannot show how alike two strangers can be, so `at_least` may name a shipped recognizer whose
    thresholds are the lowest allowed.
    """
    log.info("calibrating %s", name)
    target.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=target.parent) as folder:
        weights = Path(folder) / target.name
        save(weights)
        calibration = calibrate(open_recognizer(name, weights), faces, fingerprint(weights), _CAUTION.get(name, 0))
        if at_least:
            shipped = read_calibration(SHIPPED / f"{at_least}.json")
            curves = [[source.photo, source.track, source.small] for source in (calibration, shipped)]
            photo, track, small = np.max(curves, 0).tolist()
            calibration = replace(calibration, photo=photo, track=track, small=small)
        _write(calibration, target.with_suffix(".json"))
        weights.replace(target)


def _write(calibration: Calibration, path: Path) -> None:
    path.write_bytes(msgspec.json.encode(calibration) + b"\n")


def _taking_rgb(path: Path, bgr: bool, mean: float, scale: float) -> onnx.ModelProto:
    """Return the model behind a 1×1 convolution that turns RGB from 0 to 255 into what it wants."""
    model = onnx.load(path)
    graph = model.graph
    weights = {tensor.name for tensor in graph.initializer}
    picture = next((value for value in graph.input if value.name not in weights), None)
    if picture is None:
        raise ModelError(f"{path}: the model has no input")
    mixing = np.eye(3, dtype=np.float32)[:: -1 if bgr else 1, :, None, None] * scale
    for name, values in (("streamd.mixing", mixing), ("streamd.bias", np.full(3, -mean * scale, np.float32))):
        graph.initializer.append(onnx.numpy_helper.from_array(values, name))
    graph.node.insert(
        0, onnx.helper.make_node("Conv", ["streamd.rgb", "streamd.mixing", "streamd.bias"], [picture.name])
    )
    picture.name = "streamd.rgb"
    model.ir_version = max(model.ir_version, 4)
    return model
