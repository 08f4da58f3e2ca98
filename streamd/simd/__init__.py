"""This package gives Numba kernels vector instructions, and compiles and caches the kernels."""
