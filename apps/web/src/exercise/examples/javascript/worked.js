function ruler(n) {
  if (n === 0) return;
  ruler(n - 1);
  console.log('*'.repeat(n));
  ruler(n - 1);
}

ruler(Number(require('node:fs').readFileSync(0, 'utf8')));
