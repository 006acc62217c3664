// Confinement, with bubblewrap. A program sees the system's libraries and what it is granted, and no more.
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { findProgram } from './programs.js';

/** What a confined program may reach, besides the system. */
export interface Access {
  reads: string[];
  /** The folder that a compiler builds in. */
  writes?: string;
  /** Folders to put first on its PATH. */
  path?: string[];
}

/** Its working directory and its home. Programs expect to be able to write there. */
const WORK = '/tmp';
const PROGRAM_BYTES = 2 ** 28;
const COMPILER_BYTES = 2 ** 30;
/** Python's multiprocessing keeps its locks in /dev/shm. */
const SHARED_BYTES = 2 ** 24;
/** Threads count too. Root is not held to this, so processes are also counted from outside. */
const MOST_TASKS = 4096;

/** The parts of an installation, which may lie among the user's own things. */
const INSTALLED = /^(s?bin|lib.*|include|conf|release|pyvenv\.cfg|build\.txt|\w+-.*linux-.*)$/;
const SETTINGS =
  /^(alternatives|ld\.so\..*|ld-musl.*|java.*|mono|python.*|crypto-policies|localtime|os-release)$/;
const STORES = ['/usr/share', '/usr/local/share', '/nix/store', '/gnu/store', '/home/linuxbrew'];

function entriesOf(folder: string, names: RegExp): string[] {
  const all = fs.existsSync(folder) ? fs.readdirSync(folder) : [];
  return all.filter((name) => names.test(name)).map((name) => join(folder, name));
}

/** What a tool needs: itself, each link on the way to it, and what is installed beside those. */
export function installationOf(tool: string): string[] {
  const bin = dirname(tool);
  const isPrefixed = basename(bin) === 'bin' && dirname(bin) !== process.env.HOME;
  const own = isPrefixed ? entriesOf(dirname(bin), INSTALLED) : [tool];
  if (!fs.lstatSync(tool).isSymbolicLink()) return own;
  return [...own, ...installationOf(resolve(fs.realpathSync(bin), fs.readlinkSync(tool)))];
}

let system: string[] | undefined;

/** Binding a path inside another is needless, and fails where that path is a link. */
function outermost(paths: string[]): string[] {
  const all = [...new Set(paths)];
  return all.filter((path) => !all.some((other) => path.startsWith(`${other}/`)));
}

/**
 * The first process inside. It says on fd 3 that it has started, which fails if the command has died
 * meanwhile. It stays, so that the program is an ordinary process, and a shell's own words on fd 3
 * then tell a signal from an exit status above 128.
 */
const supervisor = (setUp: string): string => `echo >&3 || exit
${setUp}
ulimit -u ${MOST_TASKS} 2>&- || ulimit -p ${MOST_TASKS} 2>&-
ulimit -c 0
exec 5>&2 2>&3 3>&-
(exec "$@" 2>&5 5>&-)
exit $?`;

/** The command that runs these words confined. On fd 4, bubblewrap gives the supervisor's process id. */
export function confined(
  words: string[],
  { reads, writes, path = [] }: Access,
  env: Record<string, string>,
  setUp: string,
): string[] {
  system ??= [
    ...['/', '/usr', '/usr/local'].flatMap((prefix) => entriesOf(prefix, INSTALLED)),
    ...entriesOf('/etc', SETTINGS),
    ...STORES.filter((store) => fs.existsSync(store)),
  ];
  const variables = {
    PATH: [...path, '/usr/local/bin', '/usr/bin', '/bin'].join(':'),
    HOME: WORK,
    LANG: 'C.UTF-8',
    ...env,
    TMPDIR: WORK,
  };
  const workBytes = writes ? COMPILER_BYTES : PROGRAM_BYTES;
  // The compiler's folder is on the user's disk, so each file in it is bounded.
  const bound = writes ? `; ulimit -f ${COMPILER_BYTES / 512} 2>&-` : '';
  return [
    findProgram('bwrap') ?? 'bwrap',
    ...['--unshare-all', '--die-with-parent', '--new-session', '--as-pid-1', '--cap-drop', 'ALL'],
    ...['--info-fd', '4', '--proc', '/proc', '--dev', '/dev'],
    ...['--size', `${SHARED_BYTES}`, '--tmpfs', '/dev/shm'],
    ...['--size', `${workBytes}`, '--tmpfs', WORK],
    // Judges run programs from the root, where this path leads to the input too.
    ...['--symlink', '/dev/stdin', `${WORK}/dev/stdin`],
    ...outermost([...system, ...reads]).flatMap((each) => ['--ro-bind-try', each, each]),
    ...(writes ? ['--bind', writes, writes] : []),
    ...['--remount-ro', '/dev', '--remount-ro', '/', '--chdir', writes ?? WORK],
    ...Object.entries(variables).flatMap((variable) => ['--setenv', ...variable]),
    ...['/bin/sh', '-c', supervisor(setUp + bound), 'sh', ...words],
  ];
}

/** Many systems that have bubblewrap refuse it a namespace, so it is tried. */
export function canConfine(): boolean {
  if (process.platform !== 'linux' || !findProgram('bwrap')) return false;
  const [name, ...args] = confined(['/bin/sh', '-c', 'echo $PPID'], { reads: [] }, {}, ':');
  const { stdout } = spawnSync(name, args, {
    stdio: ['ignore', 'pipe', 'ignore', 'pipe', 'pipe'],
    env: {},
    timeout: 60_000,
  });
  return `${stdout}` === '1\n';
}
