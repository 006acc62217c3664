// A registry on loopback, and an environment that knows of no other.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import { join } from 'node:path';
import { ROOT, sh } from '../support/repository';
import { freePort, whenServed } from './server';

export async function startRegistry(folder) {
  const address = `127.0.0.1:${await freePort()}`;
  const url = `http://${address}/`;
  const config = {
    storage: join(folder, 'storage'),
    web: { enable: false },
    log: { type: 'stdout', level: 'error' },
    // verdaccio only ever reads from an uplink. It is here for sharp and the build tools.
    uplinks: { usual: { url: sh('npm config get registry').trim(), timeout: '120s' } },
    packages: {
      '@carpet/*': { access: '$all', publish: '$all' },
      '**': { access: '$all', proxy: 'usual' },
    },
  };
  fs.writeFileSync(join(folder, 'verdaccio.yaml'), JSON.stringify(config));
  const bin = join(ROOT, 'tests/node_modules/verdaccio/bin/verdaccio');
  const server = spawn(process.execPath, [bin, '-c', 'verdaccio.yaml', '-l', address], {
    cwd: folder,
    stdio: 'inherit',
  });
  await whenServed(`${url}-/ping`, server);

  // Nothing is inherited but the PATH: no setting, no token and no home with either in it.
  // So every registry that npm, pnpm or changesets can find is this one, and a login to any
  // other does not exist.
  const home = join(folder, 'home');
  fs.mkdirSync(home);
  fs.writeFileSync(join(home, 'global'), '');
  const settings = [`registry=${url}`, `@carpet:registry=${url}`, `//${address}/:_authToken=none`];
  fs.writeFileSync(join(home, '.npmrc'), [...settings, 'audit=false', 'fund=false'].join('\n'));
  const env = {
    // Without the checkout's own programs, which a new user would not have.
    PATH: process.env.PATH.split(':')
      .filter((entry) => !entry.startsWith(ROOT))
      .join(':'),
    HOME: home,
    CI: 'true',
    NO_COLOR: '1',
    npm_config_registry: url,
    npm_config_globalconfig: join(home, 'global'),
  };
  return { url, env, stop: () => server.kill() && once(server, 'exit') };
}
