"""The settings, how they are read, and where files live."""
