"""Attributes say what a face looks like, such as whether it wears glasses."""

from collections.abc import Iterable, Sequence

import numpy as np

from streamd.errors import ModelError
from streamd.faces.crops import FaceCrop
from streamd.faces.embedder import aligned
from streamd.faces.recognizers.traits import TRAITS_FILE, Traits
from streamd.models.folder import own_or_shipped

PUBLISHABLE = ("glasses", "smile", "beard", "hat", "sex")
"""Only these may ever leave the recognizer, whatever else its weights hold."""
BOOSTED_SEX = "sex-boosted"
CHOICES = (*PUBLISHABLE, BOOSTED_SEX)


class AttributeReader:
    """Reads the chosen ones of `CHOICES`. `sex-boosted` is another classifier for `sex`, and answers as `sex`."""

    def __init__(self, chosen: Iterable[str]) -> None:
        names = list(dict.fromkeys(chosen))
        for name in names:
            if name not in CHOICES:
                raise ModelError(f"no attribute is called {name!r}; there are {', '.join(CHOICES)}")
        if {"sex", BOOSTED_SEX} <= set(names):
            raise ModelError(f"choose sex or {BOOSTED_SEX}, not both")
        self.names = ["sex" if name == BOOSTED_SEX else name for name in names]
        self._linear = [name for name in names if name != BOOSTED_SEX]
        self._traits = Traits.load(own_or_shipped(TRAITS_FILE)) if self._linear else None
        for name in self._linear:
            if self._traits and name not in self._traits.names:
                raise ModelError(f"{own_or_shipped(TRAITS_FILE)} was trained without labels for {name}")
        self._boosted = None
        if BOOSTED_SEX in names:
            from streamd.faces.attributes.boosted import BOOSTED_FILE, BoostedSex  # It is slow to import.

            self._boosted = BoostedSex(own_or_shipped(BOOSTED_FILE))

    def read(self, crops: Sequence[FaceCrop]) -> list[dict[str, float]]:
        """Return, for each face, the probability of each attribute if both answers were equally common.

        For `sex`, it is the probability of male.
        """
        if not crops or not self.names:
            return [{} for _ in crops]
        faces = np.array([aligned(crop) for crop in crops])
        logits = {}
        if self._traits:
            names = self._traits.names
            logits = dict(zip(names, self._traits.of(faces).T[: len(names)], strict=True))
        if self._boosted:
            logits["sex"] = self._boosted.logits(faces)
        chosen = np.array([logits[name] for name in self.names], float)
        probabilities = 1 / (1 + np.exp(-chosen.clip(-30, 30)))
        return [dict(zip(self.names, row, strict=True)) for row in probabilities.T.tolist()]
