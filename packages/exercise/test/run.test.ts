import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { withArraysThrough } from '../src/run/arrays';
import { attemptScript } from '../src/run/attempt';
import { fuelled } from '../src/run/fuel';
import { outcomeOf } from './runtime';

const attempt = async (text, fuel = 1000) =>
  attemptScript(await fuelled(text), '3\n', { fuel, bytes: 99 });

/** Each prints 3 if `END` is 3, and never ends if it is Infinity. */
const LOOPS = [
  'do i++; while (i < END);',
  'do { i++ } while (i < END)',
  'do if (i < END) i++; else break; while (true);',
  'while (i < END) i++',
  'while (++i < END);',
  'for (; i < END; ) for (const k of [0]) i++;',
  'a: for (;;) { if (++i < END) continue a; break; }',
  'for (const k of { *[Symbol.iterator]() { while (i < END) yield i++; } });',
];

test.for(LOOPS)('fuel ends an endless %j, and spares one that ends', async (loop) => {
  const program = (end) => `let i = 0; // while (x)\n${loop.replace('END', end)}\nconsole.log(i)`;
  expect((await attempt(program(3))).output).toBe('3\n');
  expect(await attempt(program('Infinity'))).toEqual({ output: undefined, steps: 1001 });
});

test.for(["console.log('*'.repeat(100))", 'process.exit(1)', 'nope()', ')('])(
  'the candidate %j has no output',
  async (text) => expect((await attempt(text)).output).toBeUndefined(),
);

const READLINE = "const rl = require('readline').createInterface({ input: process.stdin });";

test.for([
  "console.log(+require('fs').readFileSync(0), 'a', [1, 'b'])",
  `${READLINE} rl.on('line', (l) => console.log(l)).on('close', () => console.log('end'))`,
  `${READLINE} (async () => { for await (const line of rl) console.log(line); })()`,
  "let s = ''; process.stdin.on('data', (d) => { s += d; }).on('end', () => console.log(s))",
  "process.stdout.write('a'); process.exit(3); console.log('b')",
  "console.error('a'); process.exitCode = 2",
])('%j does what it does in Node', async (text) => {
  const node = spawnSync(process.execPath, ['-e', `{${text}}`], { input: '9\n', encoding: 'utf8' });
  const { output, status } = await outcomeOf(text, 9);
  expect([`${output}`, status]).toEqual([node.stdout, node.status]);
});

test.for([
  ['return[]', 1],
  ['return [1, , 2]', 0],
  ["return [...[...'ab'], []]", 3],
  ["let a, b; [a, ...b] = 'xyz'; [] = b; return b", 0],
  ['let x = 1, y\nx++\n[...[x]].map((v) => { y = v })\nreturn y', 1],
  ['return new [].constructor(2)', 1],
  ["return '[]' + `[]` + /[]/ // []", 0],
  ['return ((a = []) => a)()', 1],
])('%j gives the same when its %i open arrays are counted', ([text, count]) => {
  const seen = [];
  const see = (list) => seen.push(list) && list;
  expect(Function('see', withArraysThrough(text, 'see'))(see)).toEqual(Function(text)());
  expect(seen).toHaveLength(count);
});
