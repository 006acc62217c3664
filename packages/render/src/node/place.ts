import type { Stats } from 'node:fs';
import { fs, paths } from '../job/node.js';
import { writeFailure } from './failure.js';

/** Where an output really goes. */
export interface Place {
  /** For messages. */
  name: string;
  /** An open descriptor, or a path with no symbolic link in it. */
  target: number | string;
  /** What is there now. */
  stats?: Stats;
  /** Equal for two names of one place. */
  identity: string;
}

export function locate(path: string | number): Place {
  const descriptor = path === 1 ? 'the standard output' : `descriptor ${path}`;
  const name = typeof path === 'number' ? descriptor : JSON.stringify(path);
  try {
    const target = typeof path === 'number' ? path : resolve(path);
    if (typeof target === 'number') return place(name, target, fs().fstatSync(target));
    const stats = fs().statSync(target, { throwIfNoEntry: false });
    if (stats?.isDirectory()) throw systemError('EISDIR');
    // A rename would replace even a file that its owner has protected.
    if (stats) fs().accessSync(target, fs().constants.W_OK);
    return place(name, target, stats);
  } catch (error) {
    throw writeFailure(name, error);
  }
}

function place(name: string, target: number | string, stats?: Stats): Place {
  return { name, target, stats, identity: stats?.ino ? `${stats.dev}:${stats.ino}` : `${target}` };
}

/** Follows links one at a time, since the last may dangle, or be a name for a descriptor. */
function resolve(path: string): string | number {
  const descriptor = new RegExp(`^/(?:dev|proc/${process.pid})/fd/(\\d+)$`);
  for (let next = path, links = 0; links < 40; links++) {
    if (next === '' || next.endsWith('/')) throw systemError('EISDIR');
    const folder = realFolder(paths().dirname(next));
    const file = paths().join(folder, paths().basename(next));
    const open = descriptor.exec(file);
    if (open) return Number(open[1]);
    if (!fs().lstatSync(file, { throwIfNoEntry: false })?.isSymbolicLink()) return file;
    const link = fs().readlinkSync(file);
    next = paths().isAbsolute(link) ? link : `${folder}/${link}`;
  }
  throw systemError('ELOOP');
}

function realFolder(folder: string): string {
  try {
    return fs().realpathSync.native(folder);
  } catch (error) {
    // Windows cannot say where a folder on a virtual drive really is.
    if (process.platform !== 'win32') throw error;
    return fs().realpathSync(folder);
  }
}

function systemError(code: string): Error {
  return Object.assign(new Error(code), { code });
}
