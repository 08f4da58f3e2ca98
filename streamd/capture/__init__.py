"""Sources, decoding and the motion gate. Loads neither Numba nor onnxruntime."""
