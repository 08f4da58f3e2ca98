"""Pictures of what was trained."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
from matplotlib.figure import Figure
from matplotlib.patches import Rectangle

from streamd.arrays import Array
from streamd.cascade.model import HaarTest, LbpTest
from streamd.faces.recognizers.subspace import SHAPE, Subspace
from streamd.training.boosting import StageReport

_SHOWN = 8


def cascade_report(reports: list[StageReport], tests: Sequence[HaarTest | LbpTest], mean: Array, path: Path) -> None:
    """The ROC as stages are added, the rejections of each stage, and the first features on the mean object."""
    figure = Figure(figsize=(11, 6 if tests else 4), layout="constrained")
    grid = figure.add_gridspec(2, _SHOWN, height_ratios=(3, 1.2 if tests else 0.01))
    reaching = np.array([report.windows_reaching for report in reports])
    passing = reaching * [report.false_positives for report in reports]
    roc, bars = figure.add_subplot(grid[0, : _SHOWN // 2]), figure.add_subplot(grid[0, _SHOWN // 2 :])
    roc.plot(np.maximum(passing, 1e-9), np.cumprod([report.detection for report in reports]), "o-")
    roc.set(
        xscale="log", xlabel="false positives per window", ylabel="detection rate", title="ROC on validation samples"
    )
    bars.bar(np.arange(len(reports)) + 1, np.maximum(reaching - passing, 1e-9), log=True)
    bars.set(xlabel="stage", ylabel="share of background windows", title="Rejections")
    for place, test in enumerate(tests[:_SHOWN]):
        assert isinstance(test, HaarTest)
        axes = figure.add_subplot(grid[1, place])
        axes.imshow(mean, "gray", extent=(0, mean.shape[1], mean.shape[0], 0))
        for x, y, w, h, weight in test.feature.rectangles:
            axes.add_patch(Rectangle((x, y), w, h, color="white" if weight > 0 else "black", alpha=0.8, linewidth=0))
        axes.set(title=f"feature {place + 1}", xticks=[], yticks=[])
    figure.savefig(path)


def basis_faces(subspace: Subspace, path: Path) -> None:
    figure = Figure(figsize=(_SHOWN, 4.2), layout="constrained")
    faces = [subspace.mean, *subspace.basis]
    for place, axes in enumerate(figure.subplots(3, _SHOWN).flat):
        axes.set_axis_off()
        if place < len(faces):
            axes.imshow(faces[place].reshape(SHAPE), "gray")
            axes.set_title(str(place or "mean"), fontsize=9)
    figure.savefig(path)
