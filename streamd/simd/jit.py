"""Compiles Numba kernels on first use, logs that once, and caches them on disk."""

import ctypes
import hashlib
import logging
import platform
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numba
from numba.core import event
from numba.core.caching import FunctionCache
from numba.core.codegen import get_host_cpu_features

from streamd.config.paths import cache_dir

log = logging.getLogger(__name__)

# Numba notices changes only in a kernel's own file, so the cache folder's name has a hash of the shared code.
_PACKAGE = Path(__file__).parents[1]
_SHARED_CODE = sorted([*_PACKAGE.glob("simd/*.py"), *_PACKAGE.glob("cascade/*.py")])
_SOURCES = b"".join(path.read_bytes() for path in _SHARED_CODE)
_CACHE = cache_dir() / f"kernels-{hashlib.sha256(_SOURCES).hexdigest()[:12]}"

_AT_HWCAP = 16
_HWCAP_ASIMDDP = 1 << 20
# LLVM does not report Arm's dot products among the host's features, so Linux is asked.
if platform.machine() == "aarch64" and numba.config.CPU_FEATURES is None:
    _dot_products = ",+dotprod" if ctypes.CDLL(None).getauxval(_AT_HWCAP) & _HWCAP_ASIMDDP else ""
    numba.config.CPU_FEATURES = get_host_cpu_features() + _dot_products

before_compiling: list[Callable[[], None]] = []
"""These run before each compilation, so a process can tell its watchdog: on a small board, one can take minutes."""


class _KernelCache(FunctionCache):  # type: ignore[misc]
    """Loads machine code without first loading the compiler's whole library and SciPy, which take 60 MB."""

    def load_overload(self, signature: Any, context: Any) -> Any:
        with self._guard_against_spurious_io_errors():
            return self._load_overload(signature, context)
        return None


def kernel(function: Callable[..., Any]) -> Callable[..., Any]:
    """Compile a function without reference counts or bounds checks. The caller allocates and sizes every buffer."""
    compiled: Any = numba.njit(nogil=True, error_model="numpy", _nrt=False)(function)
    previous_cache = numba.config.CACHE_DIR
    numba.config.CACHE_DIR = str(_CACHE)
    try:
        compiled._cache = _KernelCache(function)
    except RuntimeError:
        _CompileListener.message = f"compiling vector kernels, as at every start until {_CACHE} is writable"
    finally:
        numba.config.CACHE_DIR = previous_cache
    return compiled  # type: ignore[no-any-return]


def inlined(function: Callable[..., Any]) -> Callable[..., Any]:
    """Compile a function that only kernels call, and inline it into them."""
    options = {"no_cpython_wrapper": True, "no_cfunc_wrapper": True, "forceinline": True, "_nrt": False}
    return numba.njit(error_model="numpy", **options)(function)  # type: ignore[no-any-return]


class _CompileListener(event.Listener):  # type: ignore[misc]
    """Runs the `before_compiling` callbacks, and logs the first compilation of one of this package's kernels."""

    message: str | None = "compiling vector kernels for this processor; this happens once"

    def on_start(self, compilation: Any) -> None:
        for callback in before_compiling:
            callback()
        if self.message and compilation.data["dispatcher"].py_func.__module__.startswith("streamd."):
            log.warning(self.message)
            self.message = None

    def on_end(self, compilation: Any) -> None:
        pass


event.register("numba:compile", _CompileListener())
