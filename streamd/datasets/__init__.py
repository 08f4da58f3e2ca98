"""This package reads folders of labelled photos, for training and evaluation."""
