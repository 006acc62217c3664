function isHole(x, y, side) {
  while (side > 1) {
    side /= 3;
    if (side <= x && x < 2 * side && side <= y && y < 2 * side) return true;
    x %= side;
    y %= side;
  }
  return false;
}

const n = Number(require('node:fs').readFileSync(0, 'utf8'));
for (let y = 0; y < n; y++) {
  let line = '';
  for (let x = 0; x < n; x++) {
    line += isHole(x, y, n) ? ' ' : '*';
  }
  console.log(line);
}
