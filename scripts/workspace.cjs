// Installs and builds the workspace with nothing but Node, and only when something has changed.
const fs = require('node:fs');
const path = require('node:path');

const root = path.dirname(__dirname);
const state = path.join(root, 'node_modules', '.carpet');
const built = [
  'packages/core',
  'packages/render',
  'packages/exercise',
  'packages/player',
  'apps/cli',
];
const packages = [...built, 'packages/clang', 'apps/web', 'bench', 'tests'];
/** How much is installed, from the least. Each holds all that those before it do. */
const SCOPES = {
  command: ['--filter=@carpet/cli...'],
  tools: ['--filter=!@carpet/clang'],
  site: [],
};

/**
 * Runs the pinned pnpm through npx, and returns its exit status.
 * @param {string[]} args
 * @param {import('node:child_process').StdioOptions} stdio
 * @returns {number}
 */
function pnpm(args, stdio) {
  const { packageManager } = JSON.parse(fs.readFileSync(path.join(root, 'package.json'), 'utf8'));
  // An outer `npm install -g` or `npx` passes down settings that would redirect this run.
  const outer =
    /^npm_config_(global|location|prefix|local_prefix|omit|production|call|package|dry_run)$/i;
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !outer.test(name)));
  const { status, error } = require('node:child_process').spawnSync(
    'npx',
    ['--yes', '--prefer-offline', packageManager, ...args],
    {
      cwd: root,
      stdio,
      env: { ...env, TURBO_TELEMETRY_DISABLED: '1', npm_config_update_notifier: 'false' },
      shell: process.platform === 'win32',
    },
  );
  if (error) console.error(`carpet: cannot run npx, which comes with Node: ${error.message}`);
  return status ?? 1;
}

/**
 * The size and time of every file under these paths.
 * @param {string[]} paths
 * @returns {string}
 */
function fingerprint(paths) {
  const describe = (/** @type {string} */ name) => {
    const file = path.join(root, name);
    const stats = fs.statSync(file, { throwIfNoEntry: false });
    if (!stats?.isDirectory()) return `${name} ${stats?.size} ${stats?.mtimeMs}\n`;
    return fingerprint(fs.readdirSync(file).map((child) => `${name}/${child}`));
  };
  return paths.map(describe).join('');
}

/**
 * Runs a pnpm command unless it has already succeeded with these files as they are now.
 * @param {string} name
 * @param {string[]} paths
 * @param {string[]} args
 * @param {string[]} stamps The name under which it is noted, and others that would do as well.
 */
function step(name, paths, args, stamps = [name]) {
  const [stamp, ...others] = stamps.map((each) => path.join(state, each));
  const current = () =>
    [stamp, ...others].some(
      (file) => fs.existsSync(file) && fs.readFileSync(file, 'utf8') === fingerprint(paths),
    );
  if (current()) return;
  try {
    fs.accessSync(root, fs.constants.W_OK);
    const unlock = require('./lock.cjs').lock(path.join(root, '.turbo', 'setup.lock'));
    try {
      if (current()) return;
      console.error(`carpet: running the ${name} step, which is skipped until something changes`);
      if (pnpm(args, ['ignore', 2, 2]) !== 0) {
        throw new Error(`the ${name} step failed. Mend the cause above, and try again.`);
      }
      fs.mkdirSync(state, { recursive: true });
      fs.writeFileSync(stamp, fingerprint(paths));
    } finally {
      unlock();
    }
  } catch (error) {
    const { code, message } = /** @type {NodeJS.ErrnoException} */ (error);
    const readOnly = ['EACCES', 'EPERM', 'EROFS'].includes(code ?? '');
    const reason = `the ${name} step must write in ${root}, which is read-only. Copy the clone to a folder of your own.`;
    console.error(`carpet: ${readOnly ? reason : message}`);
    process.exit(2);
  }
}

/** @param {keyof typeof SCOPES} scope */
function install(scope) {
  require('../apps/cli/bin/supported.cjs');
  const manifests = ['.', ...packages].map((folder) => `${folder}/package.json`);
  step(
    'install',
    [...manifests, 'pnpm-lock.yaml', 'pnpm-workspace.yaml', 'node_modules/.modules.yaml'],
    [
      'install',
      '--frozen-lockfile',
      '--prod=false',
      '--config.confirmModulesPurge=false',
      ...SCOPES[scope],
    ],
    Object.keys(SCOPES).slice(Object.keys(SCOPES).indexOf(scope)),
  );
}

function build() {
  install('command');
  const sources = built.flatMap((folder) =>
    ['src', 'package.json', 'tsconfig.json'].map((name) => `${folder}/${name}`),
  );
  step(
    'build',
    [...sources, 'tsconfig.base.json', 'pnpm-lock.yaml', 'apps/cli/build.mjs', 'apps/cli/dist'],
    ['--filter=@carpet/cli...', '--reporter-hide-prefix', 'run', 'build'],
  );
}

module.exports = { pnpm, install, build };
