// Where the screen is on the carpet. Pairs are [across, down], and pixels are the device's.
import { Carpet, limits, type Pattern } from '@carpet/core';
import { both, type Pair, ratio } from '@carpet/core/internal';
import { drawnDepth } from '@carpet/render/internal';

export interface Camera {
  /**
   * The middle of the screen, in steps of 2^-32 of a cell at depth 1000. These are whole numbers,
   * so nothing drifts, and they mean the same place whatever depth is chosen.
   */
  centre: Pair<bigint>;
  /** The depth that is drawn: the deepest whose cells are at least a pixel. */
  depth: number;
  /** Pixels on a side of a drawn cell. */
  cell: number;
}

/** What a camera looks at, and through what. */
export interface Stage {
  carpet: Carpet;
  screen: Pair;
  /** The part of the screen that the panel leaves free; all of it by default. */
  free?: Region;
}

export interface Region {
  corner: Pair;
  size: Pair;
}

/** Cells of the stage's carpet. */
export interface Window {
  start: Pair<bigint>;
  size: Pair<bigint>;
}

const STEPS = 2 ** 32;
/** So many pixels of the carpet stay on the screen, however far it is dragged. */
const HELD = 48;
/** No screen shows so many levels of a whole carpet. */
const DEEP_ENOUGH = 20;

export const basesOf = (pattern: Pattern): Pair => [pattern[0].length, pattern.length];

export const sidesOf = ({ width, height }: Carpet): Pair<bigint> => [width, height];

/** The steps in one cell of this depth. */
export function unitsAt({ pattern }: Carpet, depth: number): Pair<bigint> {
  const bases = basesOf(pattern);
  return both((axis) => BigInt(bases[axis]) ** BigInt(limits.depth - depth) * BigInt(STEPS));
}

export const times = (whole: bigint, factor: number): bigint =>
  (whole * BigInt(Math.round(factor * STEPS))) / BigInt(STEPS);

export const clamp = <T extends number | bigint>(value: T, least: T, most: T): T =>
  value < least ? least : value > most ? most : value;

/** The place under a pixel. */
export function placeOf(camera: Camera, { carpet, screen }: Stage, pixel: Pair): Pair<bigint> {
  const units = unitsAt(carpet, camera.depth);
  const cells = both((axis) => (pixel[axis] - screen[axis] / 2) / camera.cell);
  return both((axis) => camera.centre[axis] + times(units[axis], cells[axis]));
}

/** The pixel over a place. */
export function pixelOf(camera: Camera, { carpet, screen }: Stage, place: Pair<bigint>): Pair {
  const units = unitsAt(carpet, camera.depth);
  return both(
    (axis) =>
      screen[axis] / 2 + ratio(place[axis] - camera.centre[axis], units[axis]) * camera.cell,
  );
}

export const freeOf = ({ screen, free }: Stage): Region => free ?? { corner: [0, 0], size: screen };

export function middleOf(stage: Stage): Pair {
  const { corner, size } = freeOf(stage);
  return both((axis) => corner[axis] + size[axis] / 2);
}

/** The same scale, with `place` under `pixel`. */
export function pin(camera: Camera, stage: Stage, place: Pair<bigint>, pixel: Pair): Camera {
  const offset = placeOf({ ...camera, centre: [0n, 0n] }, stage, pixel);
  return { ...camera, centre: both((axis) => place[axis] - offset[axis]) };
}

/** Changes the scale, and draws a level more or less each time that the cells outgrow their range. */
export function magnify(camera: Camera, { carpet, screen }: Stage, factor: number): Camera {
  const base = Math.max(...basesOf(carpet.pattern));
  const wanted = Math.max(camera.cell * factor, Math.min(...screen) / 4 / base ** camera.depth);
  const cellAt = (depth: number): number => wanted * base ** (camera.depth - depth);
  const depth = drawnDepth(carpet.depth, camera.depth, cellAt);
  return { ...camera, depth, cell: clamp(cellAt(depth), 1, Math.max(...screen)) };
}

/** The nearest camera that suits the carpet's depth, and has some of the carpet in `area`. */
export function settle(camera: Camera, stage: Stage, area?: Region): Camera {
  const { corner, size } = area ?? { corner: [0, 0], size: stage.screen };
  const { centre, depth, cell } = magnify(camera, stage, 1);
  const [units, whole] = [depth, 0].map((level) => unitsAt(stage.carpet, level));
  const held = (axis: 0 | 1): bigint => {
    const margin = Math.min(HELD, size[axis] / 2);
    const [near, far] = [corner[axis] + margin, corner[axis] + size[axis] - margin].map((pixel) =>
      times(units[axis], (stage.screen[axis] / 2 - pixel) / cell),
    );
    return clamp(centre[axis], far, whole[axis] + near);
  };
  return { centre: both(held), depth, cell };
}

/** Zooms, and brings what was under `from` to `to`. A wheel, a drag and a pinch are all this. */
export function move(camera: Camera, stage: Stage, from: Pair, to: Pair, factor = 1): Camera {
  const place = placeOf(camera, stage, from);
  return settle(pin(magnify(camera, stage, factor), stage, place, to), stage, stage.free);
}

/** Centres on a window, as large as fits in `room`. */
export function fit({ start, size }: Window, { carpet, screen }: Stage, room = screen): Camera {
  const bases = basesOf(carpet.pattern).map(BigInt);
  let { depth } = carpet;
  let block: Pair<bigint> = [1n, 1n];
  const cell = (): number =>
    Math.min(...both((axis) => room[axis] / ratio(size[axis], block[axis])));
  for (; depth > 0 && cell() < 1; depth--) block = both((axis) => block[axis] * bases[axis]);
  const units = unitsAt(carpet, carpet.depth);
  const centre = both((axis) => ((2n * start[axis] + size[axis]) * units[axis]) / 2n);
  return { centre, depth, cell: cell() };
}

/** The whole carpet, with a little air around it, in an area. Its size is the same at any depth. */
export function home(stage: Stage, { corner, size }: Region): Camera {
  const { pattern, depth } = stage.carpet;
  const room = both((axis) => size[axis] * 0.92);
  const fitWhole = (carpet: Carpet): Camera =>
    fit({ start: [0n, 0n], size: sidesOf(carpet) }, { ...stage, carpet }, room);
  const deep = new Carpet(Math.max(depth, DEEP_ENOUGH), pattern);
  const fitted = fitWhole(deep);
  // Whole pixels a cell are sharpest, and worth a slightly different size.
  const sharp = Math.floor(fitted.cell * 1.06) / fitted.cell;
  let camera = magnify(fitted, { ...stage, carpet: deep }, sharp > 0.85 ? sharp : 1);
  if (camera.depth > depth) {
    const cell = camera.cell * Math.max(...basesOf(pattern)) ** (camera.depth - depth);
    // With fewer levels, a pattern that is not square has other proportions, and may not fit.
    camera = { ...camera, depth, cell: Math.min(cell, fitWhole(stage.carpet).cell * 1.06) };
  }
  const sides = basesOf(pattern).map((base) => base ** camera.depth * camera.cell);
  const topLeft = both((axis) => Math.round(corner[axis] + (size[axis] - sides[axis]) / 2));
  return pin(camera, stage, [0n, 0n], topLeft);
}
