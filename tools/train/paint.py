"""Paints a layout with random colours, textures and lettering effects.

A picture is an array of shape (3, rows, columns), with one plane for each of red, green and blue.
"""

import math

import cv2
import numpy as np

from chance import Chance
from crop import DRAWN_COLUMNS, DRAWN_ROWS, LUMA, Bytes, Floats
from layout import Layout
from textures import Textures

DOWN, ACROSS = np.mgrid[-0.75 : 0.75 : DRAWN_ROWS * 1j, -1.25 : 1.25 : DRAWN_COLUMNS * 1j].astype(
    np.float32
)
BRUSHES = {side: cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (side, side)) for side in (3, 5, 7)}
BLACK = np.zeros((3, 1, 1), np.float32)
WHITE = BLACK + 255


def paint(chance: Chance, layout: Layout, textures: Textures) -> Floats:
    ground = chance.colour()
    colour = _distinct_colour(chance, ground)
    contrast = _contrast(colour, ground)
    picture = np.empty((3, DRAWN_ROWS, DRAWN_COLUMNS), np.float32)
    picture[:] = ground
    if chance.happens(0.4):
        picture += textures.coloured(chance, contrast * chance.uniform(0.03, 0.4))
    if chance.happens(0.3):
        picture += _slope(chance) * (chance.colour() - ground) * min(0.4, contrast / 250)
    if layout.tiles is not None:
        _paint_tile_edges(chance, picture, layout.tiles, colour, textures)
    _paint_ink(chance, picture, layout.ink, colour, ground, textures)
    if chance.happens(0.15):
        _add_glare(chance, picture)
    return picture


def _paint_tile_edges(
    chance: Chance, picture: Floats, tiles: Bytes, ink_colour: Floats, textures: Textures
) -> None:
    style = chance.random()
    if style < 0.8:
        between = chance.colour()
        if chance.happens(0.25):
            between = between + textures.coloured(chance, chance.uniform(10, 60))
        _blend(picture, between, 1 - _alpha(tiles))
    if style > 0.6:
        border = _thickened(tiles, chance.choice((3, 3, 5, 7))) - tiles
        _blend(picture, ink_colour if chance.happens(0.5) else chance.colour(), _alpha(border))
    if chance.happens(0.3):
        picture += _relief(chance, _alpha(tiles)) * chance.uniform(20, 110)


def _paint_ink(
    chance: Chance, picture: Floats, ink: Bytes, colour: Floats, ground: Floats, textures: Textures
) -> None:
    if chance.happens(0.08):
        ink = _thickened(ink, 3)
    alpha = _alpha(ink)
    contrast = _contrast(colour, ground)
    style = chance.choices(
        ("flat", "outlined", "hollow", "relief", "bevelled"), (56, 16, 5, 10, 13)
    )[0]
    if style == "relief":
        # The ground's texture grows with the contrast, and must not drown the digits.
        picture += _relief(chance, alpha) * max(chance.uniform(40, 140), contrast)
        _blend(picture, colour, alpha * chance.uniform(0, 0.3))
        return

    outer = _thickened(ink, chance.choice((3, 5, 5, 7))) if style in ("outlined", "hollow") else ink
    if style == "hollow":
        _blend(picture, colour, _alpha(outer) - alpha)
        return
    if chance.happens(0.25):
        _add_shadow(chance, picture, _alpha(outer))
    fill = colour
    if style == "outlined":
        if chance.happens(0.35):
            _blend(picture, colour, _alpha(outer))
            fill = _distinct_colour(chance, colour)
        else:
            _blend(picture, _distinct_colour(chance, colour), _alpha(outer))
    if chance.happens(0.18):
        share = np.clip(0.5 + _slope(chance), 0, 1)
        other = _distinct_colour(chance, ground) if chance.happens(0.6) else (fill + 2 * ground) / 3
        fill = fill + (other - fill) * share
    if chance.happens(0.08):
        fill = fill + textures.coloured(chance, contrast * chance.uniform(0.1, 0.4))
    _blend(picture, fill, alpha)
    if style == "bevelled":
        shine = _relief(chance, alpha) * chance.uniform(30, 150)
        # Polished metal reflects its surroundings unevenly.
        picture += shine * (1 + 0.5 * textures.plane(chance)) if chance.happens(0.4) else shine


def _add_shadow(chance: Chance, picture: Floats, alpha: Floats) -> None:
    """Paints a drop shadow, a glow or the side of a solid letter behind the ink."""
    right, down = chance.within(4), chance.uniform(-2, 4.5)
    shift = np.array([[1, 0, right], [0, 1, down]])
    shadow = cv2.warpAffine(alpha, shift, (DRAWN_COLUMNS, DRAWN_ROWS))
    if chance.happens(0.6):
        shadow = cv2.GaussianBlur(shadow, (9, 9), chance.uniform(0.8, 3.5))
    colour = chance.choice((BLACK, BLACK, BLACK, WHITE, chance.colour()))
    _blend(picture, colour, np.asarray(shadow) * chance.uniform(0.35, 1))


def _add_glare(chance: Chance, picture: Floats) -> None:
    across = (ACROSS - chance.within(1.2)) / chance.log_uniform(0.25, 2)
    down = (DOWN - chance.within(0.8) + ACROSS * chance.within(1)) / chance.log_uniform(0.25, 2)
    strength = chance.uniform(0.3, 0.85) * np.exp(-(across**2) - down**2)
    _blend(picture, WHITE if chance.happens(0.75) else BLACK, strength)


def _relief(chance: Chance, alpha: Floats) -> Floats:
    """Returns the shading of a raised or sunken shape, from about -1 to 1."""
    softness = chance.uniform(0.6, 1.8)
    height = cv2.GaussianBlur(alpha, (7, 7), softness)
    angle = chance.uniform(0, math.tau)
    x, y = softness * math.cos(angle) * 1.4, softness * math.sin(angle) * 1.4
    kernel = np.array([[0, -y, 0], [-x, 0, x], [0, y, 0]])
    light: Floats = np.asarray(cv2.filter2D(height, -1, kernel), np.float32)
    if chance.happens(0.4):
        light += chance.within(0.8) * np.abs(light)
    return light


def _slope(chance: Chance) -> Floats:
    angle = math.pi / 2 * chance.sign() if chance.happens(0.6) else chance.uniform(0, math.tau)
    return np.asarray(ACROSS * math.cos(angle) + DOWN * math.sin(angle))


def _contrast(first: Floats, second: Floats) -> float:
    """Measures the contrast of two colours. Hue counts less than luma, since JPEG blurs it."""
    difference = (first - second).ravel()
    values = difference.tolist()
    return max(abs(float(LUMA @ difference)), 0.25 * float(max(values) - min(values)))


def _distinct_colour(chance: Chance, other: Floats) -> Floats:
    least = chance.choice((22, 45, 70))
    while True:
        colour = chance.colour()
        if _contrast(colour, other) >= least:
            return colour


def _thickened(mask: Bytes, brush: int) -> Bytes:
    return np.asarray(cv2.dilate(mask, BRUSHES[brush]))


def _alpha(mask: Bytes) -> Floats:
    return np.multiply(mask, np.float32(1 / 255), dtype=np.float32)


def _blend(picture: Floats, colour: Floats, alpha: Floats) -> None:
    picture += (colour - picture) * alpha
