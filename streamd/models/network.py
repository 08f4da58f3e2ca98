"""`Network` runs an ONNX file with onnxruntime. It uses one thread, because the workers already run in parallel."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

import onnxruntime

from streamd.arrays import Array
from streamd.config.schema import Provider
from streamd.errors import ModelError

if TYPE_CHECKING:
    from onnx import ModelProto


_PROVIDERS = {"cpu": "CPUExecutionProvider", "cuda": "CUDAExecutionProvider", "openvino": "OpenVINOExecutionProvider"}
_large_network_providers = [_PROVIDERS["cpu"]]

# All networks share one arena for their layers' outputs. With one each, SFace and FastestDet take 18 MB more.
onnxruntime.create_and_register_allocator(
    onnxruntime.OrtMemoryInfo(
        "Cpu", onnxruntime.OrtAllocatorType.ORT_ARENA_ALLOCATOR, 0, onnxruntime.OrtMemType.DEFAULT
    ),
    None,
)


def use_provider(name: Provider) -> None:
    """Choose where the large networks that this process loads from now on run. Small ones are fastest on the CPU."""
    if _PROVIDERS[name] not in onnxruntime.get_available_providers():
        package = "onnxruntime-gpu" if name == "cuda" else f"onnxruntime-{name}"
        raise ModelError(f"this onnxruntime has no provider {name}; install {package} in its place")
    _large_network_providers[:] = [_PROVIDERS[name]]


def is_on_cpu() -> bool:
    return _large_network_providers == [_PROVIDERS["cpu"]]


class Network:
    """Runs a network that has one input.

    `rewrite` edits the graph in memory before it is loaded. If `graph` is given, it is loaded in place of the file,
    which then only names it in errors.
    """

    def __init__(
        self, path: Path, rewrite: "Callable[[ModelProto], None] | None" = None, large: bool = False, graph: bytes = b""
    ) -> None:
        (provider,) = _large_network_providers if large else [_PROVIDERS["cpu"]]
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        options.inter_op_num_threads = 1
        options.log_severity_level = 4
        options.enable_mem_pattern = False
        options.add_session_config_entry("session.use_env_allocators", "1")
        options.add_session_config_entry("session.use_device_allocator_for_initializers", "1")
        try:
            graph = graph or path.read_bytes()
            if rewrite:
                import onnx  # It is slow to import, and the shipped networks need no rewriting.

                model = onnx.load_model_from_string(graph)
                rewrite(model)
                graph = model.SerializeToString()
            self._session = onnxruntime.InferenceSession(graph, options, [provider])
        except OSError as error:
            raise ModelError(f"{path}: {error.strerror}") from error
        except Exception as error:  # onnxruntime's and protobuf's errors share no other base class.
            raise ModelError(f"{path}: not a usable ONNX model: {' '.join(str(error).split())}") from error
        if provider not in self._session.get_providers():  # onnxruntime falls back to the CPU without an error.
            raise ModelError(f"onnxruntime could not start its {provider}; check the driver and its libraries")
        self._session._model_bytes = None  # It is kept only for a fallback to another provider.
        self._input = self._session.get_inputs()[0].name
        self.input_shape: list[int | str | None] = self._session.get_inputs()[0].shape

    def __call__(self, batch: Array) -> list[Array]:
        outputs: list[Array] = self._session.run(None, {self._input: batch})
        return outputs
