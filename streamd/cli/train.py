"""These are the `streamd train` commands."""

import re
from importlib import import_module
from pathlib import Path

import click

from streamd.cli.options import FILE, FOLDER, PATH, seed_option
from streamd.config.paths import model_dir

_METHODS = {
    "rowley": "Rowley, Baluja and Kanade's perceptrons",
    "sung-poggio": "Sung and Poggio's clusters",
    "eigenspace": "the face space of the `eigenspace` detector",
    "osadchy": "the two convolutional networks of `osadchy`",
    "profile": "the Haar cascade for profiles",
    "parts": "the Haar cascades for eyes, nose and mouth",
    "sex-boosted": "the boosted male/female classifier",
    "attributes": "the attribute, simile and verification classifiers",
}
_RATE = click.FloatRange(0, 1, min_open=True)
_out = click.option("--out", type=PATH, required=True, metavar="DIR", help="For the result and the checkpoints.")
_effort = click.option(
    "--effort", type=click.FloatRange(0, min_open=True), default=1.0, help="Scales samples and steps."
)
_clips = click.option(
    "--clip", "clips", multiple=True, type=FILE, help="Videos from one camera, each of another person."
)


@click.group()
def train() -> None:
    """Make models. Needs the `train` extra."""


@train.command()
@click.argument("positives", type=FOLDER)
@click.argument("backgrounds", type=FOLDER, nargs=-1, required=True)
@click.option(
    "--out", type=PATH, required=True, help="FILE.xml for Haar stumps, FILE.npz for ferns. Resumed if it exists."
)
@click.option("--window", default="24x24", show_default=True, metavar="WxH")
@click.option("--stages", type=click.IntRange(1), default=20, show_default=True)
@click.option("--samples", type=click.IntRange(20), default=5000, show_default=True, help="Views of the positives.")
@click.option("--negatives", type=click.IntRange(20), default=10000, show_default=True, help="Mined for each stage.")
@click.option("--detection", type=_RATE, default=0.995, show_default=True, help="Positives that a stage must pass.")
@click.option("--false-positives", type=_RATE, default=0.5, show_default=True, help="Negatives that a stage may pass.")
@click.option("--mirror", is_flag=True, help="The object's mirror image counts too.")
@seed_option
def cascade(
    positives: Path,
    backgrounds: tuple[Path, ...],
    out: Path,
    window: str,
    stages: int,
    samples: int,
    negatives: int,
    detection: float,
    false_positives: float,
    mirror: bool,
    seed: int,
) -> None:
    """Train a cascade for any object.

    POSITIVES holds pictures cropped to the object, or scenes with a labels.csv. BACKGROUNDS hold pictures
    without it, or with a labels.csv that says where it is.
    """
    from streamd.training.boosting import Targets
    from streamd.training.cascade import CascadeJob, train_cascade

    sides = re.fullmatch(r"(\d+)[x×X](\d+)", window)
    if not sides or not all(8 <= int(side) <= 128 for side in sides.groups()):
        raise click.BadParameter("must be like 24x24, each side from 8 to 128", param_hint="--window")
    targets = Targets(
        detection=detection, false_positives=false_positives, negatives=negatives, stages=stages, seed=seed
    )
    job = CascadeJob(out=out, window=(int(sides[1]), int(sides[2])), samples=samples, mirror=mirror, targets=targets)
    train_cascade(positives, backgrounds, job)


@train.command()
@click.argument("method", type=click.Choice(["eigen", "bayesian", "fisher", "ica"]))
@click.argument("people", type=FOLDER)
@click.option("--calibrate-on", type=FOLDER, help="Other people, as NAME/*. [a third of PEOPLE]")
@_clips
@seed_option
def recognizer(method: str, people: Path, calibrate_on: Path | None, clips: tuple[Path, ...], seed: int) -> None:
    """Fit a subspace recognizer to the faces in PEOPLE/NAME/*, into the model folder."""
    from streamd.training.recognizers import fit_subspace

    fit_subspace(method, people, calibrate_on, clips, seed)


@train.command()
@click.argument("model", type=FILE)
@click.argument("people", type=FOLDER)
@click.option("--bgr", is_flag=True, help="The model takes BGR, not RGB.")
@click.option("--mean", default=0.0, help="Subtracted from pixel values, which run from 0 to 255.")
@click.option("--scale", default=1.0, help="Then multiplied in.")
@_clips
@seed_option
def calibration(
    model: Path, people: Path, bgr: bool, mean: float, scale: float, clips: tuple[Path, ...], seed: int
) -> None:
    """Calibrate your own 112×112 ONNX model on PEOPLE/NAME/*, and install it as `--recognizer onnx`."""
    from streamd.training.recognizers import install_network

    install_network(model, people, (bgr, mean, scale), clips, seed)


@train.command()
@click.argument("data", type=FOLDER)
@_out
@_effort
@seed_option
def detector(data: Path, out: Path, effort: float, seed: int) -> None:
    """Train the `builtin` detector on the public data sets in DATA. Needs YuNet, to label them."""
    from streamd.models.folder import require
    from streamd.training.detector import train_detector
    from streamd.training.detector_corpus import load_detector_corpus

    work = _work_folder(out)
    train_detector(load_detector_corpus(data, require("yunet"), work), out, work, effort, seed)


@train.command()
@click.argument("data", type=FOLDER)
@_out
@_effort
@seed_option
def builtin(data: Path, out: Path, effort: float, seed: int) -> None:
    """Distil the `builtin` recognizer from SFace on the public data sets in DATA."""
    from streamd.models.folder import require
    from streamd.training.distil import STEPS, distil
    from streamd.training.teacher_data import prepare_teacher_data

    work = _work_folder(out)
    teacher_data = prepare_teacher_data(data, require("sface"), effort, work, seed)
    distil(teacher_data, max(round(STEPS * effort), 1), work / "builtin.pt", out / "builtin.onnx", seed)


@train.command("recognizers")
@click.argument("data", type=FOLDER)
@_out
@seed_option
def shipped_recognizers(data: Path, out: Path, seed: int) -> None:
    """Fit the shipped subspaces and calibrate every shipped recognizer on the public data sets in DATA."""
    from streamd.training.recognizers import make_shipped

    out.mkdir(parents=True, exist_ok=True)
    make_shipped(data, out, seed)


def _method_command(name: str, summary: str) -> None:
    @train.command(name, help=f"Train {summary} on the public data sets in DATA.")
    @click.argument("data", type=FOLDER)
    @click.option("--out", type=PATH, metavar="DIR", help="For the result and the checkpoints. [the model folder]")
    @_effort
    @seed_option
    def command(data: Path, out: Path | None, effort: float, seed: int) -> None:
        from streamd.training.methods.recipe import Recipe

        method = import_module(f"streamd.training.methods.{name.replace('-', '_')}")
        folder = out or model_dir()
        method.train(Recipe(data=data, out=folder, work=_work_folder(folder), effort=effort, seed=seed))


for _name, _summary in _METHODS.items():
    _method_command(_name, _summary)


def _work_folder(out: Path) -> Path:
    (out / "work").mkdir(parents=True, exist_ok=True)
    return out / "work"
