import * as core from '@carpet/core';
import * as classic from '@carpet/core/classic';
import * as notation from '@carpet/core/notation';
import * as render from '@carpet/render';
import { expect } from 'vitest';
import { test } from '../support/folder';
import { refusal } from '../support/refusal';

const { Carpet, CarpetError, Grid, generate } = core;
const [carpet, grid] = [new Carpet(1), generate(3)];
const JUNK = [
  undefined,
  null,
  3,
  3n,
  -0.5,
  'vicsek',
  Symbol('x'),
  [],
  [null],
  {},
  Object.create(null),
  carpet,
  grid,
];

const methodsOf = (object, holder = Object.getPrototypeOf(object)) =>
  Object.getOwnPropertyNames(holder)
    .filter((name) => name !== 'constructor' && typeof object[name] === 'function')
    .map((name) => [name, (...args) => object[name](...args)]);

const FUNCTIONS = [
  ...Object.entries({ ...core, ...classic, ...notation, ...render })
    .filter(([name, value]) => typeof value === 'function' && name !== 'CarpetError')
    .map(([name, value]) => [name, /^[A-Z]/.test(name) ? (...args) => new value(...args) : value]),
  ...[
    methodsOf(carpet),
    methodsOf(new core.RandomCarpet(carpet, { keep: 1 })),
    methodsOf(grid),
    methodsOf(Carpet, Carpet),
    methodsOf(Grid, Grid),
  ].flat(),
];

test.for(FUNCTIONS)(
  '%s throws nothing but a CarpetError, whatever it is given',
  async ([name, call]) => {
    for (const first of JUNK) {
      // A number is a descriptor to `save`, and these are the test's own.
      for (const second of JUNK.filter((value) => name !== 'save' || value !== 3)) {
        try {
          await call(first, second);
        } catch (error) {
          if (!(error instanceof CarpetError)) throw error;
          expect(error.message).not.toContain('[object');
        }
      }
    }
  },
);

test.for([
  [() => generate(3, { patern: ['##'] }), 'Did you mean pattern?'],
  [() => generate(3, { Pattern: ['##'] }), 'Did you mean pattern?'],
  [() => render.saveAll(carpet, [{ path: 'a.png', fromat: 'svg' }]), 'Did you mean format?'],
  [() => render.toPng(carpet, 4), 'the options are 4'],
  [() => render.toPng(carpet, { format: 'svg' }), 'use encode'],
  [() => render.toPng(carpet, { signal: 0 }), 'an AbortSignal'],
  [() => render.save(carpet, 'a.png', { onProgress: '' }), 'a function'],
])('%s is a bad option', ([call, words]) =>
  expect(async () => call()).rejects.toEqual(refusal('BAD_OPTION', words)),
);

test('harmless extras still work', async ({ folder }) => {
  expect(generate(3, { name: 'small', parent: null })).toEqual(grid);
  const quiet = { signal: null, onProgress: false, onAdvice: undefined };
  await render.saveAll(carpet, [{ path: `${folder}/a.png`, label: 'first' }], quiet);
  const png = await render.toPng(carpet, { format: 'png' });
  expect(await Promise.all([carpet, carpet].map(render.toPng))).toEqual([png, png]);
});

test('a wrong kind of argument is answered with the call to use', () => {
  expect(() => new Carpet(3, 'vicsek')).toThrow('Write new Carpet(3, patterns.vicsek).');
  expect(() => core.measure(new core.RandomCarpet(carpet, { keep: 1 }))).toThrow('survey(random)');
});

test('an error carries its facts as data', () => {
  const details = (act) => {
    try {
      act();
    } catch (error) {
      return error.details;
    }
  };
  expect(details(() => generate(100))).toMatchObject({ given: 100, nearest: [81n, 243n] });
  expect(details(() => core.parsePattern('##\n#?'))).toMatchObject({ line: 2, column: 2 });
  const { option, given, words } = details(() => render.toAscii(carpet, { scale: 0 }));
  expect([option, given, words.filter((part) => part.option)]).toEqual(['scale', 0, [{ option }]]);
});

test('a carpet may be copied into a grid, and one from release 0.1.0 still draws', () => {
  expect(Grid.from(carpet)).toEqual(grid);
  const { depth, pattern, width, height } = carpet;
  expect(render.toAscii({ depth, pattern, width, height, trace() {} })).toBe('***\n* *\n***\n');
});
