#!/usr/bin/env node
// `process.exit` would cut piped output short.
require('./load.cjs')
  .run(process.argv.slice(2))
  .then((status) => {
    process.exitCode = status;
  });
