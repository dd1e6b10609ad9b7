"""Renders the synthetic training data, in shards of labelled crops.

Each crop passes through four modules: subjects, layout, paint and camera.
"""

from collections.abc import Iterator
from pathlib import Path

import cv2
import numpy as np

from camera import capture
from chance import Chance
from crop import COLUMNS, ROWS, Bytes, Floats
from fonts import load_faces, load_icons
from handwriting import handwritten
from layout import lay_out
from paint import paint
from subjects import choose_subject
from textures import Textures

SHARD_SIZE = 20_000
HANDWRITTEN_SHARE = 0.2
WRITERS_PER_SHARD = 500


def render_shards(
    packages: Path, held_out: bool, seeds: list[int]
) -> Iterator[tuple[Bytes, Floats]]:
    """Yields one shard for each seed: RGB crops, and their labels (see `Subject.label`)."""
    cv2.setNumThreads(1)
    faces, icons = load_faces(packages, held_out), load_icons(packages)
    textures = Textures(int(held_out))
    for seed in seeds:
        chance, noise = Chance(seed), np.random.default_rng(seed)
        crops = np.empty((SHARD_SIZE, ROWS, COLUMNS, 3), np.uint8)
        labels = []
        writers = [handwritten(chance, chance.choice(faces)) for _ in range(WRITERS_PER_SHARD)]
        for crop in crops:
            face = chance.choice(writers if chance.happens(HANDWRITTEN_SHARE) else faces)
            subject = choose_subject(chance, face, icons)
            picture = paint(chance, lay_out(chance, subject), textures)
            crop[:] = capture(chance, noise, picture, subject.pose.scale)
            labels.append(subject.label())
        yield crops, np.array(labels, np.float32)
