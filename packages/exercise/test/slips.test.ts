import { Carpet } from '@carpet/core';
import { expect, test } from 'vitest';
import { draw, STANDARD, standard, stars } from '../../../tests/support/oracle';
import { compare } from '../src/answer/compare';
import { createPicture } from '../src/answer/picture';
import { diagnose } from '../src/causes/diagnose';
import { mutantsOf, outputOf, SOLUTIONS } from './mutants';

const SIZE = 27;
const RIGHT = stars(standard(SIZE));

const trimmed = (text) => text.replace(/ +$/gm, '').trimEnd();
const ofLevels = (levels) =>
  stars(
    draw(SIZE, SIZE, (x, y) =>
      [9, 3, 1].every(
        (side, k) => levels[k][Math.floor(y / side) % 3][Math.floor(x / side) % 3] === '#',
      ),
    ),
  );

/** For each kind of cause, whether its words are true of an output. */
const CLAIMS = {
  empty: (output) => output.replaceAll('\n', '') === '',
  'blank-page': (output) => output.trim() === '',
  trailing: (output) => new RegExp(`^.{${SIZE}} +$`, 'm').test(output),
  trimmed: (output) => trimmed(output) === trimmed(RIGHT),
  blank: (output) => output[0] === '\n' || /^ +\n/.test(output),
  short: (output) => RIGHT.startsWith(output),
  extra: (output) => output.startsWith(RIGHT),
  collapsed: (output) => output === RIGHT.replace(/ +/g, ' '),
  prompt: (output, { text }) => output.startsWith(/"(.*?)"/.exec(text)[1]),
  dropped: (output) => output === RIGHT.replaceAll(' ', ''),
  size: (output, { text }) => output === stars(standard(Number(/size (\d+)/.exec(text)[1]))),
  characters(output, { text }) {
    const [, filled, empty] = /"(.*?)" for filled and "(.*?)" for empty/.exec(text);
    return output === RIGHT.replace(/./g, (cell) => (cell === '*' ? filled : empty));
  },
  levels: (output, { text }) =>
    output ===
    ofLevels(
      [1, 2, 3].map((k) => (text.includes(`level ${k} (`) ? Array(3).fill('###') : STANDARD)),
    ),
  pattern: (output, { patterns }) =>
    trimmed(output) === trimmed(ofLevels(Array(3).fill(patterns.yours))),
  mixed: (output, { patterns }) =>
    trimmed(output) ===
    trimmed(ofLevels([1, 2, 3].map((k) => patterns[`your level ${k}`] ?? STANDARD))),
  // A slip alone is true only if it is in a part of the program whose change gave this output.
  slip: (_, { slips }, parts) => slips.some((slip) => parts.some((part) => PARTS[part].test(slip))),
};

const PARTS = {
  blocks: /blocks|test for the hole|block \d|recursion/,
  place: /offset|in the call|loop counter|index|side of a block/,
  digits: /test for the hole|skipped|division|remainder|\/|digit|scales|side of a block/,
  hole: /blanking/,
  print: /printing/,
  bands: /gap|band|smallest picture|printing/,
};

test.for(Object.keys(SOLUTIONS))('the solution by %s is right', (style) => {
  expect(outputOf(SOLUTIONS[style], SIZE)).toBe(RIGHT);
});

test('nine in ten wrong outputs get a true cause, and none a false one', { tags: 'sweep' }, () => {
  const outputs = new Map();
  for (const mutant of Object.values(SOLUTIONS).flatMap((source) => [...mutantsOf(source)])) {
    const output = outputOf(mutant.source, SIZE);
    if (output !== undefined) outputs.set(output, [...(outputs.get(output) ?? []), mutant]);
  }
  const picture = createPicture(Carpet.ofSize(SIZE));
  const [named, unnamed, untrue] = [[], [], []];
  for (const [output, mutants] of outputs) {
    const difference = compare([Buffer.from(output)], picture);
    if (!difference) continue;
    const all = diagnose(difference.answer, picture);
    const causes = all.filter(({ kind }) => kind !== 'more');
    const parts = mutants.map(({ part }) => part);
    const wrong = causes.filter((cause) => !CLAIMS[cause.kind]?.(output, cause, parts));
    if (wrong.length > 0) untrue.push(`${mutants[0].change}: ${JSON.stringify(wrong)}`);
    (causes.length > 0 && causes.length === all.length ? named : unnamed).push(mutants[0].change);
  }
  console.log(`${named.length} of ${named.length + unnamed.length} wrong outputs get a cause`);
  expect(untrue).toEqual([]);
  expect(named.length).toBeGreaterThan(100);
  expect(named.length / (named.length + unnamed.length)).toBeGreaterThanOrEqual(0.9);
});
