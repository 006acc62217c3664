import { expect } from 'vitest';
import { test } from '../support/folder';
import { cells, draw, STANDARD } from '../support/oracle';
import { randomHoleLevel } from '../support/random';
import { read } from '../support/repository';
import { spongeCells } from '../support/solid';
import { python, run } from './programs';

const LOPSIDED = ['###', '#.#', '##.'];

test.for([
  ['-d 3 -p 110/011 --margin 1', cells(['##.', '.##'], 3, { margin: 1 })],
  [
    '81 --keep 0.9 --shuffle --seed 2',
    draw(
      81,
      81,
      (x, y) => !randomHoleLevel(STANDARD, 4, { keep: 0.9, shuffle: true, seed: 2 }, x, y),
    ),
  ],
])('numpy loads %s, with True for filled', ([args, rows], { folder }) => {
  run(folder, `carpet render ${args} -o a.npy`);
  const script =
    "import numpy as np; a = np.load('a.npy'); print(a.dtype, *(''.join(row) for row in np.where(a, '#', '.')))";
  expect(python(folder, script)).toBe(`bool ${rows.join(' ')}\n`);
});

test('a sponge is indexed by z, y and x', ({ folder }) => {
  run(folder, `carpet render 9 -p '${LOPSIDED.with(0, '#.#').join('/')}' --sponge -o a.npy`);
  const script =
    "import numpy as np; print(*(f'{x},{y},{z}' for z, y, x in np.argwhere(np.load('a.npy'))))";
  expect(python(folder, script).trim().split(' ')).toEqual(
    spongeCells(cells(LOPSIDED.with(0, '#.#'), 2)),
  );
});

test.for([
  '729 --keep 0.9',
  '729 -p 111/111/111 --keep 0.97 --seed 4',
  '-d 6 --then vicsek --shuffle',
])('the survey of %s agrees with scipy', (args, { folder }) => {
  const { survey } = JSON.parse(
    run(folder, `carpet render ${args} -o a.npy; carpet info ${args} --json`),
  );
  const found = python(
    folder,
    `import json, numpy as np
from scipy.ndimage import label
a = np.load('a.npy')
rim = np.pad(a, 1)
pieces, count = label(a)
joins = lambda one, other: bool(set(one) & set(other) - {0})
print(json.dumps({'filled': str(a.sum()), 'perimeter': str(sum(np.diff(rim, axis=i).sum() for i in (0, 1))),
  'pieces': str(count), 'enclosed': str(label(~rim)[1] - 1),
  'across': joins(pieces[:, 0], pieces[:, -1]), 'down': joins(pieces[0], pieces[-1])}))`,
  );
  expect(Number(survey.filled)).toBeGreaterThan(1000);
  expect(survey).toEqual(JSON.parse(found));
});

test("the manual's numpy lines print what they show", ({ folder }) => {
  const page = read('docs/random.md');
  run(folder, page.match(/^carpet .*percolation\.npy$/m)[0]);
  const [, lines, shown] = /^```python\n([^`]*# (.*)\n)```/m.exec(page);
  expect(python(folder, lines)).toBe(`${shown}\n`);
});
