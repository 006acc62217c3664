import { Carpet, type Solid } from '@carpet/core';
import { ratio, sidesOf, words } from '@carpet/core/internal';
import { type Color, isOpaque, WHITE } from '../../options/color.js';
import type { Settings } from '../../options/table.js';
import { createScene } from '../../scene/scene.js';
import { checkCubic } from '../../scene/solid.js';
import { placeImage } from '../choose.js';
import type { Image } from '../image.js';
import { caster, type Hit } from './cast.js';

const SIDE = 1000;
const AMBER: Color = [255, 176, 66, 255];
/** Under a palette, whose colours are made to stand out on a dark one. */
const SLATE: Color = [74, 84, 104, 255];
/** Towards the lamp: to the right, up, and towards the eye. */
const LAMP = [-0.3, 0.62, 0.72];
const AMBIENT = 0.47;
/** The cut of a half is fully lit, and its other faces get only this share, so that it stands apart. */
const BESIDE_CUT = 0.75;
/** How quickly a hole darkens inward. */
const GLOOM = 0.38;
/** Four points in a pixel, no two on a row or a column. */
const SAMPLES = [0.375, 0.125, 0.875, 0.375, 0.625, 0.875, 0.125, 0.625];

export const colorOfSolid = (hasPalette: boolean): Color => (hasPalette ? SLATE : AMBER);

export function anglesOf({
  turn,
  tilt,
  half,
}: Pick<Settings, 'turn' | 'tilt' | 'half'>): Record<'turn' | 'tilt', number> {
  return {
    turn: turn ?? (half ? 45 : 35),
    tilt: tilt ?? (half ? (Math.atan(Math.SQRT1_2) * 180) / Math.PI : 25),
  };
}

/** The screen's right, its up, and the way to the eye, in the solid's axes. */
function axesOf(settings: Settings): number[][] {
  const [turn, tilt] = Object.values(anglesOf(settings)).map((angle) => (angle * Math.PI) / 180);
  const [sin, cos] = [Math.sin(turn), Math.cos(turn)];
  return [
    [cos, -sin, 0],
    [-sin * Math.sin(tilt), -cos * Math.sin(tilt), Math.cos(tilt)],
    [sin * Math.cos(tilt), cos * Math.cos(tilt), Math.sin(tilt)],
  ];
}

/** The light on a face across each axis, and on the cut. Only one side of each can be seen. */
function lightsOf(axes: number[][], isHalf: boolean): number[] {
  const lamp = [0, 1, 2].map((axis) =>
    LAMP.reduce((sum, share, i) => sum + share * axes[i][axis], 0),
  );
  const facing = lamp.map((share, axis) => (axes[2][axis] < 0 ? -share : share));
  const faces = facing.map((share) => Math.min(1, AMBIENT + 0.68 * Math.max(share, 0)));
  return [...faces.map((light) => (isHalf ? BESIDE_CUT * light : light)), 1];
}

/** How far the middle of a half's outline is from the cube's, along an axis of the screen, in sides. */
function middleOfHalf(axis: number[]): number {
  const corners = ['000', '200', '020', '002', '210', '201', '120', '021', '102', '012'];
  const places = corners.map((corner) =>
    axis.reduce((sum, share, i) => sum + (share * (Number(corner[i]) - 1)) / 2, 0),
  );
  return (Math.min(...places) + Math.max(...places)) / 2;
}

/** A shaded picture. The ball round the solid fills its square, so that it keeps its size as it turns. */
export function solidImage(solid: Solid, settings: Settings): Image {
  const { half = false, palette, background = WHITE, color = colorOfSolid(!!palette) } = settings;
  if (half) checkCubic(solid);
  const wayOut = words`Use a smaller ${[{ option: settings.canvas ? 'canvas' : 'width' }]}`;
  const spans = placeImage(createScene(new Carpet(0), { scale: SIDE }), settings, wayOut);
  const [width, height] = [spans[0].size, spans[1].size];
  const sides = sidesOf(solid.pattern);
  const cells = [solid.width, solid.height, solid.layers];
  const longest = cells[sides.indexOf(Math.max(...sides))];
  const extents = cells.map((side) => Math.max(ratio(side, longest), 1e-6));
  const diameter = 1.02 * Math.hypot(...extents);

  // Levels finer than a pixel are left out.
  const pixels = Math.min(Math.max(spans[0].length, spans[1].length) / diameter, 2 ** 16);
  const depth = Math.max(
    0,
    Math.min(solid.depth, Math.floor(Math.log(pixels) / Math.log(Math.max(...sides)))),
  );
  const counts = sides.map((side) => side ** depth);
  const axes = axesOf(settings);
  const [across, down, inward] = [diameter / spans[0].length, -diameter / spans[1].length, -1].map(
    (length, i) => axes[i].map((share, axis) => (share * length * counts[axis]) / extents[axis]),
  );
  const [left, top] = spans.map(
    ({ offset, length }, i) =>
      offset + length / 2 + (half ? ((i ? 1 : -1) * middleOfHalf(axes[i]) * length) / diameter : 0),
  );
  const [x0, y0, z0] = counts.map(
    (count, axis) => count / 2 - left * across[axis] - top * down[axis],
  );
  const hit: Hit = { axis: 0, level: 0, sunk: 0.5 };
  const cast = caster(solid, depth, inward, half, hit);
  const lights = lightsOf(axes, half);
  const colors = Array.from({ length: depth + 1 }, (_, level) =>
    level > 0 && palette ? palette[(level - 1) % palette.length] : color,
  );
  const bytes = [background, ...colors].every(isOpaque) ? 3 : 4;

  function drawRow(y: number, row: Uint8Array): void {
    for (let x = 0; x < width; x++) {
      let [red, green, blue, alpha] = [0, 0, 0, 0];
      for (let i = 0; i < SAMPLES.length; i += 2) {
        const [u, v] = [x + SAMPLES[i], y + SAMPLES[i + 1]];
        const isHit = cast(
          x0 + u * across[0] + v * down[0],
          y0 + u * across[1] + v * down[1],
          z0 + u * across[2] + v * down[2],
        );
        const seen = isHit ? colors[hit.level] : background;
        const weight = seen[3] * (isHit ? lights[hit.axis] / (1 + GLOOM * hit.sunk) : 1);
        red += seen[0] * weight;
        green += seen[1] * weight;
        blue += seen[2] * weight;
        alpha += seen[3];
      }
      row[x * bytes] = red / (alpha || 1) + 0.5;
      row[x * bytes + 1] = green / (alpha || 1) + 0.5;
      row[x * bytes + 2] = blue / (alpha || 1) + 0.5;
      if (bytes === 4) row[x * 4 + 3] = alpha / 4 + 0.5;
    }
  }
  return {
    width,
    height,
    wayOut,
    bits: 8 * bytes,
    rowKey: (y) => y,
    *draw(y, row) {
      drawRow(y, row);
      yield;
    },
  };
}
