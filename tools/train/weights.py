"""Writes a net in the reader's file format, and runs a net from such a file."""

import io
import struct

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from nets import OUTPUTS, Net, Shape

PADDED_OUTPUTS = 32
HEADER = struct.Struct("7B")


@torch.no_grad()
def encode(net: Net) -> bytes:
    """Returns the weights file, with batch norms folded in and weights quantised to 8 bits."""
    hidden = b"".join(_encode_layer(layer.shape, *layer.folded()) for layer in net.layers)
    padding = PADDED_OUTPUTS - OUTPUTS
    kernel = functional.pad(net.head.weight, (0, 0, 0, padding))[:, :, None, None]
    bias = functional.pad(net.head.bias, (0, padding))
    return hidden + _encode_layer(Shape(PADDED_OUTPUTS, (1, 1), padding=0), kernel, bias)


def _encode_layer(shape: Shape, kernel: Tensor, bias: Tensor) -> bytes:
    outputs, inputs, rows, columns = kernel.shape
    scale = kernel.abs().amax((1, 2, 3)) / 127
    steps = (kernel.permute(2, 3, 1, 0) / scale).nan_to_num().round()
    header = HEADER.pack(rows, columns, shape.stride, shape.padding, inputs, outputs, shape.pooled)
    floats = torch.cat([scale, bias]).numpy().astype("<f4")
    return header + floats.tobytes() + steps.numpy().astype(np.int8).tobytes()


def _decode(encoded: bytes) -> list[tuple[Shape, Tensor, Tensor]]:
    """Returns each layer's shape, kernel and bias."""
    file = io.BytesIO(encoded)
    layers = []
    while header := file.read(HEADER.size):
        rows, columns, stride, padding, inputs, outputs, pooled = HEADER.unpack(header)
        scale, bias = torch.tensor(np.frombuffer(file.read(8 * outputs), "<f4")).view(2, -1)
        steps = np.frombuffer(file.read(rows * columns * inputs * outputs), np.int8)
        kernel = torch.tensor(steps).view(rows, columns, inputs, outputs) * scale
        shape = Shape(outputs, (rows, columns), stride, padding, bool(pooled))
        layers.append((shape, kernel.permute(3, 2, 0, 1), bias))
    return layers


def _convolve(shape: Shape, kernel: Tensor, bias: Tensor | None, values: Tensor) -> Tensor:
    values = torch.conv2d(values, kernel, bias, shape.stride, shape.padding)
    return functional.max_pool2d(values, 2) if shape.pooled else values


def run(encoded: bytes, values: Tensor) -> Tensor:
    """Runs a weights file on a batch of inputs, as the Rust reader does."""
    *hidden, head = _decode(encoded)
    for layer in hidden:
        values = _convolve(*layer, values).relu()
    return _convolve(*head, values).flatten(1)


@torch.no_grad()
def load(net: Net, encoded: bytes, values: Tensor) -> None:
    """Makes a net compute what a file's net does, so that training can continue from there.

    The file has its batch norms folded in. They are recovered from a sample batch, `values`.
    """
    *hidden, (_, head_kernel, head_bias) = _decode(encoded)
    for layer, (shape, kernel, bias) in zip(net.layers, hidden, strict=True):
        sums = _convolve(shape, kernel, None, values)
        matrix = kernel.permute(0, 2, 3, 1).flatten(1)
        layer.matrix.copy_(functional.normalize(matrix))
        layer.log_gain.copy_(sums.std((0, 2, 3)).clamp_min(1e-3).log())
        layer.bias.copy_(bias + sums.mean((0, 2, 3)))
        values = (sums + bias[:, None, None]).relu()
    net.head.weight.copy_(head_kernel.flatten(1)[:OUTPUTS])
    net.head.bias.copy_(head_bias[:OUTPUTS])
