#!/usr/bin/env node
require('./supported.cjs');
const { run, saveBytecode } = require('./load.cjs');

// `process.exit` would cut piped output short.
run(process.argv.slice(2)).then((status) => {
  process.exitCode = status;
  if (status === 0 && !process.argv.includes('--help')) saveBytecode();
});
