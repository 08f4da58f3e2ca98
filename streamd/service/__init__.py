"""The daemon's processes and the sockets between them."""
