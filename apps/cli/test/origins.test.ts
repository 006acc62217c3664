// Every cell's origin, against marks that were put in the sources by reading them.
import fs from 'node:fs';
import { join } from 'node:path';
import { describe, expect } from 'vitest';
import { test } from '../../../tests/support/folder';
import { standard } from '../../../tests/support/oracle';
import { lineFor, STYLES } from '../../../tests/support/styles';
import { carpet } from './command';

const isSampled = ({ name }, index) => /\.(py|js)$/.test(name) && index % 5 === 0;

for (const isQuick of [true, false]) {
  describe(isQuick ? 'a few styles' : 'the others', { tags: isQuick ? [] : 'sweep' }, () => {
    test.for(STYLES.filter((style, index) => isSampled(style, index) === isQuick))(
      '$name',
      ({ name, text }, { folder }) => {
        fs.writeFileSync(join(folder, name), text);
        const { stdout } = carpet(['trace', '--json', '--time-limit', '200', name], {
          cwd: folder,
        });
        const { end, calls, cells } = JSON.parse(stdout);
        const rows = standard(9).map((row) => [...row]);
        expect([end, cells.map((row) => row.map(({ line }) => line).join(' '))]).toEqual([
          'finished',
          rows.map((row, y) => row.map((cell) => lineFor(text, y, cell === '#')).join(' ')),
        ]);
        for (const [y, row] of cells.entries()) {
          for (const [x, { call }] of row.entries()) {
            const given = calls[call]?.arguments ?? {};
            if (!('x' in given)) continue;
            const side = Number(given.side ?? 1);
            expect([x - (x % side), y - (y % side)]).toEqual([Number(given.x), Number(given.y)]);
          }
        }
      },
    );
  });
}
