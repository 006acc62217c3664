const n = Number(require('node:fs').readFileSync(0, 'utf8'));
for (let y = 0; y < n; y++) {
  console.log('*'.repeat(n));
}
