// How the browser tests and the benchmark start Chromium.
const fs = require('node:fs');
const path = require('node:path');

const { CHROMIUM, PATH = '' } = process.env;
const names = CHROMIUM ? [CHROMIUM] : ['chromium', 'chromium-browser', 'google-chrome'];

module.exports = {
  /** Undefined if there is none. */
  executablePath: names
    .flatMap((name) => PATH.split(path.delimiter).map((folder) => path.resolve(folder, name)))
    .find((file) => fs.existsSync(file)),
  // It has no business on the network.
  args: ['background-networking', 'component-update', 'sync', 'quic'].map((x) => `--disable-${x}`),
};
