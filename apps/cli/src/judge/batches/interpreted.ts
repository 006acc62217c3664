import fs from 'node:fs';
import { join } from 'node:path';
import { PYTHON } from '@carpet/exercise';
import type { Batcher, Original } from './batch.js';

const PYTHON_MAIN = `
import json
sources, given, out = json.load(open('sources.json', encoding='utf-8')), sys.stdin.read(), sys.stdout.buffer
fuel, most, *indexes = map(int, sys.argv[1:])
for index in indexes:
    output, steps = attempt(sources[index], given, fuel, most)
    out.write(f"{output or ''}\\x1e{index} {int(output is not None)} {steps}\\x1f".encode())
    out.flush()
`;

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
