// The quick solution: build each level from three copies of the rows before.
import fs = require('node:fs');

const size = Number(fs.readFileSync(0, 'utf8'));
let rows = ['*'];
while (rows.length < size) {
  const gap = ' '.repeat(rows.length);
  const edge = rows.map((row) => row + row + row);
  rows = [...edge, ...rows.map((row) => row + gap + row), ...edge];
}
fs.writeFileSync(1, `${rows.join('\n')}\n`);
