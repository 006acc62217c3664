function carpet(side) {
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

const n = Number(require('node:fs').readFileSync(0, 'utf8'));
for (const row of carpet(n)) {
  console.log(row);
}
