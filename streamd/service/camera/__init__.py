"""A camera's process, which decodes its frames and owns its tracks."""
