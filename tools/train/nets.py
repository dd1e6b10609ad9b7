"""The architectures of the coarse and fine networks, and their PyTorch modules for training."""

from dataclasses import dataclass

import torch
from torch import Tensor, nn
from torch.nn import functional

from crop import ROWS

INPUT_CHANNELS = 2
IS_NUMBER, TENS, UNITS, POSE = 0, slice(1, 12), slice(12, 22), slice(22, 25)
IS_LETTER = 25
OUTPUTS = IS_LETTER + 1
NORM_EPSILON = 1e-5


@dataclass(frozen=True)
class Shape:
    """A convolution. A dense layer is one whose kernel covers its whole input."""

    channels: int
    kernel: tuple[int, int] = (3, 3)
    stride: int = 1
    padding: int = 1
    pooled: bool = False


@dataclass(frozen=True)
class Design:
    """A network's architecture. `reading_weight` scales the digits' share of the loss."""

    name: str
    rows: int
    reading_weight: float
    hidden: tuple[Shape, ...]


COARSE = Design(
    "coarse",
    ROWS // 2,
    # This net's main work is to find and centre numbers, so its digits count for less in the loss.
    reading_weight=0.4,
    hidden=(
        Shape(16, (4, 4), stride=2),
        Shape(24, pooled=True),
        Shape(24),
        Shape(48, (3, 5), padding=0),
    ),
)
FINE = Design(
    "fine",
    ROWS,
    reading_weight=1,
    hidden=(
        Shape(24, (4, 4), stride=2),
        Shape(32, pooled=True),
        Shape(48),
        Shape(48, pooled=True),
        Shape(72, (3, 5), padding=0),
    ),
)


class Layer(nn.Module):
    """A convolution, perhaps a max-pool, a batch norm and a ReLU."""

    def __init__(self, inputs: int, shape: Shape) -> None:
        super().__init__()
        self.shape = shape
        fan_in = shape.kernel[0] * shape.kernel[1] * inputs
        # The Muon optimiser takes only matrices.
        self.matrix = nn.Parameter(torch.randn(shape.channels, fan_in) / fan_in**0.5)
        self.log_gain = nn.Parameter(torch.zeros(shape.channels))
        self.bias = nn.Parameter(torch.zeros(shape.channels))
        self.mean = nn.Buffer(torch.zeros(shape.channels))
        self.variance = nn.Buffer(torch.ones(shape.channels))

    def kernel(self) -> Tensor:
        return self.matrix.view(self.shape.channels, *self.shape.kernel, -1).permute(0, 3, 1, 2)

    def forward(self, values: Tensor) -> Tensor:
        if self.shape.padding == 0 and values.shape[2:] == self.shape.kernel:
            flat = values.permute(0, 2, 3, 1).flatten(1)
            values = functional.linear(flat, self.matrix)[:, :, None, None]
        else:
            values = torch.conv2d(
                values, self.kernel(), None, self.shape.stride, self.shape.padding
            )
        # Pooling first saves work. The gain is positive, so the order changes nothing when folded.
        if self.shape.pooled:
            values = functional.max_pool2d(values, 2)
        gain = self.log_gain.exp()
        return functional.batch_norm(
            values, self.mean, self.variance, gain, self.bias, self.training, 0.02, NORM_EPSILON
        ).relu_()

    def folded(self) -> tuple[Tensor, Tensor]:
        """The kernel and the bias, with the batch norm folded in."""
        gain = self.log_gain.exp() / (self.variance + NORM_EPSILON).sqrt()
        return self.kernel() * gain[:, None, None, None], self.bias - self.mean * gain


class Net(nn.Module):
    """The hidden layers of a design, followed by a linear output layer."""

    def __init__(self, design: Design) -> None:
        super().__init__()
        inputs = [INPUT_CHANNELS, *(shape.channels for shape in design.hidden)]
        self.layers = [Layer(*pair) for pair in zip(inputs, design.hidden, strict=False)]
        self.hidden = nn.Sequential(*self.layers)
        self.head = nn.Linear(inputs[-1], OUTPUTS)

    def forward(self, inputs: Tensor) -> Tensor:
        features = self.hidden(inputs).flatten(1).float()
        with torch.autocast("cpu", enabled=False):
            return functional.linear(features, self.head.weight, self.head.bias)
