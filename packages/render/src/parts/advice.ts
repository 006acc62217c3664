// Whether a part will hold together.
import { words } from '@carpet/core/internal';
import { forEachShared } from '../bits/runs.js';
import { linesOf } from '../geometry/lines.js';
import { advise, type Batch, PAUSE } from '../job/job.js';
import { cellsOf } from '../scene/frame.js';
import { createScene, hasLevels, isWholeOf, type Scene } from '../scene/scene.js';
import { plateOf } from './body.js';
import { inspect } from './inspect.js';
import { type Part, wayToCells } from './part.js';

/** Two lines of a common nozzle, and about the least that survives a laser. */
const THINNEST_MM = 0.8;

/** A line of advice for each way in which a part will fail, and none for a sound one. */
export function* adviseOn({ scene, cell, body }: Part): Generator<Batch> {
  const work = inspect(body ?? plateOf(cellsOf(scene)));
  let step = work.next();
  for (; !step.done; step = work.next()) yield PAUSE;
  const { pieces, isPinched } = step.value;

  if (pieces === 0) yield advise(words`there is nothing to cut here. ${wayToCells(scene)}.`);
  if (pieces > 1) {
    const isSponge = body !== undefined && body.slices > 1;
    const wayOut =
      isSponge || scene.invert
        ? []
        : words`, or try its holes as the part, with {invert} and {border} 1`;
    yield advise(
      words`this part falls into ${pieces} loose pieces. Choose a pattern whose cells join by their sides${wayOut}.`,
    );
  }
  if (body && isPinched) {
    yield advise(
      words`some cells meet only along an edge, which some slicers join and others do not. Check the slices, or choose a pattern whose cells join by their sides.`,
    );
  }
  const wall = cell !== undefined && cell < THINNEST_MM ? cell * thinnestWall(scene) : Infinity;
  if (cell === undefined || isThick(wall)) return;
  const width = cell * Number(scene.width);
  const depth = deepestSound(scene, width);
  const shallower = depth ? words`{depth} ${depth} or less, or ` : [];
  const needed = Math.ceil((width * THINNEST_MM) / wall - 1e-9);
  yield advise(
    words`its thinnest walls are ${Number(wall.toPrecision(2))} mm, and under ${THINNEST_MM} mm they may break. Use ${shallower}{width} ${needed}mm or more.`,
  );
}

const isThick = (wall: number): boolean => wall >= THINNEST_MM - 1e-9;

/** The shortest run of filled cells, across or down. */
function thinnestWall(scene: Scene): number {
  const raster = cellsOf(scene);
  const tops = new Int32Array(raster.width);
  let thinnest = Infinity;
  for (const { y, above, below } of linesOf(raster)) {
    for (let i = 0; i < below.length; i += 2)
      thinnest = Math.min(thinnest, below[i + 1] - below[i]);
    forEachShared(below, above, false, (from, to) => tops.fill(y, from, to));
    forEachShared(above, below, false, (from, to) => {
      for (let x = from; x < to; x++) thinnest = Math.min(thinnest, y - tops[x]);
    });
    if (thinnest === 1) break;
  }
  return thinnest;
}

/** For a whole carpet, the deepest depth whose walls would do at this width. */
function deepestSound(scene: Scene, width: number): number | undefined {
  const { source } = scene;
  if (!hasLevels(source) || !isWholeOf(scene)) return undefined;
  const { invert, border, margin } = scene;
  for (let depth = source.depth - 1; depth > 0; depth--) {
    const shallow = createScene(source.atDepth(depth), { invert, border, margin });
    if (isThick((width / Number(shallow.width)) * thinnestWall(shallow))) return depth;
  }
  return undefined;
}
