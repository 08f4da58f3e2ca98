"""The detector `builtin` is the funnel detector with the weights that streamd ships."""

from streamd.faces.detectors.funnel import FunnelDetector
from streamd.models.folder import SHIPPED


def load(name: str) -> FunnelDetector:
    return FunnelDetector.load(SHIPPED)
