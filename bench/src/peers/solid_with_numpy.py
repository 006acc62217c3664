# solid_with_numpy.py JOB DEPTH FILE: the Menger sponge by kron, as an array, a random one or a picture.
import sys

import numpy as np

job, depth, file = sys.argv[1], int(sys.argv[2]), sys.argv[3]
pattern = (np.indices((3, 3, 3)) == 1).sum(axis=0) < 2
cells = np.ones((1, 1, 1), bool)
chance = np.random.default_rng(1)
for _ in range(depth):
    cells = np.kron(cells, pattern)
    if job == "random":
        cells[cells] = chance.random(np.count_nonzero(cells), np.float32) < 0.9

if job == "voxels":
    from matplotlib.figure import Figure

    figure = Figure(figsize=(10, 10), dpi=100)
    figure.add_subplot(projection="3d").voxels(cells)
    figure.savefig(file, format="png")
else:
    with open(file, "wb") as out:
        np.save(out, cells)
