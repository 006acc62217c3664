// Pictures whose lines differ in length.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { seeded } from '../../../tests/support/oracle';
import { compare } from '../src/answer/compare';
import { pictureOf } from '../src/answer/picture';
import { report } from '../src/answer/report';
import { diagnose } from '../src/causes/diagnose';
import { en } from '../src/words/en';

const lineOf = (unit) => fc.string({ unit: fc.constantFrom(...unit), maxLength: 12 });
const pictures = fc.array(
  lineOf('** ').map((line) => `${line}*`),
  { minLength: 1, maxLength: 12 },
);
const outputs = fc.array(lineOf('*** #,\0'), { maxLength: 14 });
const textOf = (lines) => lines.map((line) => `${line}\n`).join('');

function judged(right, given) {
  const picture = pictureOf(right.length, (y) => right[y]);
  const difference = compare([Buffer.from(textOf(given))], picture);
  if (difference) report(difference, picture, en);
  return { difference, causes: difference ? diagnose(difference.answer, picture) : [] };
}

test('the count of wrong cells is exact, and nothing throws', () => {
  fc.assert(
    fc.property(pictures, outputs, (right, given) => {
      const wrong = right.flatMap((line, y) =>
        [...line].filter((cell, x) => y >= given.length || cell !== (given[y][x] ?? ' ')),
      );
      expect(judged(right, given).difference?.cells ?? 0).toBe(wrong.length);
    }),
    seeded(1000),
  );
});

test('spaces at the ends of lines do not count', () => {
  fc.assert(
    fc.property(pictures, fc.nat(20), (right, width) => {
      const padded = right.map((line) => line.padEnd(width));
      expect(judged(right, padded).difference).toBeUndefined();
    }),
    seeded(100),
  );
});

/** What each cause claims that the output is. */
const CLAIMS = {
  dropped: (right) => right.map((line) => line.replaceAll(' ', '')),
  double: (right) => right.flatMap((line) => [line, '']),
  characters: (right) => right.map((line) => line.replaceAll('*', '#')),
  blank: (right) => ['', ...right],
};

test.for(Object.keys(CLAIMS))('"%s" is given only if it predicts the whole output', (kind) => {
  const right = ['   *', '  * * *', ' *   * *', '* *  * ***'];
  expect(judged(right, CLAIMS[kind](right)).causes.map((each) => each.kind)).toEqual([kind]);
  fc.assert(
    fc.property(fc.nat(2), fc.nat(12), (y, x) => {
      const claimed = CLAIMS[kind](right);
      const line = claimed[y + Number(kind === 'blank')].padEnd(x + 1);
      const spoilt = `${line.slice(0, x)}${line[x] === ' ' ? '*' : ' '}${line.slice(x + 1)}`;
      const { causes } = judged(right, claimed.with(y + Number(kind === 'blank'), spoilt));
      const kinds = causes.map((each) => each.kind);
      // With a second cause, it may predict all of it again.
      expect(kinds).not.toEqual([kind]);
    }),
    seeded(100),
  );
});

test('one wrong cell of a triangle is counted as one, and has no cause', () => {
  const right = ['    *', '   ***', '  *****', ' *******', '*********'];
  const { difference, causes } = judged(right, right.with(2, '  ** **'));
  expect([difference, causes]).toMatchObject([{ line: 3, column: 5, cells: 1, extra: 0 }, []]);
});
