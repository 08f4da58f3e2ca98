"""Numbering, journalling, publishing and replaying events."""
