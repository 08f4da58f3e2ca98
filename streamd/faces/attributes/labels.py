"""This module reads attribute labels from a labels.csv, which has a column of 0 and 1 for each."""

from collections.abc import Mapping

_SYNONYMS = {"eyeglasses": "glasses", "smiling": "smile", "wearing_hat": "hat", "male": "sex"}
_NOT_LEARNED = {"attractive", "pale_skin", "race"}
"""streamd keeps no classifier for these, not even inside the recognizer."""
_NOT_ATTRIBUTES = {"file", "person", "fold", "split", "pose", "yaw", "pitch", "roll"}


def labels_of(row: Mapping[str, str]) -> dict[str, int]:
    labels = {
        _SYNONYMS.get(column, column): int(value)
        for column, value in row.items()
        if value in ("0", "1") and column not in _NOT_LEARNED | _NOT_ATTRIBUTES and not column.endswith(("_x", "_y"))
    }
    if "no_beard" in labels:
        labels["beard"] = 1 - labels.pop("no_beard")
    return labels
