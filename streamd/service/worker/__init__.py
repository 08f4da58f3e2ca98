"""A worker process, which runs the models."""
