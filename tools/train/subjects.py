"""Chooses the subject of a training crop: its text or icon, its position, and its label."""

import math
import string
from dataclasses import dataclass
from enum import IntEnum

import numpy as np

from chance import Chance
from crop import DRAWN_HEIGHT, Bytes
from fonts import Face

LOOK_LIKE_DIGITS = set("OoDQIilJjSsZzBbGgq")
NUMBERS_UPSIDE_DOWN = set("01689")
NUMBERS_IN_A_MIRROR = set("018")

# The share of two-digit numbers whose digits stand far apart, as on some hand-made toys.
SPREAD_SHARE = 0.14


class Kind(IntEnum):
    """What a crop shows. Every kind but NUMBER is a negative example for the number detector."""

    NUMBER = 0
    EMPTY = 1
    WORD = 2
    ICON = 3
    LONG_NUMBER = 4
    MISPLACED = 5
    TURNED = 6
    MIRRORED = 7
    LETTER = 8


KINDS = list(Kind)
KIND_SHARES = (63, 7, 5, 2, 3, 5, 6, 5, 4)


@dataclass(frozen=True)
class Pose:
    """The subject's offset from the crop's centre, and its height, in the crop's digit heights."""

    right: float
    down: float
    scale: float


@dataclass(frozen=True)
class Subject:
    """The ink at the centre of a crop, and the ink to draw in the neighbouring cells."""

    kind: Kind
    text: str
    ink: Bytes
    neighbour: Bytes
    height: float
    pose: Pose
    quarter_turns: int
    # The extra pixels between the digits. Neighbours must stand farther off than that.
    tracking: float

    def label(self) -> list[float]:
        """The kind, the classes of the tens and the units, the offset and the log of the scale."""
        if self.kind != Kind.NUMBER:
            return [self.kind, 0, 0, 0, 0, 0]
        tens = int(self.text[0]) + 1 if len(self.text) == 2 else 0
        pose = self.pose
        return [self.kind, tens, int(self.text[-1]), pose.right, pose.down, math.log(pose.scale)]


def choose_subject(chance: Chance, face: Face, icons: list[Bytes]) -> Subject:
    kind = chance.choices(KINDS, KIND_SHARES)[0]
    quarter_turns = chance.randint(1, 3) if kind == Kind.TURNED else 0
    text = _text(chance, kind, quarter_turns)
    tracking = chance.uniform(-4, 6) if chance.happens(0.4) else 0
    if kind == Kind.NUMBER and len(text) == 2 and chance.happens(SPREAD_SHARE):
        tracking = chance.uniform(6, 22)
    ink = face.set_text(text, tracking, round(chance.gauss(0, 2)) if chance.happens(0.25) else 0)
    if kind == Kind.MIRRORED:
        ink = np.fliplr(ink)
    # Use the geometric mean of this text's height and the font's usual digit height. Old-style
    # digits differ in height, and a crop does not show which style it holds.
    height = math.sqrt(ink.shape[0] * DRAWN_HEIGHT)
    if kind == Kind.ICON:
        ink = chance.choice(icons)
    elif kind == Kind.EMPTY:
        ink = np.zeros_like(ink)
    elif quarter_turns % 2 and chance.happens(0.5):
        height = ink.shape[1] if ink.shape[1] > height / 2 else height
    beside = _text(chance, kind, 0) if kind in (Kind.WORD, Kind.LETTER) else _number(chance)
    neighbour = face.set_text(beside, tracking)
    pose = _far_pose(chance) if kind == Kind.MISPLACED else _near_pose(chance)
    return Subject(kind, text, ink, neighbour, height, pose, quarter_turns, tracking)


def _text(chance: Chance, kind: Kind, quarter_turns: int) -> str:
    if kind == Kind.WORD:
        return _word(chance)
    if kind == Kind.LETTER:
        return chance.choice(sorted(set(string.ascii_uppercase) - LOOK_LIKE_DIGITS))
    if kind == Kind.LONG_NUMBER:
        forms = ("###", "###", "####", "#####", "##:##", "#:##", "##:##:##", "#.##", "##/##")
        form = chance.choice(forms)
        return "".join(chance.choice(string.digits) if mark == "#" else mark for mark in form)
    number = _number(chance)
    # Avoid numbers that still look like numbers when they are upside down or mirrored.
    excluded = NUMBERS_UPSIDE_DOWN if quarter_turns == 2 else set()
    if kind == Kind.MIRRORED:
        excluded = NUMBERS_IN_A_MIRROR
    while set(number) <= excluded:
        number = _number(chance)
    return number


def _number(chance: Chance) -> str:
    share = chance.random()
    if share < 0.36:
        return str(chance.randint(0, 9))
    if share < 0.41:
        return f"0{chance.randint(0, 9)}"
    return str(chance.randint(10, 25 if share < 0.66 else 99))


def _word(chance: Chance) -> str:
    alphabets = (string.ascii_lowercase, string.ascii_uppercase, "+#%?*<>=-")
    while True:
        alphabet = chance.choices(alphabets, (10, 10, 1))[0]
        word = "".join(chance.choices(alphabet, k=chance.choice((1, 1, 2, 2, 3, 4, 5, 6))))
        # A capital that stands alone is a LETTER.
        is_single = len(word) == 1
        if is_single:
            word = word.lower()
        if len(word) > 2 or not set(word) <= LOOK_LIKE_DIGITS:
            return word.capitalize() if chance.happens(0.2) and not is_single else word


def _near_pose(chance: Chance) -> Pose:
    """Returns a pose close enough to the crop's centre for the networks to read and correct."""
    if chance.happens(0.5):
        return Pose(chance.gauss(0, 0.1), chance.gauss(0, 0.06), math.exp(chance.gauss(0, 0.09)))
    down = chance.triangular(-0.38, 0.38)
    return Pose(chance.within(0.62), down, math.exp(chance.triangular(-0.45, 0.42)))


def _far_pose(chance: Chance) -> Pose:
    """Returns a pose too far off centre, too small or too large to count as a number."""
    near = _near_pose(chance)
    fault = chance.random()
    if fault < 0.3:
        return Pose(chance.sign() * chance.uniform(1, 1.7), near.down, near.scale)
    if fault < 0.6:
        return Pose(chance.within(1), chance.sign() * chance.uniform(0.55, 1.1), near.scale)
    if fault < 0.75:
        return Pose(near.right, near.down, chance.uniform(0.25, 0.5))
    scale = chance.uniform(1.9, 4)
    return Pose(chance.within(0.4 * scale), chance.within(0.3 * scale), scale)
