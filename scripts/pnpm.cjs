// `node scripts/pnpm.cjs ARGS` is `pnpm ARGS` in an installed workspace, with or without pnpm.
const { install, pnpm } = require('./workspace.cjs');

install();
process.exitCode = pnpm(process.argv.slice(2), 'inherit');
