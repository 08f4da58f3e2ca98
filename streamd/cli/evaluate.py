"""`streamd eval` scores detectors, recognizers, attributes and landmarks on labelled photos."""

from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING

import click

from streamd.cli.options import FOLDER, MIN_FACE, PATH
from streamd.config.schema import DEFAULT_MIN_FACE, DEFAULT_STRANGER_RATE
from streamd.errors import SourceError

if TYPE_CHECKING:
    from matplotlib.figure import Figure

    from streamd.arrays import Array

_plot_option = click.option("--plot", type=PATH, metavar="PNG", help="Draw the curves.")

_where_option = click.option("--where", multiple=True, metavar="COLUMN=VALUE,…", help="Only such rows of labels.csv.")


@click.group("eval")
def evaluate() -> None:
    """Score detectors, recognizers and attributes on your own pictures."""


@evaluate.command()
@click.argument("folder", type=FOLDER)
@click.option("--detector", "names", multiple=True, help="Give it several times to compare. [builtin]")
@click.option("--verifier", "verifiers", multiple=True, help="Also score this one behind the builtin cascade.")
@click.option("--min-face", type=MIN_FACE, default=DEFAULT_MIN_FACE, show_default=True)
@click.option("--ignore-below", type=float, default=0, metavar="PX", help="Smaller labels need not be found.")
@click.option("--only", default="*", metavar="GLOB", help="Only the pictures whose path matches.")
@_plot_option
def detector(
    folder: Path,
    names: tuple[str, ...],
    verifiers: tuple[str, ...],
    min_face: int,
    ignore_below: float,
    only: str,
    plot: Path | None,
) -> None:
    """FOLDER holds pictures and a labels.csv with file, x, y, w, h."""
    import cv2
    from tqdm import tqdm

    from streamd.datasets.labelled import read_labelled
    from streamd.evaluation.detection import score_detector
    from streamd.faces.detectors.registry import load_detector

    cv2.setNumThreads(1)
    figure = _figure(plot)
    pictures = [picture for picture in read_labelled(folder) if picture.path.match(only)]
    if not pictures:
        raise SourceError(f"{folder}: no pictures")
    curves = []
    alone = [load_detector(name) for name in names or ([] if verifiers else ["builtin"])]
    for loaded in alone + [load_detector("builtin", verifier) for verifier in verifiers]:
        curve = score_detector(loaded, tqdm(pictures, loaded.name, leave=False, disable=None), min_face, ignore_below)
        recall, false = curve.at_default()
        cost = 1000 * curve.seconds / curve.megapixels
        click.echo(f"{curve.name}: {len(pictures)} pictures, {curve.faces} faces, {cost:.1f} ms of CPU a megapixel")
        click.echo(f"  at its threshold: {recall:.1%} found, {false} false")
        click.echo("  " + ", ".join(f"{curve.recall_at(n):.1%} at {n} false" for n in (0, 10, 65)))
        curves.append((curve.name, *curve.points()))
    if figure and plot:
        _draw(figure, curves, "false detections", "faces found", 1, plot)


@evaluate.command()
@click.argument("folder", type=FOLDER)
@click.option("--recognizer", "names", multiple=True, help="Give it several times to compare.")
@click.option("--stranger-rate", type=click.FloatRange(1e-9, 0.1), default=DEFAULT_STRANGER_RATE, show_default=True)
@click.option("--photos", type=click.IntRange(1), default=3, show_default=True, help="Photos enrolled for each person.")
@_plot_option
def recognizer(folder: Path, names: tuple[str, ...], stranger_rate: float, photos: int, plot: Path | None) -> None:
    """FOLDER holds a folder of photos for each person."""
    import numpy as np

    from streamd.datasets.labelled import people_in
    from streamd.datasets.subjects import find_subjects
    from streamd.evaluation import recognition
    from streamd.faces.embedder import Embedder
    from streamd.faces.recognizers import chosen_recognizer

    figure = _figure(plot)
    embedders = [Embedder(chosen_recognizer(name)) for name in names or [None]]
    subjects = find_subjects(people_in(folder))
    people = np.unique([subject.person for subject in subjects], return_inverse=True)[1]
    pairs = recognition.random_pairs(people, 3000, np.random.default_rng(0)) if subjects else np.empty((0, 2), int)
    same = people[pairs[:, 0]] == people[pairs[:, 1]]
    if min(same.sum(), (~same).sum()) < 2 or not any(subject.crop for subject in subjects):
        raise SourceError(f"{folder}: needs at least two people with two photos of their face each, as NAME/*")
    faceless = sum(not subject.crop for subject in subjects)
    click.echo(f"{people.max() + 1} people, {len(subjects)} photos, {faceless} with no face found")
    curves = []
    for embedder in embedders:
        vectors = recognition.vectors_of(subjects, embedder)
        scores = (vectors[pairs[:, 0]] * vectors[pairs[:, 1]]).sum(1)
        counts = recognition.open_set(vectors, subjects, embedder, stranger_rate, (50, photos))
        accuracy = recognition.pair_accuracy(scores, same, np.arange(len(pairs)) % 10)
        click.echo(f"{embedder.name}: {accuracy:.1%} of {len(pairs)} pairs right")
        click.echo(
            f"  {counts}" if counts.enrolled else f"  no open-set figures: nobody has more than {photos} good photos"
        )
        ranked = same[np.argsort(-scores)]
        curves.append((embedder.name, np.cumsum(~ranked) / (~same).sum(), np.cumsum(ranked) / same.sum()))
    if figure and plot:
        _draw(figure, curves, "false matches", "true matches", 1 / (~same).sum(), plot)


@evaluate.command()
@click.argument("folder", type=FOLDER)
@click.option("--attribute", "names", multiple=True, help="Give it several times. [all that have labels]")
@_where_option
def attributes(folder: Path, names: tuple[str, ...], where: tuple[str, ...]) -> None:
    """FOLDER holds photos of one face each, and a labels.csv with file and 0 or 1 for each attribute."""
    from streamd.evaluation.portraits import rows_where, score_attributes, subjects_of
    from streamd.faces.attributes import BOOSTED_SEX, CHOICES, PUBLISHABLE, AttributeReader

    chosen = names or CHOICES
    linear = AttributeReader(name for name in chosen if name != BOOSTED_SEX)
    rows = rows_where(folder, where)
    subjects = subjects_of(folder, rows)
    scored = score_attributes(linear, folder, rows, subjects) if linear.names else {}
    if BOOSTED_SEX in chosen:
        boosted = score_attributes(AttributeReader([BOOSTED_SEX]), folder, rows, subjects)
        scored |= {BOOSTED_SEX: boosted["sex"]} if boosted else {}
    if not scored:
        raise SourceError(f"{folder}: labels.csv has no column with both 0 and 1 for {', '.join(names or PUBLISHABLE)}")
    faceless = len(rows) - sum(subject.crop is not None for subject in subjects.values())
    click.echo(f"{len(rows)} photos, {faceless} with no face found, which count as wrong")
    for name, rates in scored.items():
        click.echo(
            f"{name}: {rates.balanced:.1%} balanced accuracy; right on {rates.positives_right:.1%} of "
            f"{rates.positives} with it and {rates.negatives_right:.1%} of {rates.negatives} without"
        )


@evaluate.command()
@click.argument("folder", type=FOLDER)
@click.option("--detector", "names", multiple=True, default=["builtin", "parts"], show_default=True)
@_where_option
def landmarks(folder: Path, names: tuple[str, ...], where: tuple[str, ...]) -> None:
    """FOLDER holds photos of one face each, and a labels.csv with file and five landmarks."""
    import numpy as np

    from streamd.evaluation.portraits import landmark_errors, rows_where
    from streamd.faces.detectors.registry import load_detector

    rows = rows_where(folder, where)
    for loaded in [load_detector(name) for name in names]:
        errors = landmark_errors(loaded, folder, rows)
        found = errors[np.isfinite(errors).all(1)]
        click.echo(f"{loaded.name}: {len(found)} of {len(rows)} faces found")
        if len(found):
            eyes, nose, mouth = (part.mean() for part in np.split(found, [2, 3], 1))
            click.echo(
                f"  mean error in distances between the eyes: eyes {eyes:.1%}, nose {nose:.1%}, mouth {mouth:.1%}"
            )


def _figure(plot: Path | None) -> "Figure | None":
    """Make the figure. Call this before the work, so that a missing matplotlib is reported at once."""
    if plot is None:
        return None
    from matplotlib.figure import Figure

    return Figure(layout="constrained")


def _draw(
    figure: "Figure", curves: Iterable[tuple[str, "Array", "Array"]], x: str, y: str, linear_below: float, path: Path
) -> None:
    axes = figure.subplots()
    for name, across, up in curves:
        axes.step(across, up, where="post", label=name.replace("$", r"\$"))
    axes.set_xscale("symlog", linthresh=linear_below)
    axes.set(xlabel=x, ylabel=y, ylim=(0, 1))
    axes.grid()
    axes.legend()
    with path.open("wb") as file:
        figure.savefig(file, format="svg" if path.suffix == ".svg" else "png")
