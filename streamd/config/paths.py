"""Where data, models and compiled kernels live."""

import os
from pathlib import Path

import platformdirs


def data_dir() -> Path:
    return Path(os.environ.get("STREAMD_DATA_DIR") or platformdirs.user_data_dir("streamd")).absolute()


def model_dir() -> Path:
    default = Path(platformdirs.user_data_dir("streamd")) / "models"
    return Path(os.environ.get("STREAMD_MODEL_DIR") or default).absolute()


def cache_dir() -> Path:
    return Path(os.environ.get("NUMBA_CACHE_DIR") or platformdirs.user_cache_dir("streamd"))
