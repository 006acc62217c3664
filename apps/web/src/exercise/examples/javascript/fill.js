const n = Number(require('node:fs').readFileSync(0, 'utf8'));
const page = Array.from({ length: n }, () => Array(n).fill(' '));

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
