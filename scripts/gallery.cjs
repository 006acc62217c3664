// `gallery.cjs [FOLDER]` redraws the gallery, by running the commands that its page shows.
const { execFileSync } = require('node:child_process');
const fs = require('node:fs');
const path = require('node:path');

const root = path.dirname(__dirname);
const cwd = process.argv[2] ?? path.join(root, 'docs', 'gallery');
const page = fs.readFileSync(path.join(root, 'docs', 'gallery.md'), 'utf8');
if (!process.argv[2]) require('./workspace.cjs').build();

for (const [, line] of page.matchAll(/`carpet ((?:render|solid) [^`]+)`/g)) {
  const args = line.split(' ').map((word) => word.replaceAll("'", ''));
  const bin = path.join(root, 'apps', 'cli', 'bin', 'carpet.cjs');
  execFileSync(process.execPath, [bin, ...args], { cwd, stdio: 'inherit' });
}
