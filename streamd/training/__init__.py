"""Everything that makes a model. The daemon never imports it."""
