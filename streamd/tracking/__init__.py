"""Tracks and identity votes, given the time."""
