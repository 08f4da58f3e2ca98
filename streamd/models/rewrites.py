"""These edits to ONNX graphs let onnxruntime run the OpenCV model zoo's files, and run them fast."""

from typing import TYPE_CHECKING

import numpy as np

if TYPE_CHECKING:
    from onnx import ModelProto


def free_picture_size(model: "ModelProto") -> None:
    """Let a fully convolutional network take any picture size. YuNet's file declares a 640×640 input."""
    _, _, height, width = model.graph.input[0].type.tensor_type.shape.dim
    height.dim_param = "height"
    width.dim_param = "width"
    del model.graph.value_info[:]
    for output in model.graph.output:
        output.type.tensor_type.ClearField("shape")


def constant_float_weights(model: "ModelProto") -> None:
    """Take weights off the list of inputs, and dequantise block-quantised ones once, not at every run."""
    from onnx import numpy_helper

    graph = model.graph
    weights = {tensor.name: tensor for tensor in graph.initializer}
    fed = {name for node in graph.node for name in node.input} - weights.keys()
    for declared in [value for value in graph.input if value.name not in fed]:
        graph.input.remove(declared)
    for node in list(graph.node):
        if node.op_type != "DequantizeLinear" or node.input[0] not in weights:
            continue
        options = {attribute.name: attribute.i for attribute in node.attribute}
        if not options.get("block_size"):
            continue
        axis = options.get("axis", 1)
        stored = [numpy_helper.to_array(weights[name]).astype(np.float32) for name in node.input]
        block_of = np.arange(stored[0].shape[axis]) // options["block_size"]
        scale, *zero = (np.take(per_block, block_of, axis) for per_block in stored[1:])
        graph.initializer.append(numpy_helper.from_array((stored[0] - sum(zero)) * scale, node.output[0]))
        graph.node.remove(node)
