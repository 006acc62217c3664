// A ray steps over the largest empty block at each point, so its cost hardly grows with the depth.
import type { Solid } from '@carpet/core';
import { holesOf, sidesOf } from '@carpet/core/internal';

/** What the last ray met. */
export interface Hit {
  /** The axis of the face, or 3 for the cut of a half. */
  axis: number;
  /** The level whose hole exposes the face; 0 for the outside. */
  level: number;
  /** How far the ray ran in holes, each measured by its own size. */
  sunk: number;
}

/** Casts parallel rays at a solid's first levels. Points and the direction are in cells of that depth. */
export function caster(
  solid: Solid,
  depth: number,
  direction: number[],
  isHalf: boolean,
  hit: Hit,
): (x: number, y: number, z: number) => boolean {
  const holeAt = holesOf(solid, depth);
  // No ray is quite parallel to a face, so that none divides by zero.
  const [dx, dy, dz] = direction.map((step) => (Math.abs(step) < 1e-9 ? 1e-9 : step));
  const [perX, perY, perZ] = [1 / dx, 1 / dy, 1 / dz];
  const [farX, farY, farZ] = [dx, dy, dz].map((step) => Number(step > 0));
  const [xs, ys, zs] = sidesOf(solid.pattern).map((side) =>
    Int32Array.from({ length: depth + 1 }, (_, level) => side ** (depth - level)),
  );
  const [width, height, layers] = [xs[0], ys[0], zs[0]];
  const perSize = Float64Array.from(xs, (x, level) =>
    Math.hypot(dx / x, dy / ys[level], dz / zs[level]),
  );
  const rise = dx + dy + dz || 1e-9;
  const within = (at: number, first: number, size: number): number =>
    Math.max(first, Math.min(first + size - 1, at | 0));

  return (ox, oy, oz) => {
    const [inX, inY, inZ] = [
      ((1 - farX) * width - ox) * perX,
      ((1 - farY) * height - oy) * perY,
      ((1 - farZ) * layers - oz) * perZ,
    ];
    const cut = isHalf ? (1.5 * width - ox - oy - oz) / rise : Infinity * rise;
    let time = Math.max(inX, inY, inZ, rise < 0 ? cut : -Infinity);
    const end = Math.min(
      (farX * width - ox) * perX,
      (farY * height - oy) * perY,
      (farZ * layers - oz) * perZ,
      rise > 0 ? cut : Infinity,
    );
    if (time >= end) return false;
    let axis = time === inX ? 0 : time === inY ? 1 : time === inZ ? 2 : 3;
    let x = within(ox + time * dx, 0, width);
    let y = within(oy + time * dy, 0, height);
    let z = within(oz + time * dz, 0, layers);
    for (let exposing = 0, sunk = 0; ; ) {
      const level = holeAt(x, y, z);
      if (level === 0) {
        hit.axis = axis;
        hit.level = exposing;
        hit.sunk = sunk;
        return true;
      }
      x -= x % xs[level];
      y -= y % ys[level];
      z -= z % zs[level];
      const outX = (x + farX * xs[level] - ox) * perX;
      const outY = (y + farY * ys[level] - oy) * perY;
      const outZ = (z + farZ * zs[level] - oz) * perZ;
      const out = Math.min(outX, outY, outZ);
      if (out >= end) return false;
      axis = out === outX ? 0 : out === outY ? 1 : 2;
      x = axis === 0 ? x + (farX ? xs[level] : -1) : within(ox + out * dx, x, xs[level]);
      y = axis === 1 ? y + (farY ? ys[level] : -1) : within(oy + out * dy, y, ys[level]);
      z = axis === 2 ? z + (farZ ? zs[level] : -1) : within(oz + out * dz, z, zs[level]);
      sunk += (out - time) * perSize[level];
      time = out;
      exposing = level;
    }
  };
}
