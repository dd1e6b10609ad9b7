"""Procedural background textures that imitate photographs, wood, stone and patterned tiles."""

import cv2
import numpy as np

from chance import Chance
from crop import DRAWN_COLUMNS, DRAWN_ROWS, Floats

SIDE = 256
SHEETS_OF_EACH_KIND = 40


class Textures:
    def __init__(self, seed: int) -> None:
        noise = np.random.default_rng(seed)
        kinds = (_clouds, _wood, _pattern, _dead_leaves, _dead_leaves)
        sheets = (kind(noise) for kind in kinds for _ in range(SHEETS_OF_EACH_KIND))
        self._sheets = [(sheet - sheet.mean()) / sheet.std() for sheet in sheets]

    def plane(self, chance: Chance) -> Floats:
        """Returns a random crop-sized part of a texture with mean 0 and deviation 1."""
        top, left = chance.randrange(SIDE - DRAWN_ROWS), chance.randrange(SIDE - DRAWN_COLUMNS)
        sheet = chance.choice(self._sheets)
        window: Floats = sheet[top : top + DRAWN_ROWS, left : left + DRAWN_COLUMNS]
        return window

    def coloured(self, chance: Chance, strength: float) -> Floats:
        """Three planes to add to a colour, with a deviation of about `strength`."""
        shade = [strength * chance.uniform(0.5, 1.2) for _ in range(3)]
        planes = self.plane(chance) * np.array(shade, np.float32)[:, None, None]
        if chance.happens(0.5):
            tint = [chance.within(0.6 * strength) for _ in range(3)]
            planes += self.plane(chance) * np.array(tint, np.float32)[:, None, None]
        return planes


def _clouds(noise: np.random.Generator) -> Floats:
    roughness = noise.uniform(0.1, 1.3)
    sheet = np.zeros((SIDE, SIDE), np.float32)
    for side in (4, 8, 16, 32, 64, 128):
        octave = noise.standard_normal((side, side), np.float32) / side**roughness
        sheet += cv2.resize(octave, (SIDE, SIDE), interpolation=cv2.INTER_CUBIC)
    return sheet


def _ramp(angle: float) -> Floats:
    rows, columns = np.mgrid[:SIDE, :SIDE]
    return np.asarray(rows * np.cos(angle) + columns * np.sin(angle), np.float32)


def _wood(noise: np.random.Generator) -> Floats:
    angle = noise.integers(2) * np.pi / 2 + noise.normal(0, 0.25)
    bends = cv2.resize(noise.normal(0, 4, (5, 5)), (SIDE, SIDE), interpolation=cv2.INTER_CUBIC)
    across = (_ramp(angle) + bends) / noise.uniform(1.5, 6)
    grain = np.interp(across, np.arange(-300, 300), noise.standard_normal(600))
    return np.asarray(grain + _clouds(noise) / 3, np.float32)


def _pattern(noise: np.random.Generator) -> Floats:
    """Stripes, checks and lozenges."""
    period = noise.uniform(5, 40)
    angles = noise.choice(np.radians([0, 90, 45, 135, 60, 120]), noise.integers(1, 4), False)
    bands = [_ramp(angle) // period % 2 - 0.5 for angle in angles]
    sheet = np.sum(bands, axis=0) if noise.random() < 0.5 else np.prod(bands, axis=0)
    return np.asarray(cv2.GaussianBlur(sheet, (3, 3), 0), np.float32)


def _dead_leaves(noise: np.random.Generator) -> Floats:
    """Overlapping shapes of all sizes, whose statistics are close to a photograph's."""
    sheet = np.zeros((SIDE, SIDE), np.uint8)
    smallest = noise.uniform(2, 10)
    for _ in range(int(4000 / smallest**1.5)):
        x, y, shade = noise.integers(SIDE, size=3).tolist()
        radius = min(smallest / noise.uniform(1e-4, 1) ** 0.6, 70)
        if noise.random() < 0.5:
            axes = (int(radius), int(radius * noise.random()))
            cv2.ellipse(sheet, (x, y), axes, noise.uniform(0, 180), 0, 360, (shade,), -1)
        else:
            corners = noise.normal((x, y), radius, (3, 2)).astype(np.int32)
            cv2.fillConvexPoly(sheet, corners, (shade,))
    blurred = cv2.GaussianBlur(sheet.astype(np.float32), (0, 0), noise.uniform(0.5, 2.5))
    return np.asarray(blurred + 25 * _clouds(noise), np.float32)
