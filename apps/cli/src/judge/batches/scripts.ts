// A program of its own, which runs a batch of JavaScript candidates.
import fs from 'node:fs';
import { attemptScript } from '@carpet/exercise';

async function main(): Promise<void> {
  const sources: string[] = JSON.parse(fs.readFileSync('sources.json', 'utf8'));
  const [fuel, bytes, ...indexes] = process.argv.slice(2).map(Number);
  const input = fs.readFileSync(0, 'utf8');
  for (const index of indexes) {
    const { output, steps } = await attemptScript(sources[index], { input, fuel, bytes });
    fs.writeSync(1, `${output ?? ''}\x1e${index} ${Number(output !== undefined)} ${steps}\x1f`);
  }
}

// A candidate's own failure shows in its output.
process.on('unhandledRejection', () => {});
main();
