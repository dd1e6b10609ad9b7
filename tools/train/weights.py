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


def run(encoded: bytes, values: Tensor) -> Tensor:
    """The outputs for a batch of channels, computed from the file as the reader does."""
    file = io.BytesIO(encoded)
    while header := file.read(HEADER.size):
        rows, columns, stride, padding, inputs, outputs, pooled = HEADER.unpack(header)
        scale, bias = torch.tensor(np.frombuffer(file.read(8 * outputs), "<f4")).view(2, -1)
        steps = np.frombuffer(file.read(rows * columns * inputs * outputs), np.int8)
        kernel = torch.tensor(steps).view(rows, columns, inputs, outputs) * scale
        values = torch.conv2d(values, kernel.permute(3, 2, 0, 1), bias, stride, padding)
        if file.tell() < len(encoded):
            values = values.relu()
        if pooled:
            values = functional.max_pool2d(values, 2)
    return values.flatten(1)
