function isHole(x, y) {
  while (x > 0 && y > 0) {
    if (x % 3 === 1 && y % 3 === 1) return true;
    x = Math.floor(x / 3);
    y = Math.floor(y / 3);
  }
  return false;
}

const n = Number(require('node:fs').readFileSync(0, 'utf8'));
for (let y = 0; y < n; y++) {
  let line = '';
  for (let x = 0; x < n; x++) {
    line += isHole(x, y) ? ' ' : '*';
  }
  console.log(line);
}
