const numbers = require('node:fs').readFileSync(0, 'utf8').trim().split('\n').map(Number);
for (const n of numbers) {
  console.log('-'.repeat(3 ** n));
}
