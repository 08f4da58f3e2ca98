"""This package scores detectors, recognizers, landmarks and attributes on labelled photos."""
