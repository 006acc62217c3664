import { CarpetError } from '@carpet/core';
import { words } from '@carpet/core/internal';
import { clash } from '../options/refuse.js';

export const isNode = (): boolean => !!globalThis.process?.getBuiltinModule;

// Node's modules are asked for at run time. A bundler for browsers then has nothing to resolve,
// and a job pays only for those that it uses.
function load<Name extends keyof Modules>(name: Name): Modules[Name] {
  if (!isNode())
    clash(
      'format',
      words`files, PNG, WebP and MP4 need Node. Here, use toPixels, or encode with another {format}.`,
    );
  return process.getBuiltinModule(name) as Modules[Name];
}

interface Modules {
  fs: typeof import('node:fs');
  path: typeof import('node:path');
  tty: typeof import('node:tty');
  zlib: typeof import('node:zlib');
  os: typeof import('node:os');
  child_process: typeof import('node:child_process');
}

export const fs = (): Modules['fs'] => load('fs');
export const paths = (): Modules['path'] => load('path');
export const tty = (): Modules['tty'] => load('tty');
export const zlib = (): Modules['zlib'] => load('zlib');
export const os = (): Modules['os'] => load('os');
export const children = (): Modules['child_process'] => load('child_process');

/** Makes a new folder among the system's temporary ones. */
export function temporaryFolder(prefix = 'carpet-'): string {
  const home = os().tmpdir();
  try {
    return fs().mkdtempSync(paths().join(home, prefix));
  } catch (cause) {
    const reason = (cause as Error).message.replace(/^\w+: |, mkdtemp.*/gs, '');
    const message = `cannot make a temporary folder in ${JSON.stringify(home)}: ${reason}. Set TMPDIR, or TEMP on Windows, to a folder that you can write in.`;
    throw new CarpetError('WRITE_FAILED', message, { cause });
  }
}
