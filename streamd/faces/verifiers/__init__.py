"""A verifier is a classifier that accepts or rejects the candidates that a cascade proposes."""

from streamd.config.detectors import VERIFIER_MODULES

VERIFIERS = tuple(VERIFIER_MODULES)
PATTERN_METHODS = tuple(name for name, module in VERIFIER_MODULES.items() if module == "patterns")
"""These verifiers classify 20×20 patterns."""
