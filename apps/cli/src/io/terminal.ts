import fs from 'node:fs';
import type { Tone } from '@carpet/exercise';

export function isTerminal(fd: number): boolean {
  if (process.platform === 'win32') return process.getBuiltinModule('node:tty').isatty(fd);
  // node:tty is slow to load, so files, pipes and /dev/null are ruled out without it.
  const stats = fs.fstatSync(fd);
  if (!stats.isCharacterDevice()) return false;
  if (stats.rdev === fs.statSync('/dev/null', { throwIfNoEntry: false })?.rdev) return false;
  return process.getBuiltinModule('node:tty').isatty(fd);
}

/** The room on a line of stdout. A file or a pipe has room for three pictures of 27. */
export function terminalColumns(): number {
  return (isTerminal(1) && process.stdout.columns) || 100;
}

const STYLES = {
  strong: 'bold',
  right: 'green',
  wrong: 'red',
  hint: 'yellow',
  new: 'bgYellow',
} as const;

/** Colours text if stdout is a terminal that wants it. */
export function styler(): (tone: Tone, text: string) => string {
  if (process.env.NO_COLOR || process.env.TERM === 'dumb' || !isTerminal(1))
    return (_, text) => text;
  const { styleText } = process.getBuiltinModule('node:util');
  return (tone, text) => styleText(STYLES[tone], text, { validateStream: false });
}
