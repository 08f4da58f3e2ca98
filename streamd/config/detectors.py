"""This table names the face detectors. To add one, write a module in `faces/detectors` and a line here.

Each value says which module of that package holds the detector's `load(name)` function. The table is here so
that the config file and the command line can know the names without importing any detector.
"""

DEFAULT_DETECTOR = "builtin"

VERIFIER_MODULES = {
    "rowley": "patterns",
    "sung-poggio": "patterns",
    "eigenspace": "patterns",
    "osadchy": "sweep",
}
"""These can also verify the candidates of a fern cascade, which their `load` takes as a second argument."""

DETECTORS = {
    DEFAULT_DETECTOR: "builtin",
    "yunet": "yunet",
    **VERIFIER_MODULES,
    "profile": "profile",
    "parts": "parts",
}
"""Any other choice of detector is a path."""
