"""Measures an exported net on crops of fonts that it was not trained on."""

import torch
from torch import Tensor

from dataset import Dataset
from nets import IS_LETTER, IS_NUMBER, POSE, TENS, UNITS
from subjects import Kind
from weights import run

WELL_CENTRED = 0.15


def evaluate(encoded: bytes, data: Dataset) -> dict[str, str]:
    """Runs a weights file on a dataset. Returns each measure's name and formatted value."""
    batches = torch.split(torch.arange(len(data.labels)), 500)
    outputs = torch.cat([run(encoded, data.batch(indices)[0]) for indices in batches])
    kinds, tens, units = data.labels[:, :3].T
    pose = data.labels[:, 3:]
    numbers = kinds == Kind.NUMBER.value
    centred = numbers & (pose.abs().amax(1) < WELL_CENTRED)
    right = (outputs[:, TENS].argmax(1) == tens) & (outputs[:, UNITS].argmax(1) == units)
    accepted = outputs[:, IS_NUMBER] > 0
    errors = (outputs[:, POSE] - pose)[numbers].abs().mean(0).tolist()
    return {
        "read right": _share(right[numbers]),
        "read right, well centred": _share(right[centred]),
        **{
            f"accepted, {kind.name.lower()}": _share(accepted[kinds == kind.value]) for kind in Kind
        },
        "letters known as letters": _share(outputs[kinds == Kind.LETTER.value, IS_LETTER] > 0),
        "numbers taken for letters": _share(outputs[numbers, IS_LETTER] > 0),
        "mean error across, down and in log scale": ", ".join(f"{error:.3f}" for error in errors),
    }


def _share(flags: Tensor) -> str:
    return f"{flags.float().mean().item():.1%}"
