// What is pinned here is promised to users. To accept an addition: UPDATE_SNAPSHOT=all npm test
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { PUBLISHED, ROOT, read, sh } from '../support/repository';
import { declarationsOf, exportedNames } from './declarations';

const entries = PUBLISHED.flatMap((folder) => {
  const { name, exports } = JSON.parse(read(folder, 'package.json'));
  return Object.entries(exports)
    .filter(([path, { types }]) => types && path !== './internal')
    .map(([path, { types }]) => [name + path.slice(1), join(ROOT, folder, types)]);
});

test.for(entries)('%s exports what it did', async ([name, types]) => {
  const values = Object.keys(createRequire(import.meta.url)(name)).sort();
  const onlyTypes = exportedNames(types).filter((exported) => !values.includes(exported));
  const surface = [
    `values: ${values.join(', ')}\ntypes: ${onlyTypes.sort().join(', ') || 'none'}`,
    ...declarationsOf(types),
  ];
  const file = `../api/${name.replace('@carpet/', '').replace('/', '-')}.txt`;
  await expect(`${surface.join('\n\n')}\n`).toMatchFileSnapshot(file);
});

test('the command takes what it did', async () => {
  const help = (name) => sh(`node apps/cli/bin/carpet.cjs ${name} --help`, { cwd: ROOT });
  const commands = help('').match(/(?<=^ {2})\w+(?= \[options\])/gm);
  const surface = ['', ...commands].map((name) =>
    help(name)
      .match(/^Usage: .*|^ {2}-\S+( \S+)*/gm)
      .join('\n'),
  );
  await expect(`${surface.join('\n\n')}\n`).toMatchFileSnapshot('../api/flags.txt');
});
