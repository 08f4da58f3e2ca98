"""The messages and sockets between the daemon's processes."""
