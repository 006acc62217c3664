import fs from 'node:fs';
import { join } from 'node:path';
import { fuelled, PYTHON } from '@carpet/exercise';
import type { SourceFile } from '../solution.js';
import type { Batcher } from './batch.js';
import PYTHON_MAIN from './batch.py?raw';

const SIZE = 400;

export const python = ({ tool }: SourceFile): Batcher => ({
  size: SIZE,
  async build(sources, { folder }) {
    fs.writeFileSync(join(folder, 'sources.json'), JSON.stringify(sources));
    fs.writeFileSync(join(folder, 'batch.py'), PYTHON + PYTHON_MAIN);
    return [{ words: [tool, 'batch.py'] }, [...sources.keys()]];
  },
});

export const script = ({ tool }: SourceFile): Batcher => ({
  size: SIZE,
  async build(sources, { folder }) {
    const all = await Promise.all(sources.map(fuelled));
    fs.writeFileSync(join(folder, 'sources.json'), JSON.stringify(all));
    return [{ words: [tool, join(import.meta.dirname, 'scripts.cjs')] }, [...sources.keys()]];
  },
});
