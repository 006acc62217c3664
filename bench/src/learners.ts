// The benchmark's groups on the learner's side: a class, and the largest picture of the course.
import fs from 'node:fs';
import { fileURLToPath } from 'node:url';
import { programsIn } from './fixes.js';
import type { Contestant, Group } from './jobs.js';

export const BIN = fileURLToPath(new URL('../../apps/cli/bin/carpet.cjs', import.meta.url));
export const PUPILS = 30;

/** A command that writes these files. */
const laying = (files: Record<string, string>): string[] => [
  process.execPath,
  '-e',
  `for (const [path, text] of Object.entries(${JSON.stringify(files)})) {
    fs.mkdirSync(require('path').dirname(path), { recursive: true });
    fs.writeFileSync(path, text);
  }`,
];

function judging(args: string, files: Record<string, string>, ending: string): Contestant {
  return {
    name: `\`carpet judge ${args}\``,
    command: [process.execPath, BIN, 'judge', '--lang', 'en', ...args.split(' ')],
    setup: laying(files),
    async verify(file) {
      if (!fs.readFileSync(file, 'utf8').includes(ending)) throw new Error(`no "${ending}"`);
    },
  };
}

/** Right programs in Python, in the styles of ../learners. */
export function classFiles(): Record<string, string> {
  const styles = programsIn('python.txt').slice(0, 2);
  return Object.fromEntries(
    Array.from({ length: PUPILS }, (_, pupil) => [
      `class/pupil${pupil}/stars.py`,
      `${styles[pupil % styles.length].lines.join('\n')}\n`,
    ]),
  );
}

export function aClass(): Group {
  const tally = `${PUPILS} of ${PUPILS}`;
  const free = judging('--unconfined class', classFiles(), tally);
  const confined: Contestant = { ...judging('class', classFiles(), tally), within: [[1.1, free]] };
  return { name: `a class of ${PUPILS}`, rounds: 3, contestants: [confined, free] };
}

/** GNU time gives the largest process, and this program, which holds one line at a time, is small. */
export function largestPicture(): Group {
  const text = `def row(n, y):
    if n == 3: return ['  *  ', ' * * ', '*****'][y]
    part = row(n // 2, y % (n // 2))
    return part.center(2 * n - 1) if y < n // 2 else part + ' ' + part
n = int(input())
for y in range(n): print(row(n, y))`;
  const judged = judging('--task gasket --sizes 3072 gasket.py', { 'gasket.py': text }, 'is right');
  return { name: 'the gasket of 3072', rounds: 3, contestants: [{ ...judged, megabytes: 150 }] };
}
