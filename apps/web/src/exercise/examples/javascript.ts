import type { Examples } from './names.js';

const READ = "const n = Number(require('fs').readFileSync(0, 'utf8'));\n";
const BY_CELL = `${READ}for (let y = 0; y < n; y++) {
  let line = '';
  for (let x = 0; x < n; x++) {
    line += isHole(x, y, n) ? ' ' : '*';
  }
  console.log(line);
}
`;

export const javascript: Examples = {
  draft: `${READ}for (let y = 0; y < n; y++) {
  console.log('*'.repeat(n));
}
`,
  fill: `${READ}const page = Array.from({ length: n }, () => Array(n).fill(' '));

function draw(x, y, side) {
  if (side === 1) {
    page[y][x] = '*';
    return;
  }
  const third = side / 3;
  for (let block = 0; block < 9; block++) {
    if (block === 4) continue;
    draw(x + (block % 3) * third, y + Math.floor(block / 3) * third, third);
  }
}

draw(0, 0, n);
for (const row of page) {
  console.log(row.join(''));
}
`,
  topDown: `function isHole(x, y, side) {
  if (side === 1) return false;
  const third = side / 3;
  if (Math.floor(x / third) % 3 === 1 && Math.floor(y / third) % 3 === 1) return true;
  return isHole(x, y, third);
}

${BY_CELL}`,
  bottomUp: `function isHole(x, y) {
  while (x > 0 && y > 0) {
    if (x % 3 === 1 && y % 3 === 1) return true;
    x = Math.floor(x / 3);
    y = Math.floor(y / 3);
  }
  return false;
}

${BY_CELL.replace(', n)', ')')}`,
  ranges: `function isHole(x, y, side) {
  while (side > 1) {
    side /= 3;
    if (side <= x && x < 2 * side && side <= y && y < 2 * side) return true;
    x %= side;
    y %= side;
  }
  return false;
}

${BY_CELL}`,
  tripling: `function carpet(side) {
  if (side === 1) return ['*'];
  const small = carpet(side / 3);
  const gap = ' '.repeat(side / 3);
  const rows = [];
  for (let band = 0; band < 3; band++) {
    for (const row of small) {
      rows.push(row + (band === 1 ? gap : row) + row);
    }
  }
  return rows;
}

${READ}for (const row of carpet(n)) {
  console.log(row);
}
`,
};
