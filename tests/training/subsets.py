"""Copies a few photos of a public data set, so that recipes can be tested on little data."""

import csv
import shutil

from harness.support import shared


def copy_subset(name, rows, root):
    """Write the rows of the shared data set `name`, and their photos, to `root / name`."""
    for row in rows:
        (root / name / row["file"]).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(shared(f"data/{name}") / row["file"], root / name / row["file"])
    with (root / name / "labels.csv").open("w") as file:
        writer = csv.DictWriter(file, rows[0])
        writer.writeheader()
        writer.writerows(rows)
