"""Finds people's bodies, whether or not they show a face."""
