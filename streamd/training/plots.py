"""Plots the results of training a cascade or a subspace recognizer."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
from matplotlib.figure import Figure
from matplotlib.patches import Rectangle

from streamd.arrays import Array
from streamd.cascade.model import HaarTest, LbpTest
from streamd.faces.recognizers.subspace import SHAPE, Subspace
from streamd.training.boosting import StageReport

_COLUMNS = 8


def cascade_report(reports: list[StageReport], tests: Sequence[HaarTest | LbpTest], mean: Array, path: Path) -> None:
    """Plot the ROC as stages are added, each stage's rejections, and the first features on the mean object."""
    figure = Figure(figsize=(11, 6 if tests else 4), layout="constrained")
    grid = figure.add_gridspec(2, _COLUMNS, height_ratios=(3, 1.2 if tests else 0.01))
    reaching = np.array([report.windows_reaching for report in reports])
    passing = reaching * [report.false_positives for report in reports]
    roc = figure.add_subplot(grid[0, : _COLUMNS // 2])
    bars = figure.add_subplot(grid[0, _COLUMNS // 2 :])
    roc.plot(np.maximum(passing, 1e-9), np.cumprod([report.detection for report in reports]), "o-")
    roc.set(
        xscale="log", xlabel="false positives per window", ylabel="detection rate", title="ROC on validation samples"
    )
    bars.bar(np.arange(len(reports)) + 1, np.maximum(reaching - passing, 1e-9), log=True)
    bars.set(xlabel="stage", ylabel="share of background windows", title="Rejections")
    for index, test in enumerate(tests[:_COLUMNS]):
        assert isinstance(test, HaarTest)
        axes = figure.add_subplot(grid[1, index])
        axes.imshow(mean, "gray", extent=(0, mean.shape[1], mean.shape[0], 0))
        for x, y, w, h, weight in test.feature.rectangles:
            axes.add_patch(Rectangle((x, y), w, h, color="white" if weight > 0 else "black", alpha=0.8, linewidth=0))
        axes.set(title=f"feature {index + 1}", xticks=[], yticks=[])
    figure.savefig(path)


def basis_faces(subspace: Subspace, path: Path) -> None:
    """Plot the mean face and the first basis vectors as images."""
    figure = Figure(figsize=(_COLUMNS, 4.2), layout="constrained")
    faces = [subspace.mean, *subspace.basis]
    for index, axes in enumerate(figure.subplots(3, _COLUMNS).flat):
        axes.set_axis_off()
        if index < len(faces):
            axes.imshow(faces[index].reshape(SHAPE), "gray")
            axes.set_title(str(index or "mean"), fontsize=9)
    figure.savefig(path)
