"""ONNX networks, run by onnxruntime on one thread: the worker pool is the parallelism."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

import onnxruntime

from streamd.arrays import Array
from streamd.errors import ModelError

if TYPE_CHECKING:
    from onnx import ModelProto


class Network:
    """A network with one input. `rewrite` edits the graph in memory before it is loaded."""

    def __init__(self, path: Path, rewrite: "Callable[[ModelProto], None] | None" = None) -> None:
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = options.inter_op_num_threads = 1
        options.log_severity_level = 4
        try:
            graph = path.read_bytes()
            if rewrite:
                import onnx  # slow to import, and the shipped networks need no rewriting

                model = onnx.load_model_from_string(graph)
                rewrite(model)
                graph = model.SerializeToString()
            self._session = onnxruntime.InferenceSession(graph, options, ["CPUExecutionProvider"])
        except OSError as error:
            raise ModelError(f"{path}: {error.strerror}") from error
        except Exception as error:  # onnxruntime's and protobuf's errors share no other base
            raise ModelError(f"{path}: not a usable ONNX model: {' '.join(str(error).split())}") from error
        self._input = self._session.get_inputs()[0].name
        self.input_shape: list[int | str | None] = self._session.get_inputs()[0].shape

    def __call__(self, batch: Array) -> list[Array]:
        outputs: list[Array] = self._session.run(None, {self._input: batch})
        return outputs
