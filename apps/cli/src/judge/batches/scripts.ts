// A program of its own, which runs a batch of JavaScript candidates.
import fs from 'node:fs';
import { createRequire } from 'node:module';
import { attemptScript } from '@carpet/exercise';

async function main(): Promise<void> {
  const [list, original, ...numbers] = process.argv.slice(2);
  const sources: string[] = JSON.parse(fs.readFileSync(list, 'utf8'));
  const [fuel, bytes, ...indexes] = numbers.map(Number);
  const input = fs.readFileSync(0, 'utf8');
  for (const index of indexes) {
    const { output, steps } = await attemptScript(
      sources[index],
      input,
      { fuel, bytes },
      createRequire(original),
    );
    fs.writeSync(1, `${output ?? ''}\x1e${index} ${Number(output !== undefined)} ${steps}\x1f`);
  }
}

// A candidate's own failure shows in its output.
process.on('unhandledRejection', () => {});
main();
