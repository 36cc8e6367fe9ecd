#!/usr/bin/env python3
"""Draws tables, and saves what they teach: draw.py FOLDER FIRST_SEED LAST_SEED. Each seed gives 1,000 tables."""

import random
import sys
from collections import defaultdict
from pathlib import Path

import numpy as np

from drawing.art import painting
from drawing.table import Table
from lessons import Example, examples

TABLES_PER_SEED = 1000


def draw(folder: Path, seed: int) -> None:
    random.seed(seed)
    np.random.seed(seed)
    painting.cache_clear()
    lessons: dict[str, list[Example]] = defaultdict(list)
    for _ in range(TABLES_PER_SEED):
        for name, example in examples(Table()):
            lessons[name].append(example)
    for name, found in lessons.items():
        pixels, answers = zip(*found, strict=True)
        np.savez(folder / f"{name}-{seed:03}.npz", pixels=np.stack(pixels), answers=np.stack(answers))


if __name__ == "__main__":
    Path(sys.argv[1]).mkdir(parents=True, exist_ok=True)
    for number in range(int(sys.argv[2]), int(sys.argv[3]) + 1):
        draw(Path(sys.argv[1]), number)
