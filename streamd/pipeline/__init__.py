"""The one loop from frames to events. It knows nothing of sockets, processes or metrics."""
