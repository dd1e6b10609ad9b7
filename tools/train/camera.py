"""Simulates a camera or a screenshot: blur, low resolution, noise and JPEG compression."""

import cv2
import numpy as np

from chance import Chance
from crop import COLUMNS, DIGIT_HEIGHT, ROWS, Bytes, Floats

SMALLEST_DIGIT = 6


def capture(chance: Chance, noise: np.random.Generator, picture: Floats, scale: float) -> Bytes:
    """Degrades a painted picture at random, and resizes it to an RGB crop.

    `scale` is the subject's height, in the crop's digit heights.
    """
    image = cv2.merge(list(np.clip(picture, 0, 255).astype(np.uint8)))
    is_small = chance.happens(0.3)
    if is_small:
        zoom = min(chance.uniform(SMALLEST_DIGIT, 14) / (DIGIT_HEIGHT * min(scale, 1)), 1)
    else:
        zoom = chance.choice((1, chance.uniform(0.7, 1.4)))
        if chance.happens(0.25):
            image = cv2.GaussianBlur(image, (9, 9), chance.uniform(0.6, 2.4))
    # Linear sampling skips pixels, and so looks as jagged as text drawn without smoothing.
    sampling = cv2.INTER_LINEAR if zoom > 0.65 and chance.happens(0.25) else cv2.INTER_AREA
    image = cv2.resize(image, (round(COLUMNS * zoom), round(ROWS * zoom)), interpolation=sampling)
    if chance.happens(0.1):
        image = cv2.addWeighted(image, 1.8, cv2.GaussianBlur(image, (3, 3), 0), -0.8, 0)
    if chance.happens(0.2):
        grain = noise.standard_normal((*image.shape[:2], 1), np.float32) * chance.uniform(1, 7)
        image = np.clip(image + grain, 0, 255).astype(np.uint8)
    if chance.happens(0.35):
        quality = chance.randint(55 if is_small else 25, 92)
        _, encoded = cv2.imencode(".jpg", image[..., ::-1], (cv2.IMWRITE_JPEG_QUALITY, quality))
        image = np.asarray(cv2.imdecode(encoded, cv2.IMREAD_COLOR_RGB))
    return np.asarray(cv2.resize(image, (COLUMNS, ROWS)))
