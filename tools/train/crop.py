"""Defines a crop, the small image that a network reads, and its conversion to two channels.

This must match the reader's src/picture/numbers/crop.rs.
"""

import numpy as np
from numpy.typing import NDArray

Bytes = NDArray[np.uint8]
Floats = NDArray[np.float32]

ROWS, COLUMNS = 24, 40
DIGIT_HEIGHT = 16
CHANNEL_LIMIT = 4

# Crops are drawn at twice their size, so that thin outlines and bevels can be drawn at all.
DRAWN_ROWS, DRAWN_COLUMNS = 2 * ROWS, 2 * COLUMNS
DRAWN_HEIGHT = 2 * DIGIT_HEIGHT

LUMA = np.array([0.299, 0.587, 0.114], np.float32)


def channels(crops: Bytes, rows: int) -> Floats:
    """Luma and the strongest chroma axis of RGB crops, for a net that sees `rows` rows."""
    rgb = crops.transpose(3, 0, 1, 2).astype(np.float32, order="C")
    if rows < ROWS:
        rgb = rgb[:, :, ::2] + rgb[:, :, 1::2]
        rgb = (rgb[..., ::2] + rgb[..., 1::2]) / 4
    luma = LUMA[0] * rgb[0] + LUMA[1] * rgb[1] + LUMA[2] * rgb[2]
    blue = _centred(0.564 * (rgb[2] - luma))
    red = _centred(0.713 * (rgb[0] - luma))
    angle = np.arctan2(2 * _middle_mean(blue * red), _middle_mean(blue * blue - red * red)) / 2
    chroma = blue * np.cos(angle) + red * np.sin(angle)
    return np.stack([_standardised(_centred(luma)), _standardised(chroma)], axis=-1)


def _middle_mean(planes: Floats) -> Floats:
    _, rows, columns = planes.shape
    middle = planes[:, rows // 6 : 5 * rows // 6, columns // 4 : 3 * columns // 4]
    return np.asarray(middle.mean(axis=(1, 2), keepdims=True))


def _centred(planes: Floats) -> Floats:
    return planes - _middle_mean(planes)


def _standardised(centred: Floats) -> Floats:
    deviation = np.sqrt(_middle_mean(centred * centred) + 16)
    return np.asarray(np.clip(centred / deviation, -CHANNEL_LIMIT, CHANNEL_LIMIT))
