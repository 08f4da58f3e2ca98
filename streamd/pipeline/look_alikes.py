"""These functions find enrolled photos that would be taken for the same person."""

import numpy as np

from streamd.arrays import Array
from streamd.faces.embedder import Embedder
from streamd.faces.matching import Index

_LOOK_ALIKE_PHOTOS = 30
"""Only this many of other people's nearest photos are checked."""


def look_alikes(index: Index, person: str, embedder: Embedder) -> dict[str, float]:
    """Return the other people whose nearest photo would be named as `person`, each with its similarity."""
    if person not in index.people:
        return {}
    place = index.people.index(person)
    own_rows = np.split(np.arange(len(index.photos)), index.starts[place : place + 2])[1]
    own = index.vectors[own_rows]
    similarities = (index.vectors @ own.T).max(1)
    rows = np.argsort(-similarities)[: len(own) + _LOOK_ALIKE_PHOTOS]
    yaws = [index.yaw(row) for row in rows]
    own_yaws = [index.yaw(row) for row in own_rows]
    would_be_named = embedder.same_person(index.vectors[rows], own, len(index.photos), yaws, own_yaws).any(1)
    rows = rows[would_be_named][::-1]  # Each person's nearest photo comes last, and so stays in the result.
    owners = np.searchsorted(index.starts, rows, "right") - 1
    return {index.people[i]: float(similarities[row]) for i, row in zip(owners, rows, strict=True) if i != place}


def group_alike(vectors: Array, yaws: list[float], embedder: Embedder) -> list[list[int]]:
    """Return groups of rows in which every two show one person. A row's group depends only on earlier rows."""
    alike = embedder.same_person(vectors, vectors, len(vectors), yaws, yaws)
    groups: list[list[int]] = []
    for row in range(len(vectors)):
        fitting = next((group for group in groups if alike[row, group[0]] and alike[row, group].all()), None)
        if fitting is None:
            groups.append([row])
        else:
            fitting.append(row)
    return groups
