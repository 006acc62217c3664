function row(y, side) {
  if (side === 1) return '*';
  const third = side / 3;
  const part = row(y % third, third);
  if (Math.floor(y / third) === 1) return part + ' '.repeat(third) + part;
  return part.repeat(3);
}

const n = Number(require('node:fs').readFileSync(0, 'utf8'));
for (let y = 0; y < n; y++) {
  console.log(row(y, n));
}
