"""This package holds the shipped weights, installs fetched ones, and runs ONNX networks."""
