"""with_scipy.py SIZE: tiles the carpet with numpy, and counts its pieces."""
import sys

import numpy as np
from scipy import ndimage


def main(size: int) -> None:
    filled = np.ones((1, 1), dtype=bool)
    while len(filled) < size:
        side = len(filled)
        filled = np.tile(filled, (3, 3))
        filled[side : 2 * side, side : 2 * side] = False
    print("pieces    ", ndimage.label(filled)[1])


main(int(sys.argv[1]))
