"""random_with_pillow.py SIZE KEEP FILE: thins the carpet at every level, and saves it at 1 bit."""
import sys

import numpy as np
from PIL import Image


def main(size: int, keep: float, file: str) -> None:
    random = np.random.default_rng(1)
    pattern = np.array([[1, 1, 1], [1, 0, 1], [1, 1, 1]], dtype=bool)
    filled = np.ones((1, 1), dtype=bool)
    while len(filled) < size:
        filled = np.kron(filled, pattern)
        filled &= random.random(filled.shape, dtype=np.float32) < keep
    Image.fromarray(~filled).save(file)


main(int(sys.argv[1]), float(sys.argv[2]), sys.argv[3])
