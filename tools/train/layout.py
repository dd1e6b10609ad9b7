"""Places a subject among tiles and neighbouring text, and transforms the scene into the crop."""

import math
from dataclasses import dataclass

import cv2
import numpy as np

from chance import Chance
from crop import DRAWN_COLUMNS, DRAWN_HEIGHT, DRAWN_ROWS, Bytes
from fonts import stamp
from subjects import Kind, Subject

SIDE = 6 * DRAWN_HEIGHT
CENTRE = SIDE // 2
SOLID = (255,)


@dataclass(frozen=True)
class Layout:
    """Masks of the ink and the tiles, in the crop's frame. `tiles` is None if none are drawn."""

    ink: Bytes
    tiles: Bytes | None


def lay_out(chance: Chance, subject: Subject) -> Layout:
    """Chooses a random cell size, neighbours, tile shape and viewing angle for a subject."""
    rows, columns = subject.ink.shape
    ink = np.zeros((SIDE, SIDE), np.uint8)
    stamp(ink, subject.ink, CENTRE - columns // 2, CENTRE - rows // 2)
    if subject.kind == Kind.NUMBER and chance.happens(0.12 if subject.text in "69" else 0.01):
        _underline(chance, ink, rows, columns)

    width = max(columns, subject.neighbour.shape[1]) + DRAWN_HEIGHT * chance.log_uniform(0.1, 2.5)
    width += max(subject.tracking - 6, 0)
    width = max(width, 1.25 * DRAWN_HEIGHT)
    height = width if chance.happens(0.6) else DRAWN_HEIGHT * chance.uniform(1.25, 2.2)
    height = max(height, rows + 0.25 * DRAWN_HEIGHT)
    has_tiles = chance.happens(0.68)
    if not has_tiles:
        # With no edge between them, only a wide space tells two numbers from one.
        width += 0.3 * DRAWN_HEIGHT
    gap = chance.log_uniform(1.5, 12)
    if subject.kind != Kind.MISPLACED and chance.happens(0.3 if subject.tracking > 6 else 0.68):
        _add_neighbours(chance, ink, subject.neighbour, width + gap, height + gap)

    view = _view(chance, subject)
    if not has_tiles:
        return Layout(_warp(ink, view), None)
    x, y = float(CENTRE), float(CENTRE)
    if subject.kind == Kind.EMPTY and chance.happens(0.7):
        ink[:] = 0
        x, y = x + chance.within(width / 2), y + chance.within(height / 2)
    elif chance.happens(0.15):
        return Layout(_warp(ink, view), _warp(_corner_tiles(chance, rows, columns, gap), view))
    elif chance.happens(0.2) and subject.kind != Kind.EMPTY:
        return Layout(_warp(ink, view), _warp(_disc(chance, rows, columns), view))
    else:
        x, y = x + chance.within(0.25 * (width - columns)), y + chance.within(0.2 * (height - rows))
    return Layout(_warp(ink, view), _warp(_tiles(chance, x, y, width, height, gap), view))


def _underline(chance: Chance, ink: Bytes, rows: int, columns: int) -> None:
    top = CENTRE + rows // 2 + chance.randint(2, 5)
    left, right = CENTRE - columns // 2, CENTRE + columns // 2
    if chance.happens(0.2):
        cv2.circle(ink, (right + 5, CENTRE + rows // 2 - 3), 3, SOLID, -1)
    else:
        ink[top : top + chance.randint(2, 4), left:right] = 255


def _add_neighbours(chance: Chance, ink: Bytes, mask: Bytes, across: float, down: float) -> None:
    left, top = CENTRE - mask.shape[1] / 2, CENTRE - mask.shape[0] / 2
    for x, y in ((-across, 0), (across, 0), (0, -down), (0, down)):
        if chance.happens(0.85):
            stamp(ink, mask, round(left + x), round(top + y))


def _tiles(chance: Chance, x: float, y: float, width: float, height: float, gap: float) -> Bytes:
    """A lattice of tiles, of which one is centred on (x, y)."""
    tile = np.zeros((round(height), round(width)), np.uint8)
    radius = 0 if chance.happens(0.5) else int(chance.uniform(0.05, 0.3) * min(width, height))
    right, bottom = tile.shape[1] - 1 - radius, tile.shape[0] - 1 - radius
    corners = np.array([(radius, radius), (right, radius), (right, bottom), (radius, bottom)])
    cv2.fillConvexPoly(tile, corners, SOLID)
    if radius:
        cv2.polylines(tile, [corners], True, SOLID, 2 * radius)
    mask = np.zeros((SIDE, SIDE), np.uint8)
    for row in (-1, 0, 1):
        for column in (-1, 0, 1):
            if row == column == 0 or chance.happens(0.9):
                left = x + column * (width + gap) - width / 2
                stamp(mask, tile, round(left), round(y + row * (height + gap) - height / 2))
    return mask


def _corner_tiles(chance: Chance, rows: int, columns: int, gap: float) -> Bytes:
    """Large tiles, with the subject in a corner of one."""
    mask = np.full((SIDE, SIDE), 255, np.uint8)
    x = CENTRE + chance.sign() * (columns / 2 + gap / 2 + chance.uniform(2, 16))
    y = CENTRE + chance.sign() * (rows / 2 + gap / 2 + chance.uniform(2, 14))
    mask[:, max(round(x - gap / 2), 0) : max(round(x + gap / 2), 0)] = 0
    mask[round(y - gap / 2) : round(y + gap / 2)] = 0
    return mask


def _disc(chance: Chance, rows: int, columns: int) -> Bytes:
    mask = np.zeros((SIDE, SIDE), np.uint8)
    radius = round(math.hypot(rows, columns) / 2 * chance.uniform(1.02, 1.6))
    cv2.circle(mask, (CENTRE, CENTRE), radius, SOLID, -1, cv2.LINE_AA)
    return mask


def _view(chance: Chance, subject: Subject) -> list[list[float]]:
    """The affine map that takes the centre of the subject's ink to its pose in the crop."""
    tilted = chance.happens(0.4)
    angle = math.radians(chance.triangular(-30, 30) if tilted else chance.gauss(0, 1.5))
    angle += subject.quarter_turns * math.pi / 2
    shear = chance.triangular(-0.3, 0.3) if tilted else chance.gauss(0, 0.03)
    squash = math.exp(chance.gauss(0, 0.17 if tilted else 0.08))
    rows, columns = subject.ink.shape
    pose = subject.pose
    zoom = pose.scale * DRAWN_HEIGHT / subject.height
    if subject.kind == Kind.NUMBER:
        squash = min(squash, 0.95 * DRAWN_COLUMNS / (zoom * columns))
    cos, sin = zoom * math.cos(angle), zoom * math.sin(angle)
    x, y = CENTRE - columns // 2 + (columns - 1) / 2, CENTRE - rows // 2 + (rows - 1) / 2
    to_x = (DRAWN_COLUMNS - 1) / 2 + pose.right * DRAWN_HEIGHT
    to_y = (DRAWN_ROWS - 1) / 2 + pose.down * DRAWN_HEIGHT
    lines = ((cos * squash, cos * shear - sin, to_x), (sin * squash, sin * shear + cos, to_y))
    return [[a, b, to - a * x - b * y] for a, b, to in lines]


def _warp(mask: Bytes, view: list[list[float]]) -> Bytes:
    size = (DRAWN_COLUMNS, DRAWN_ROWS)
    return np.asarray(cv2.warpAffine(mask, np.array(view), size, borderMode=cv2.BORDER_REPLICATE))
