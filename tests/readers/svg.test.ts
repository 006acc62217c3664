import { expect } from 'vitest';
import { test } from '../support/folder';
import { cells, STANDARD } from '../support/oracle';
import { cellsIn, python, run } from './programs';

const CASES = [
  ['81', cells(STANDARD, 4)],
  ['-d 4 -p 110/011 --invert --margin 2', cells(['##.', '.##'], 4, { invert: true, margin: 2 })],
  ['81 --color "#000c"', cells(STANDARD, 4)],
];

test.for(CASES)('CairoSVG draws the cells of %s', ([args, expected], { folder }) => {
  run(folder, `carpet render ${args} --svg a.svg`);
  python(folder, "import cairosvg; cairosvg.svg2png(url='a.svg', write_to='a.png')");
  expect(cellsIn(folder, 'a.png')).toEqual(expected);
});

test.for(CASES)('the SVG of %s stays vector in a PDF', ([args], { folder }) => {
  run(folder, `carpet render ${args} --svg a.svg; rsvg-convert -f pdf -o a.pdf a.svg`);
  // Two lines of headings, and no image.
  expect(run(folder, 'pdfimages -list a.pdf').trim().split('\n')).toHaveLength(2);
});

test('what numpy saves and prints is a pattern', ({ folder }) => {
  python(
    folder,
    `import numpy as np
a = np.array([[1, 1, 0], [0, 1, 1]], dtype=float)
np.savetxt('0.txt', a, header='a rule')
np.savetxt('1.txt', a, delimiter=',')
for i, text in enumerate([a, repr(a), a > 0, repr(a.astype('uint8')), a.tolist()]):
    print(text, file=open(f'{i + 2}.txt', 'w'))`,
  );
  const drawn = run(folder, 'for f in *.txt; do carpet render -d 1 --pattern-file $f; done');
  expect(drawn).toBe('** \n **\n'.repeat(7));
});
