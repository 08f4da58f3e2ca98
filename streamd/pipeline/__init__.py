"""The one path from frames to events, shared by the daemon and `analyze`."""
