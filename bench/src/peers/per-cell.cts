// The usual solution: decide each cell by its digits, and print once.
import fs = require('node:fs');

function isFilled(x: number, y: number): boolean {
  if (x === 0 || y === 0) return true;
  return !(x % 3 === 1 && y % 3 === 1) && isFilled(Math.floor(x / 3), Math.floor(y / 3));
}

const size = Number(fs.readFileSync(0, 'utf8'));
const lines: string[] = [];
for (let y = 0; y < size; y++) {
  let line = '';
  for (let x = 0; x < size; x++) line += isFilled(x, y) ? '*' : ' ';
  lines.push(line);
}
fs.writeFileSync(1, `${lines.join('\n')}\n`);
