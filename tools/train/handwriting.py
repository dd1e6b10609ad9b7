"""Draws digits as a pen would, since fonts have few of the shapes that people really write."""

import math
from dataclasses import replace

import cv2
import numpy as np

from chance import Chance
from crop import DRAWN_HEIGHT, Floats
from fonts import Face, Glyph

# Each digit has several forms. A form is strokes separated by "/", and a stroke is the points that
# a smooth curve passes through. A point is two digits, its x and its y on a grid from 0 to 9.
FORMS = {
    "0": ("50 22 15 28 59 77 84 71 50", "60 31 15 28 49 77 84 71 40", "40 23 27 49 67 63 50 31"),
    "1": ("50 54 59", "60 54 39", "50 54 59", "23 42 50/50 55 59", "32 41 50/50 55 59/29 59 89"),
    "2": (
        "22 40 71 73 46 19/19 59 89",
        "22 40 71 74 57 29 08 26 57 89",
        "31 50 72 65 38 18 16 46 78 98",
        "11 40 61 54 27 29 58 98",
        "20 50 71 65 39 08 15 46 67 88",
    ),
    "3": (
        "21 50 71 63 44/44 75 87 59 18",
        "10 40 70/70 52 34/34 75 77 49 18",
        "22 40 71 53 44/44 64 86 68 39 17",
    ),
    "4": (
        "60 33 06/06 46 96/60 65 69",
        "20 23 15 45 84/70 65 69",
        "10 13 25 55 74/70 74 79",
        "40 23 16 46 86/63 66 59",
    ),
    "5": (
        "30 60 80/30 22 24/24 53 75 78 49 18",
        "80 40 21 23 54 76 68 39 18",
        "31 60 90/31 32 34/34 55 67 49 28",
    ),
    "6": ("70 41 24 17 39 68 76 55 27", "50 32 15 28 59 77 64 45 48", "60 33 26 39 68 76 45 26"),
    "7": (
        "10 50 80/80 54 39",
        "10 50 80/80 64 49/25 55 85",
        "13 11 10/10 50 80/80 65 59",
        "11 40 70 73 56 49",
    ),
    "8": (
        "71 40 21 33 66 78 49 28 36 63 71",
        "50 31 33 54 73 71 50/54 26 28 59 78 76 54",
        "61 40 22 44 57 39 18 35 62 81",
    ),
    "9": (
        "71 40 12 24 54 71/71 75 69",
        "72 50 21 23 45 73/72 76 58 29",
        "71 50 22 24 53 71/71 55 39",
    ),
}

# Strokes are drawn at this multiple of their final size, and then scaled down, which smooths them.
ZOOM = 3
POINTS_PER_SEGMENT = 6


def handwritten(chance: Chance, face: Face) -> Face:
    """Returns the face with its digits replaced by those of one made-up writer."""
    pen = chance.log_uniform(1.6, 6.5)
    slant = chance.gauss(0.08, 0.15)
    digits = {digit: _draw(chance, chance.choice(FORMS[digit]), pen, slant) for digit in FORMS}
    return replace(face, glyphs=face.glyphs | digits)


def _draw(chance: Chance, form: str, pen: float, slant: float) -> Glyph:
    width = chance.uniform(0.6, 1.15)
    # A point that two strokes share is displaced once, so that the strokes still meet.
    points = {
        name: (int(name[0]) + chance.gauss(0, 0.4), int(name[1]) + chance.gauss(0, 0.3))
        for name in form.replace("/", " ").split()
    }
    canvas = np.zeros((2 * ZOOM * DRAWN_HEIGHT, 3 * ZOOM * DRAWN_HEIGHT), np.uint8)
    unit = ZOOM * (DRAWN_HEIGHT - pen) / 9
    for stroke in form.split("/"):
        x, y = _curve(np.array([points[name] for name in stroke.split()], np.float32)).T
        line = np.stack([(x * width - slant * (y - 4.5) + 8) * unit, (y + 4) * unit], axis=1)
        thickness = round(ZOOM * pen * math.exp(chance.gauss(0, 0.12)))
        cv2.polylines(canvas, [line.round().astype(np.int32)], False, (255,), thickness)
    small = cv2.resize(canvas, None, fx=1 / ZOOM, fy=1 / ZOOM, interpolation=cv2.INTER_AREA)
    left, top, columns, rows = cv2.boundingRect(small)
    mask = np.asarray(small[top : top + rows, left : left + columns], np.uint8)
    return Glyph(mask, 0, top, columns + chance.uniform(2, 7))


def _curve(points: Floats) -> Floats:
    """Samples the Catmull-Rom spline through the points."""
    padded = np.concatenate([points[:1], points, points[-1:]])
    t = np.linspace(0, 1, POINTS_PER_SEGMENT, dtype=np.float32)[:, None, None]
    a, b, c, d = padded[:-3], padded[1:-2], padded[2:-1], padded[3:]
    samples = b + t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a))) / 2
    return np.asarray(samples.transpose(1, 0, 2).reshape(-1, 2), np.float32)
