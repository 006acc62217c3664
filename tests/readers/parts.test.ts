import fs from 'node:fs';
import { join } from 'node:path';
import { Carpet, patterns } from '@carpet/core';
import { toPolygons } from '@carpet/render';
import { expect } from 'vitest';
import { test } from '../support/folder';
import { boundary, cells, countOf, STANDARD } from '../support/oracle';
import { colorsOf, distance } from '../support/picture';
import { pixelsIn, python, run } from './programs';

const LOPSIDED = ['##.', '.##'];

test.for([
  ['3', '4.5 x 4.5', /^$/],
  ['9 -p 101', '27 x 3', /^$/],
  ['3 --width 0.5mm', '3 x 3', /padded to 3 points/],
  ['3 --width 300in', '10800 x 10800', /UserUnit.* 2 times too small/],
])('the PDF of %s has a page that Acrobat opens, of %s', ([args, size, advice], { folder }) => {
  expect(run(folder, `carpet render ${args} -o a.pdf 2>&1`)).toMatch(advice);
  expect(run(folder, 'qpdf --check a.pdf; pdfinfo a.pdf')).toContain(` ${size} pts`);
});

test.for([
  ['81', STANDARD, 4, {}],
  ['243 --palette f00,00f --border 1', STANDARD, 5, { palette: ['#ff0000', '#0000ff'], border: 1 }],
  [
    '-d 4 -p 110/011 --palette f00,00f --margin 2',
    LOPSIDED,
    4,
    { palette: ['#ff0000', '#0000ff'], margin: 2 },
  ],
  [
    '27 --color ff000080 --background 00f --invert',
    STANDARD,
    3,
    { color: '#ff7f7f', background: '#0000ff', invert: true },
  ],
])(
  'the PDF of %s is sound, holds no bitmap, and draws its cells',
  ([args, pattern, depth, look], { folder }) => {
    run(
      folder,
      `carpet render ${args} -o a.pdf; qpdf --check a.pdf; pdftoppm -r 384 -png -singlefile a.pdf a`,
    );
    expect(run(folder, 'pdfimages -list a.pdf').trim().split('\n')).toHaveLength(2);
    const expected = colorsOf(pattern, depth, look);
    // A cell is 4 pixels, and the second is clear of its edges.
    const { width, height, data } = pixelsIn(folder, 'a.png');
    const middles = data.filter(
      (_, i) => (i >> 2) % 4 === 1 && Math.floor(i / 4 / width) % 4 === 1,
    );
    const size = { width: expected[0].length, height: expected.length };
    expect(
      distance(
        { width: width / 4, height: height / 4, data: middles },
        { ...size, data: expected.flat(2) },
      ),
    ).toBeLessThanOrEqual(1);
  },
);

test('a PDF has its size on paper, however many streams it takes', ({ folder }) => {
  run(
    folder,
    'carpet render 729 --canvas A3 --width 250mm --outline -o a.pdf 2>&1; qpdf --check a.pdf',
  );
  expect(run(folder, 'pdfinfo a.pdf')).toMatch(
    /Pages: +1\n(.*\n)*Page size: +841\.89 x 1190\.55 pts/,
  );
});

test.for([
  ['81 --width 162mm', cells(STANDARD, 4)],
  ['16 -p triangle --scale 2', cells(patterns.triangle, 4)],
])(
  'the DXF of %s passes its audit, and is the outline in millimetres',
  ([args, rows], { folder }) => {
    run(folder, `carpet render ${args} -o a.dxf`);
    const found = python(
      folder,
      `import ezdxf, json
from shapely.geometry import Polygon
doc = ezdxf.readfile('a.dxf')
audit = doc.audit()
lines = list(doc.modelspace())
rings = [Polygon(line.get_points('xy')) for line in lines]
print(json.dumps({'faults': len(audit.errors) + len(audit.fixes), 'units': doc.units,
  'sound': all(line.closed for line in lines) and all(ring.is_valid for ring in rings),
  'length': sum(ring.length for ring in rings), 'last': rings[-1].bounds, 'corner': lines[-1].get_points('xy')[0]}))`,
    );
    const side = 2 * rows.length;
    expect(JSON.parse(found)).toEqual({
      faults: 0,
      units: 4,
      sound: true,
      length: 2 * boundary(rows).length,
      last: [0, 0, side, side],
      corner: [0, side],
    });
  },
);

test.for(
  [patterns.carpet, patterns.triangle, patterns.saltire, ['###', '#.#', '##.']].map((pattern) => [
    pattern,
  ]),
)('shapely finds the polygons of %j valid, with the right area', ([pattern], { folder }) => {
  for (const invert of [false, true]) {
    fs.writeFileSync(
      join(folder, 'a.json'),
      JSON.stringify([...toPolygons(new Carpet(4, pattern), { invert })]),
    );
    const found = python(
      folder,
      `import json
from shapely.geometry import Polygon
shapes = [Polygon(rings[0], rings[1:]) for rings in json.load(open('a.json'))]
print(all(shape.is_valid for shape in shapes), int(sum(shape.area for shape in shapes)))`,
    );
    expect(found).toBe(`True ${countOf(cells(pattern, 4, { invert }))}\n`);
  }
});

test.for(['27 --sponge', '27 -p vicsek --invert --border 2 --width 100mm --thickness 4mm'])(
  'admesh repairs nothing in the STL of %s',
  (args, { folder }) => {
    const report = run(folder, `carpet render ${args} -o a.stl; admesh a.stl`);
    const repairs = report.match(
      /^(Total disconnected|Degenerate|Edges fixed|Facets (removed|added|reversed)|Backwards|Normals).*/gm,
    );
    expect(repairs.map((line) => line.match(/\d+/)[0])).toEqual(Array(8).fill('0'));
    expect(report).toMatch(/Number of parts +: +1 /);
  },
);
