// A link is a stored format, described in docs/explorer.md: old ones must always open.
import { Carpet, parsePattern } from '@carpet/core';
import { checkWindow, ratio } from '@carpet/core/internal';
import { parseInteger } from '@carpet/core/notation';
import { checkColor } from '@carpet/render/internal';
import {
  basesOf,
  both,
  type Camera,
  fit,
  magnify,
  type Pair,
  type Stage,
  settle,
  times,
  unitsAt,
  type Window,
} from './camera.js';
import { INITIAL, patternText, type State } from './state.js';
import { viewOf } from './view.js';

const KEYS = ['pattern', 'depth', 'window', 'adjust', 'color', 'background', 'invert'];
/** Room for the largest pattern and the deepest window. */
const MOST_CHARACTERS = 100_000;

/** Reads a URL's fragment. A broken one throws, with a message for the user. */
export function readLink(fragment: string, screen: Pair): State {
  const given = fieldsOf(fragment);
  const pattern = parsePattern(given.pattern ?? 'carpet');
  const depth = given.depth === undefined ? INITIAL.carpet.depth : parseInteger(given.depth);
  const carpet = new Carpet(Number(depth), pattern);
  // `#` is awkward in a URL, so hex comes without it.
  const [color, background] = [given.color, given.background].map((text) =>
    text?.replace(/^[\da-f]+$/i, '#$&'),
  );
  if (color !== undefined) checkColor('color', color);
  if (background !== undefined) checkColor('background', background);
  if (!/^(|1|true|0|false)$/i.test(given.invert ?? '')) refuse('invert', given.invert, '1 or 0');
  const invert = /^(|1|true)$/i.test(given.invert ?? '0');
  if (given.window === undefined && given.adjust !== undefined) {
    throw new Error('adjust needs a window.');
  }
  const camera =
    given.window === undefined
      ? undefined
      : readCamera(given.window, given.adjust ?? '0,0,1', { carpet, screen });
  return { carpet, camera, color, background, invert };
}

/** The fragment, with its `#`. */
export function writeLink({ carpet, camera, ...ink }: State, screen: Pair): string {
  const stage = { carpet, screen };
  const fields = {
    pattern: patternText(carpet.pattern),
    depth: carpet.depth,
    ...(camera && writeCamera(settle(camera, stage), stage)),
    color: ink.color?.replace('#', ''),
    background: ink.background?.replace('#', ''),
    invert: ink.invert ? 1 : undefined,
  };
  const present = Object.entries(fields).filter(([, value]) => value !== undefined);
  return `#${present.map((field) => field.join('=')).join('&')}`;
}

function fieldsOf(fragment: string): Record<string, string | undefined> {
  if (fragment.length > MOST_CHARACTERS) {
    throw new Error(`it has ${fragment.length} characters, and the limit is ${MOST_CHARACTERS}.`);
  }
  const fields: Record<string, string> = {};
  // In `3^9+1`, a plus is a plus and not a space.
  for (const [name, value] of new URLSearchParams(fragment.slice(1).replaceAll('+', '%2B'))) {
    const key = name.trim().toLowerCase();
    if (!KEYS.includes(key)) refuse('a key', name, `one of ${KEYS.join(', ')}`);
    if (key in fields) throw new Error(`${key} is given twice.`);
    fields[key] = key === 'pattern' ? value : value.trim();
  }
  return fields;
}

function readCamera(windowText: string, adjustText: string, stage: Stage): Camera {
  const parts = windowText.split(',');
  if (parts.length !== 4) refuse('window', windowText, 'x,y,width,height');
  const [x, y, width, height] = parts.map(parseInteger);
  checkWindow(stage.carpet, { x, y, width, height });

  const adjust = adjustText.split(',').map((part) => (part.trim() ? Number(part) : Number.NaN));
  if (adjust.length !== 3 || !adjust.every((part) => Math.abs(part) < 1e9) || adjust[2] <= 0) {
    refuse('adjust', adjustText, 'x,y,zoom, such as 0.1,-0.25,1.5');
  }
  const window: Window = { start: [x, y], size: [width, height] };
  const fitted = fit(window, stage);
  const steps = stepsOf(window, stage);
  const centre = both((axis) => fitted.centre[axis] + times(steps[axis], adjust[axis]));
  return settle(magnify({ ...fitted, centre }, stage, adjust[2]), stage);
}

/** A window is whole cells inside the carpet; `adjust` is how the screen differs from that. */
function writeCamera(camera: Camera, stage: Stage): { window: string; adjust?: string } {
  const { spans } = viewOf(camera, stage);
  const bases = basesOf(stage.carpet.pattern);
  const block = bases.map((base) => BigInt(base) ** BigInt(stage.carpet.depth - camera.depth));
  const window: Window = {
    start: both((axis) => spans[axis].first * block[axis]),
    size: both((axis) => BigInt(spans[axis].count) * block[axis]),
  };
  const fitted = fit(window, stage);
  const steps = stepsOf(window, stage);
  const adjust = [
    ...both((axis) => ratio(camera.centre[axis] - fitted.centre[axis], steps[axis])),
    (camera.cell / fitted.cell) * Math.max(...bases) ** (camera.depth - fitted.depth),
  ].map((part) => Number(part.toFixed(9)));
  return {
    window: `${window.start},${window.size}`,
    adjust: `${adjust}` === '0,0,1' ? undefined : `${adjust}`,
  };
}

function stepsOf({ size }: Window, { carpet }: Stage): Pair<bigint> {
  const units = unitsAt(carpet, carpet.depth);
  return both((axis) => size[axis] * units[axis]);
}

function refuse(name: string, text: string | undefined, expected: string): never {
  throw new Error(`${name} is ${JSON.stringify(text?.slice(0, 40))}. Expected ${expected}.`);
}
