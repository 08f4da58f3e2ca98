"""Boosted cascades as vector code."""
