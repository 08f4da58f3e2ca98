"""This package trains and calibrates every model. The daemon never imports it."""
