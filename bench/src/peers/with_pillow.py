"""with_pillow.py SIZE FILE: tiles the carpet with numpy, and saves it at 1 bit a pixel."""
import sys

import numpy as np
from PIL import Image


def main(size: int, file: str) -> None:
    white = np.zeros((1, 1), dtype=bool)
    while len(white) < size:
        side = len(white)
        white = np.tile(white, (3, 3))
        white[side : 2 * side, side : 2 * side] = True
    Image.fromarray(white).save(file)


main(int(sys.argv[1]), sys.argv[2])
