// How often, and how soon, `judge --find-fix` mends the slips in ../learners.
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { extname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { against, median } from './table.js';

const LEARNERS = fileURLToPath(new URL('../learners', import.meta.url));
const BIN = fileURLToPath(new URL('../../apps/cli/bin/carpet.cjs', import.meta.url));
/** The most seconds for the median search. */
const TARGETS: Record<string, number> = { '.py': 5, '.js': 5, '.c': 20, '.cpp': 20, '.java': 20 };
const COURSE_TARGETS: Record<string, number> = { '.py': 2, '.js': 2 };

interface Judged {
  verdict: string;
  causes: { kind: string }[];
  fix: { line: number; after: string } | null;
}

interface Learner {
  name: string;
  /** The carpet, unless it is this. */
  task?: string;
  lines: string[];
  /** Each is its heading, and then what it makes of its line. */
  changes: string[][];
}

/** Each program starts with `=== NAME TASK`. After it, `--- LINE WHY` is followed by what a slip makes of that line. */
export function programsIn(file: string): Learner[] {
  const programs = fs.readFileSync(join(LEARNERS, file), 'utf8').split(/^=== /m).slice(1);
  return programs.map((program) => {
    const [[head, ...lines], ...changes] = program
      .split(/^--- /m)
      .map((part) => part.trimEnd().split('\n'));
    const [name, task] = head.split(' ');
    return { name, task, lines, changes };
  });
}

function* slips(): Generator<{ name: string; task?: string; why: string; text: string }> {
  for (const { name, task, lines, changes } of fs.readdirSync(LEARNERS).flatMap(programsIn)) {
    for (const [why, ...wrong] of changes) {
      const text = `${lines.toSpliced(Number.parseInt(why, 10) - 1, 1, ...wrong).join('\n')}\n`;
      yield { name, task, why, text };
    }
  }
}

/** Each slip is listed on stderr, so that its causes can be read. */
export function fixTable(folder: string, isOfCourse: boolean): string {
  const results = [...slips()]
    .filter(({ task }) => !!task === isOfCourse)
    .map(({ name, task, why, text }) => {
      fs.writeFileSync(join(folder, name), text);
      const args = [
        BIN,
        'judge',
        '--json',
        '--find-fix',
        ...(task ? ['--task', task] : ['--sizes', '3,9,27,81,243']),
        '--time-limit',
        '1',
        name,
      ];
      const start = performance.now();
      const { stdout } = spawnSync(process.execPath, args, { cwd: folder, encoding: 'utf8' });
      const seconds = (performance.now() - start) / 1000;
      const [{ verdict, causes, fix }]: Judged[] = JSON.parse(stdout);
      const found = fix ? `${fix.line}: ${fix.after.trim().replace(/\n\s*/g, ' ')}` : 'no fix';
      console.error(
        `${name} ${why} | ${verdict} ${causes.map(({ kind }) => kind)} | ${found} | ${seconds.toFixed(1)} s`,
      );
      return { kind: extname(name), seconds, isFixed: !!fix, isHelped: !!fix || causes.length > 0 };
    });
  const targets = isOfCourse ? COURSE_TARGETS : TARGETS;
  const rows = [...Object.keys(targets), 'all'].map((kind) => {
    const some = results.filter((result) => kind === 'all' || result.kind === kind);
    const [fixed, helped] = (['isFixed', 'isHelped'] as const).map(
      (flag) => some.filter((result) => result[flag]).length,
    );
    const seconds = median(some.map((result) => result.seconds));
    return `| ${kind} | ${some.length} | ${fixed} | ${helped} | ${seconds.toFixed(1)}${against(seconds, targets[kind])} |`;
  });
  return [
    `| find a fix, ${isOfCourse ? 'the course' : 'the carpet'} | slips | a fix | a fix or a cause | median seconds |`,
    '| --- | --: | --: | --: | --: |',
    ...rows,
  ].join('\n');
}
