import fs from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { test } from '../support/folder';
import { run } from './programs';

test("Gnumeric opens a class's marks, with Korean names and no formula", ({ folder }) => {
  fs.mkdirSync(join(folder, '김하나'));
  fs.writeFileSync(join(folder, '김하나/별, "찍기".py'), "print('***\\n* *\\n***')");
  fs.writeFileSync(join(folder, '=1+1.js'), '0;\nnope()');
  const sheet = run(
    folder,
    'carpet judge --lang ko --sizes 3 . --csv a.csv > /dev/null || ssconvert a.csv a.gnumeric 2>&-; zcat a.gnumeric',
  );
  // A formula has no type. 40 is a number, and 60 a text.
  const cells = Array.from(
    sheet.matchAll(/<gnm:Cell Row="([12])" Col="([0126])"(?: ValueType="(\d+)")?[^>]*>(.*?)</g),
    (cell) => cell.slice(1).join(' '),
  );
  expect(cells).toEqual([
    '1 0 60 ./=1+1.js',
    '1 1 60 런타임 에러',
    '1 2 40 3',
    '1 6 40 2',
    '2 0 60 김하나/별, &quot;찍기&quot;.py',
    '2 1 60 정답',
  ]);
});
