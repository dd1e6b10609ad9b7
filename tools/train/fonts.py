"""Renders the fonts listed in fonts.txt to glyph masks, and lays out text with them."""

import string
import zlib
from dataclasses import dataclass
from pathlib import Path
from statistics import median

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from crop import DRAWN_HEIGHT, Bytes

CHARACTERS = string.digits + string.ascii_letters + ":.,/-+#%?!*()<>=_|"
ICON_FAMILY = "material-icons"
# The icons before these code points include digits in boxes.
ICON_CODES = range(0xE530, 0xE930)
STYLES = ("300-normal", "400-normal", "700-normal", "900-normal", "700-italic")
# Most apps use their system's font, so these and their look-alikes are drawn more often.
COMMON_FAMILIES = ("arimo", "carlito", "dejavu-sans", "inter", "open-sans", "roboto", "tinos")
LINE_ROWS = 3 * DRAWN_HEIGHT
BASELINE = 2 * DRAWN_HEIGHT


@dataclass(frozen=True)
class Glyph:
    mask: Bytes
    left: int
    top: int
    advance: float


@dataclass(frozen=True)
class Face:
    """Glyphs at the size where the median digit is DRAWN_HEIGHT high."""

    glyphs: dict[str, Glyph]

    def set_text(self, text: str, tracking: float, step: int = 0) -> Bytes:
        """The text's mask, trimmed to its ink.

        `tracking` is extra pixels between glyphs, and each glyph stands `step` pixels lower than
        the one before.
        """
        placed = []
        pen = 0.0
        for index, character in enumerate(text):
            glyph = self.glyphs[character]
            placed.append((round(pen) + glyph.left, glyph.top + index * step, glyph.mask))
            pen += glyph.advance + tracking
        left = min(x for x, _, _ in placed)
        top = min(y for _, y, _ in placed)
        right = max(x + mask.shape[1] for x, _, mask in placed)
        bottom = max(y + mask.shape[0] for _, y, mask in placed)
        line = np.zeros((bottom - top, right - left), np.uint8)
        for x, y, mask in placed:
            stamp(line, mask, x - left, y - top)
        return line


def stamp(canvas: Bytes, mask: Bytes, left: int, top: int) -> None:
    """Adds the part of a mask that falls on the canvas."""
    mask = mask[max(-top, 0) :, max(-left, 0) :]
    left, top = max(left, 0), max(top, 0)
    target = canvas[top : top + mask.shape[0], left : left + mask.shape[1]]
    np.maximum(target, mask[: target.shape[0], : target.shape[1]], out=target)


def load_faces(packages: Path, held_out: bool) -> list[Face]:
    """Loads the training fonts or, if `held_out`, the families reserved for measuring accuracy."""
    faces = []
    for family in sorted(path.name for path in packages.iterdir()):
        if family != ICON_FAMILY and _is_held_out(family) == held_out:
            repeats = 5 if family in COMMON_FAMILIES else 1
            faces += [_load_face(path) for path in _files(packages, family)] * repeats
    return faces


def load_icons(packages: Path) -> list[Bytes]:
    font = ImageFont.truetype(_files(packages, ICON_FAMILY)[0], 1.25 * DRAWN_HEIGHT)
    masks = (_draw_glyph(font, chr(code)).mask for code in ICON_CODES)
    # Unassigned code points all draw the same mask.
    return list({mask.tobytes(): mask for mask in masks}.values())


def _is_held_out(family: str) -> bool:
    return family not in COMMON_FAMILIES and zlib.crc32(family.encode()) % 10 == 0


def _files(packages: Path, family: str) -> list[Path]:
    subsets = ("classic", "modern") if family == "dseg7" else ("latin",)
    names = (f"{family}-{subset}-{style}.woff" for subset in subsets for style in STYLES)
    paths = (packages / family / "files" / name for name in names)
    return [path for path in paths if path.exists()]


def _load_face(path: Path) -> Face:
    trial = ImageFont.truetype(path, DRAWN_HEIGHT)
    height = median(_draw_glyph(trial, digit).mask.shape[0] for digit in string.digits)
    font = ImageFont.truetype(path, DRAWN_HEIGHT * DRAWN_HEIGHT / height)
    return Face({character: _draw_glyph(font, character) for character in CHARACTERS})


def _draw_glyph(font: ImageFont.FreeTypeFont, character: str) -> Glyph:
    image = Image.new("L", (LINE_ROWS, LINE_ROWS))
    ImageDraw.Draw(image).text((DRAWN_HEIGHT // 2, BASELINE), character, 255, font, anchor="ls")
    box = image.getbbox() or (0, BASELINE, 1, BASELINE + 1)
    return Glyph(np.asarray(image.crop(box)), box[0], box[1], font.getlength(character))
