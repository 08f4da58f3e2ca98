"""Searches recorded footage for people, for `analyze --find` and `--group`."""
