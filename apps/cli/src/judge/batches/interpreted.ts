import fs from 'node:fs';
import { join } from 'node:path';
import { PYTHON } from '@carpet/exercise';
import PYTHON_MAIN from './batch.py?raw';
import type { Batcher, Original } from './batch.js';



export function interpreted({ language, tool }: Original): Batcher {
  return {
    size: 400,
    async build(sources, { folder }) {
      fs.writeFileSync(join(folder, 'sources.json'), JSON.stringify(sources));
      fs.writeFileSync(join(folder, 'batch.py'), PYTHON + PYTHON_MAIN);
      const script = language === 'Python' ? 'batch.py' : join(import.meta.dirname, 'scripts.cjs');
      return [{ words: [tool, script] }, [...sources.keys()]];
    },
  };
}
