// What must hold in a project that has installed the packages, however it got them.
import fs from 'node:fs';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import { expect } from 'vitest';
import { draw, standard } from '../support/oracle';
import { ROOT, sh } from '../support/repository';

export function expectCarpetIn(folder) {
  const { width, height, data } = PNG.sync.read(fs.readFileSync(join(folder, 'out.png')));
  expect(draw(width, height, (x, y) => data[(y * width + x) * 4] === 0)).toEqual(standard(729));
}

export function expectCommand(options, version) {
  sh('node_modules/.bin/carpet render 729 --png out.png', options);
  expectCarpetIn(options.cwd);
  expect(sh('node_modules/.bin/carpet --version', options)).toBe(`${version}\n`);
}

const IMPORTS = {
  '{ Carpet, CarpetError, generate }': '@carpet/core',
  '{ fill }': '@carpet/core/classic',
  '{ toPng }': '@carpet/render',
  '{ toAscii }': '@carpet/render/web',
  '{ run }': '@carpet/cli',
};

const PROGRAM = `
console.log(toAscii(fill(3)) + generate(9).bits.length);
toPng(new Carpet(1), { scale: 0 })
  .catch((error) => console.log(error instanceof CarpetError))
  .then(() => toPng(new Carpet(1)))
  .then((png) => console.log(String.fromCharCode(...png.subarray(1, 4))))
  .then(() => run(['render', '1']));
// @ts-expect-error: the types are real, and not \`any\`
export const wrong = () => new Carpet('3');
`;

export function expectLibraries(options) {
  const header = (line) => Object.entries(IMPORTS).map(line).join('\n');
  const esm = header(([names, from]) => `import ${names} from '${from}';`) + PROGRAM;
  const cjs = header(([names, from]) => `const ${names} = require('${from}');`) + PROGRAM;
  const files = {
    'a.mjs': esm,
    'b.cjs': cjs.replace('export ', ''),
    'c.mts': esm,
    'd.cts': esm,
  };
  for (const [name, text] of Object.entries(files)) fs.writeFileSync(join(options.cwd, name), text);
  sh(`"${ROOT}node_modules/.bin/tsc" --strict --module nodenext c.mts d.cts`, options);
  for (const name of ['a.mjs', 'b.cjs', 'c.mjs', 'd.cjs']) {
    expect(sh(`node ${name}`, options)).toBe('***\n* *\n***\n18\ntrue\nPNG\n*\n');
  }
}
