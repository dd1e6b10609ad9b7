"""Seeded random draws. Python's generator is much quicker than NumPy's for single values."""

import math
import random

import numpy as np

from crop import Floats


class Chance(random.Random):
    """A seeded random generator, with the distributions that rendering needs."""

    def happens(self, probability: float) -> bool:
        return self.random() < probability

    def within(self, limit: float) -> float:
        return self.uniform(-limit, limit)

    def sign(self) -> int:
        return 1 if self.happens(0.5) else -1

    def log_uniform(self, low: float, high: float) -> float:
        return low * math.pow(high / low, self.random())

    def colour(self) -> Floats:
        """An RGB colour, shaped to broadcast over three planes."""
        kind = self.random()
        if kind < 0.2:
            values = [self.choice((0, 255)) + self.within(20)] * 3
        elif kind < 0.45:
            grey = self.uniform(0, 255)
            values = [grey + self.within(25) for _ in range(3)]
        else:
            values = [self.uniform(-30, 285) for _ in range(3)]
        return np.array([min(max(value, 0), 255) for value in values], np.float32)[:, None, None]
