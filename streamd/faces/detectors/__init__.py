"""Each face detector has a module here, and `registry` loads them by name."""
