// install.js FOLDER: unpacks the command's tarball there, beside this workspace's sharp.
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

const folder = resolve(process.argv[2]);
const cli = fileURLToPath(new URL('../../apps/cli', import.meta.url));
if (!fs.existsSync(folder)) {
  fs.mkdirSync(folder);
  const tarball = execFileSync('npm', ['pack', '--silent', cli], { cwd: folder, encoding: 'utf8' });
  execFileSync('tar', ['xzf', tarball.trim()], { cwd: folder });
  fs.symlinkSync(join(cli, 'node_modules'), join(folder, 'node_modules'));
}
