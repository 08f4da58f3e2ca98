"""Reading cameras, videos and photos, and detecting motion. Nothing here loads Numba or onnxruntime."""
