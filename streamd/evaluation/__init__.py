"""Scores detectors and recognizers on labelled pictures."""
