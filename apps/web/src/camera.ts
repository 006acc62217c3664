// Where the screen is on the carpet. Pairs are [across, down], and pixels are the device's.
import { type Carpet, limits, type Pattern } from '@carpet/core';
import { ratio } from '@carpet/core/internal';

export type Pair<T = number> = readonly [T, T];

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
}

/** Cells of the stage's carpet. */
export interface Window {
  start: Pair<bigint>;
  size: Pair<bigint>;
}

const STEPS = 2 ** 32;
/** So many pixels of the carpet stay on the screen, however far it is dragged. */
const HELD = 48;

export const both = <T>(value: (axis: 0 | 1) => T): Pair<T> => [value(0), value(1)];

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
function placeOf(camera: Camera, { carpet, screen }: Stage, pixel: Pair): Pair<bigint> {
  const units = unitsAt(carpet, camera.depth);
  const cells = both((axis) => (pixel[axis] - screen[axis] / 2) / camera.cell);
  return both((axis) => camera.centre[axis] + times(units[axis], cells[axis]));
}

/** The same scale, with `place` under `pixel`. */
function pin(camera: Camera, stage: Stage, place: Pair<bigint>, pixel: Pair): Camera {
  const offset = placeOf({ ...camera, centre: [0n, 0n] }, stage, pixel);
  return { ...camera, centre: both((axis) => place[axis] - offset[axis]) };
}

/** Changes the scale, and draws a level more or less each time that the cells outgrow their range. */
export function magnify(camera: Camera, { carpet, screen }: Stage, factor: number): Camera {
  const base = Math.max(...basesOf(carpet.pattern));
  let { depth } = camera;
  let cell = Math.max(camera.cell * factor, Math.min(...screen) / 4 / base ** depth);
  // Rounding must not cost a level, so a cell may fall short of a pixel by a hair.
  const least = 1 - 1e-6;
  for (; depth > carpet.depth || (depth > 0 && cell < least); depth--) cell *= base;
  for (; depth < carpet.depth && cell >= base * least; depth++) cell /= base;
  return { ...camera, depth, cell: clamp(cell, 1, Math.max(...screen)) };
}

/** The nearest camera that suits the carpet's depth, and has some of the carpet in sight. */
export function settle(camera: Camera, stage: Stage): Camera {
  const { centre, depth, cell } = magnify(camera, stage, 1);
  const [units, whole] = [depth, 0].map((level) => unitsAt(stage.carpet, level));
  const held = (axis: 0 | 1): bigint => {
    const reach = times(units[axis], Math.max(0, stage.screen[axis] / 2 - HELD) / cell);
    return clamp(centre[axis], -reach, whole[axis] + reach);
  };
  return { centre: both(held), depth, cell };
}

/** Zooms, and brings what was under `from` to `to`. A wheel, a drag and a pinch are all this. */
export function move(camera: Camera, stage: Stage, from: Pair, to: Pair, factor = 1): Camera {
  const place = placeOf(camera, stage, from);
  return settle(pin(magnify(camera, stage, factor), stage, place, to), stage);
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

/** The whole carpet, with a little air around it, in the part of the screen from `corner`. */
export function home(stage: Stage, corner: Pair, size: Pair): Camera {
  const whole: Window = { start: [0n, 0n], size: sidesOf(stage.carpet) };
  const room = both((axis) => size[axis] * 0.92);
  const fitted = fit(whole, stage, room);
  // Whole pixels a cell are sharpest, and worth a slightly different size.
  const sharp = Math.floor(fitted.cell * 1.06) / fitted.cell;
  const camera = magnify(fitted, stage, sharp > 0.85 ? sharp : 1);
  const sides = basesOf(stage.carpet.pattern).map((base) => base ** camera.depth * camera.cell);
  const topLeft = both((axis) => Math.round(corner[axis] + (size[axis] - sides[axis]) / 2));
  return pin(camera, stage, [0n, 0n], topLeft);
}
