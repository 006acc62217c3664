import fs from 'node:fs';
import { join, resolve } from 'node:path';
import { fuelled, PYTHON } from '@carpet/exercise';
import type { SourceFile } from '../solution.js';
import type { Batcher, Lot } from './batch.js';
import PYTHON_MAIN from './batch.py?raw';

const SIZE = 400;

/** The runner is told where the candidates are, and the original, beside which its imports lie. */
function batchOf(runner: string[], { file }: SourceFile, sources: string[], folder: string): Lot[] {
  const list = join(folder, 'sources.json');
  fs.writeFileSync(list, JSON.stringify(sources));
  return [{ launch: { words: [...runner, list, resolve(file)] }, valid: [...sources.keys()] }];
}

export const python = (source: SourceFile): Batcher => ({
  size: SIZE,
  async build(sources, { folder }) {
    const runner = join(folder, 'batch.py');
    fs.writeFileSync(runner, PYTHON + PYTHON_MAIN);
    return batchOf([source.tool, runner], source, sources, folder);
  },
});

export const script = (source: SourceFile): Batcher => ({
  size: SIZE,
  async build(sources, { folder }) {
    const runner = join(import.meta.dirname, 'scripts.cjs');
    return batchOf([source.tool, runner], source, await Promise.all(sources.map(fuelled)), folder);
  },
});
