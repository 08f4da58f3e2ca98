"""This package loads boosted cascades (Haar, LBP and ferns) and scans images with them in vector kernels."""
