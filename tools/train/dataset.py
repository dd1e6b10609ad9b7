"""Stores rendered crops as the networks' input tensors, with their labels."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np
import torch
from torch import Tensor

from crop import CHANNEL_LIMIT, ROWS, Bytes, Floats, channels

# Channels are quantised to bytes, so that a million crops fit in memory.
STEPS_PER_UNIT = 127 / CHANNEL_LIMIT
CROPS_IN_CACHE = 100


@dataclass(frozen=True)
class Dataset:
    inputs: Tensor
    labels: Tensor

    def batch(self, indices: Tensor) -> tuple[Tensor, Tensor]:
        inputs = self.inputs.index_select(0, indices) / STEPS_PER_UNIT
        return inputs.permute(0, 3, 1, 2), self.labels[indices]


def collect(shards: Iterable[tuple[Bytes, Floats]]) -> dict[int, Dataset]:
    """Builds each network's dataset from the same crops, keyed by the input's number of rows."""
    inputs: dict[int, list[Tensor]] = {ROWS: [], ROWS // 2: []}
    labels = []
    for crops, shard_labels in shards:
        labels.append(torch.from_numpy(shard_labels))
        for part in np.array_split(crops, len(crops) // CROPS_IN_CACHE):
            for rows, parts in inputs.items():
                steps = np.rint(channels(part, rows) * STEPS_PER_UNIT)
                parts.append(torch.from_numpy(steps.astype(np.int8)))
    return {rows: Dataset(torch.cat(parts), torch.cat(labels)) for rows, parts in inputs.items()}
