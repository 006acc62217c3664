import { fileURLToPath } from 'node:url';
import { hasBytes, isPng, isShrunk, isText, type Shape, type Verify } from './verify.js';

/** A whole process. It writes to stdout, or to the file `OUT` if that is among its arguments. */
export interface Contestant {
  name: string;
  command: string[];
  stdin?: string;
  verify: Verify;
  /** Run once beforehand. If it fails, the contestant is skipped. */
  setup?: string[];
  /** Its time is at most so many times that of another contestant in the group. */
  within?: [times: number, of: Contestant][];
  megabytes?: number;
  /** The most bytes, or the contestant whose file it must not exceed. */
  bytes?: number | Contestant;
}

export interface Group {
  name: string;
  rounds: number;
  contestants: Contestant[];
}

export const OUT = 'out.png';

const file = (path: string): string => fileURLToPath(new URL(path, import.meta.url));
const node = (script: string, args = ''): string[] => [
  process.execPath,
  file(script),
  ...args.split(' ').filter(Boolean),
];

function carpet(args: string, verify: Verify, rest: Partial<Contestant> = {}): Contestant {
  const command = node('../../apps/cli/bin/carpet.cjs', args);
  return { name: `\`carpet ${args.replace(` ${OUT}`, '')}\``, command, verify, ...rest };
}

/** The same job, from the tarball that a user would install. */
function installed(job: Contestant, within: Contestant['within']): Contestant {
  const [node, , ...args] = job.command;
  const command = [node, 'installed/package/bin/carpet.cjs', ...args];
  const setup = [process.execPath, file('install.js'), 'installed'];
  return { ...job, name: `${job.name}, installed`, command, setup, within };
}

const png = (args: string, shape: Shape, rest: Partial<Contestant>): Contestant =>
  carpet(`render ${args} --png ${OUT}`, isPng(shape), rest);

const solution = (name: string, size: number, command: string[], setup?: string[]): Contestant => ({
  name,
  command,
  setup,
  stdin: `${size}\n`,
  verify: isText({ size }),
});

const inC = (size: number): Contestant =>
  solution(
    'C with memcpy',
    size,
    ['./memcpy'],
    ['cc', '-O2', '-o', 'memcpy', file('../src/peers/memcpy.c')],
  );

const withSharp = (size: number): Contestant => ({
  name: `sharp script, ${size}`,
  command: node('peers/sharp.cjs', `${size} ${OUT}`),
  verify: isPng({ size }),
});

const withPillow = (size: number): Contestant => ({
  name: `numpy and Pillow, ${size}`,
  setup: [process.env.PYTHON ?? 'python3', '-c', 'import numpy, PIL'],
  command: [process.env.PYTHON ?? 'python3', file('../src/peers/with_pillow.py'), `${size}`, OUT],
  verify: isPng({ size }),
});

function solve(): Group {
  const perCell = solution('per-cell JavaScript', 2187, node('peers/per-cell.cjs'));
  const tripling = solution('string tripling in JavaScript', 2187, node('peers/tripling.cjs'));
  const ours = (args: string, within?: Contestant['within']): Contestant =>
    carpet(args, isText({ size: 2187 }), { stdin: '2187\n', within });
  const methods = ['fill', 'top-down', 'bottom-up', 'ranges'].map((name) =>
    ours(`solve --method ${name}`),
  );
  const bare = {
    name: 'Node doing nothing',
    command: node('peers/nothing.cjs'),
    verify: hasBytes(0),
  };
  const fast = ours('solve', [
    [0.1, perCell],
    [1.2, tripling],
  ]);
  return {
    name: 'solve 2187',
    rounds: 31,
    contestants: [
      fast,
      installed(fast, [[1.5, tripling]]),
      ...methods,
      perCell,
      tripling,
      inC(2187),
      bare,
    ],
  };
}

function smallPng(): Group {
  const peer = withSharp(729);
  const ours = png('729', { size: 729 }, { within: [[1.2, peer]], bytes: 2600 });
  return {
    name: 'small PNG',
    rounds: 31,
    contestants: [ours, installed(ours, [[1.25, peer]]), peer, withPillow(729)],
  };
}

function deepWindow(): Group {
  const whole = carpet('render 2187', isText({ size: 2187 }));
  const shape = { size: 1000, corner: 3n ** 999n - 500n };
  const deep = carpet('render -d 1000 --window 3^999-500,3^999-500,1000,1000', isText(shape), {
    within: [[2, whole]],
    megabytes: 100,
  });
  return { name: 'deep window', rounds: 31, contestants: [deep, whole] };
}

function exactWidth(): Group {
  const command = node('peers/sharp.cjs', `6561 ${OUT} 2000`);
  const peer = { name: 'sharp shrinking 6561', command, verify: isShrunk(8, 2000) };
  const ours = [12, 20, 1000].map((depth) =>
    carpet(`render -d ${depth} --width 2000 --png ${OUT}`, isShrunk(depth, 2000), {
      within: [[2, peer]],
    }),
  );
  return { name: 'exact width', rounds: 9, contestants: [...ours, peer] };
}

function largeText(): Group {
  const bytes = 19683 * 19684;
  const dd = {
    name: '`dd` of as many bytes',
    setup: ['dd', 'if=/dev/zero', 'of=/dev/null', 'count=1'],
    command: ['dd', 'if=/dev/zero', `of=${OUT}`, `bs=${bytes / 729}`, 'count=729'],
    verify: hasBytes(bytes),
  };
  const c = inC(19683);
  const ours = carpet(`render 19683 -f ascii -o ${OUT}`, isText({ size: 19683 }), {
    within: [
      [1, c],
      [2, dd],
    ],
    megabytes: 100,
  });
  const tripling = solution('string tripling in JavaScript', 19683, node('peers/tripling.cjs'));
  return { name: 'large text', rounds: 9, contestants: [ours, c, dd, tripling] };
}

function largePng(): Group {
  const peer = withSharp(19683);
  const plain = png(
    '19683',
    { size: 19683 },
    { within: [[1 / 8, peer]], megabytes: 100, bytes: peer },
  );
  const larger = png(
    '59049',
    { size: 59049 },
    { within: [[1, peer]], megabytes: 128, bytes: 6.5e6 },
  );
  const contestants = [
    plain,
    png(
      '19683 --margin 1 --scale 2',
      { size: 19683, margin: 1, scale: 2 },
      { within: [[4, plain]], megabytes: 128 },
    ),
    larger,
    png('177147', { size: 177147 }, { within: [[10, larger]], megabytes: 192 }),
    png('15625 -p 5:3', { size: 15625, base: 5, holeColumns: [1, 2, 3] }, { megabytes: 128 }),
    png('32768 -p triangle', { size: 32768, base: 2, holeRows: [0] }, { megabytes: 128 }),
    peer,
    withPillow(19683),
  ];
  return { name: 'large PNG', rounds: 7, contestants };
}

export const groups = [solve(), smallPng(), deepWindow(), exactWidth(), largeText(), largePng()];
