import fs from 'node:fs';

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

export type Styler = (
  format: 'bold' | 'red' | 'green' | 'yellow' | 'bgYellow',
  text: string,
) => string;

/** Colours text if stdout is a terminal that wants it. */
export function styler(): Styler {
  if (process.env.NO_COLOR || process.env.TERM === 'dumb' || !isTerminal(1))
    return (_, text) => text;
  const { styleText } = process.getBuiltinModule('node:util');
  return (format, text) => styleText(format, text, { validateStream: false });
}

/** Shows what would be invisible, or would give a terminal orders. */
export function visible(text: string): string {
  return text.replace(/(?! )[\p{Cc}\p{Cf}\p{Z}]/gu, (character) => {
    const code = character.codePointAt(0) ?? 0;
    if (code < 0x20) return String.fromCharCode(0x2400 + code);
    if (code === 0xa0) return '⍽';
    return `<U+${code.toString(16).toUpperCase().padStart(4, '0')}>`;
  });
}
