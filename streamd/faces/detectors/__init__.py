"""The face detectors, one to a module."""
