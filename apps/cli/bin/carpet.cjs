#!/usr/bin/env node
require('./supported.cjs');
// Node 22 and later can keep the compiled code between runs.
/** @type {{ enableCompileCache?(): void }} */ (require('node:module')).enableCompileCache?.();

// `process.exit` would cut piped output short.
require('../dist/run.cjs')
  .run(process.argv.slice(2))
  .then((status) => {
    process.exitCode = status;
  });
