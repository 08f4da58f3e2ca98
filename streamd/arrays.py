"""Signatures use these names for NumPy arrays."""

from typing import Any, TypeAlias

from numpy.typing import NDArray

Array: TypeAlias = NDArray[Any]
Image: TypeAlias = NDArray[Any]
"""An image is uint8. Its shape is (height, width) if grey, and (height, width, 3) in BGR order if colour."""
