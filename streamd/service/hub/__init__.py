"""The hub process, which passes jobs between cameras and workers and publishes the cameras' events."""
