// Other people's programs, which .ci/run installs.
import fs from 'node:fs';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import { draw } from '../support/oracle';
import { ROOT, sh } from '../support/repository';

const PRELUDE = `carpet() { node "${ROOT}apps/cli/bin/carpet.cjs" "$@"; }\n`;

/** A script in which `carpet` is the command. */
export const run = (cwd, script) => sh(PRELUDE + script, { cwd });

/** Debian's Python, which has its packages. */
export const python = (cwd, input) => sh(`"\${PYTHON:-/usr/bin/python3}" -`, { cwd, input });

export const pixelsIn = (...path) => PNG.sync.read(fs.readFileSync(join(...path)));

/** The dark pixels of a PNG file. */
export function cellsIn(...path) {
  const { width, height, data } = pixelsIn(...path);
  return draw(width, height, (x, y) => data[(y * width + x) * 4] < 128);
}
