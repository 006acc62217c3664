// The four textbook ways to draw the standard carpet. Each stands alone, and is written to be read.
import { Grid } from './grid.js';
import { depthOfSize } from './size.js';

/** Recurses into the nine blocks of a square, and skips the fifth. */
export function fill(size: number): Grid {
  const grid = emptyGrid(size);
  function draw(left: number, top: number, side: number): void {
    if (side === 1) {
      mark(grid, left, top);
      return;
    }
    const third = side / 3;
    for (let block = 0; block < 9; block++) {
      if (block === 4) continue;
      draw(left + (block % 3) * third, top + Math.floor(block / 3) * third, third);
    }
  }
  draw(0, 0, grid.width);
  return grid;
}

/** Asks of each cell whether it lies in a middle block, from the largest blocks to the smallest. */
export function topDown(size: number): Grid {
  return cellByCell(size, (x, y) => {
    for (let block = Number(size) / 3; block >= 1; block /= 3) {
      if (Math.floor(x / block) % 3 === 1 && Math.floor(y / block) % 3 === 1) return false;
    }
    return true;
  });
}

/** Reads each cell's base-3 digits from the last, and looks for a 1 in the same place in both. */
export function bottomUp(size: number): Grid {
  return cellByCell(size, (x, y) => {
    while (x > 0 && y > 0) {
      if (x % 3 === 1 && y % 3 === 1) return false;
      x = Math.floor(x / 3);
      y = Math.floor(y / 3);
    }
    return true;
  });
}

/** Asks of each cell whether it lies in the middle third both ways, in ever smaller squares. */
export function ranges(size: number): Grid {
  const inMiddle = (offset: number, side: number): boolean =>
    offset >= side / 3 && offset < (2 * side) / 3;
  return cellByCell(size, (x, y) => {
    for (let side = Number(size); side > 1; side /= 3) {
      if (inMiddle(x % side, side) && inMiddle(y % side, side)) return false;
    }
    return true;
  });
}

function cellByCell(size: number, isFilled: (x: number, y: number) => boolean): Grid {
  const grid = emptyGrid(size);
  for (let y = 0; y < size; y++) {
    for (let x = 0; x < size; x++) {
      if (isFilled(x, y)) mark(grid, x, y);
    }
  }
  return grid;
}

function emptyGrid(size: number): Grid {
  depthOfSize(size, [3]); // Refuses a size that is no power of 3.
  return new Grid(Number(size), Number(size));
}

function mark(grid: Grid, x: number, y: number): void {
  grid.bits[y * grid.stride + (x >> 3)] |= 0x80 >> (x & 7);
}
