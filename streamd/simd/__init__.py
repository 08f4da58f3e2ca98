"""Vector instructions for Numba kernels, and how kernels are compiled and cached."""
