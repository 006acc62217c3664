// The files that this run of the command depends on, so that no output can replace one of them.
import fs from 'node:fs';
import { CarpetError } from '@carpet/core';

/** Their names, under what all the names and links of one file have in common. */
const inputs = new Map<string, string>();

function identityOf(file: string | number): string | undefined {
  try {
    const options = { bigint: true } as const;
    const stats =
      typeof file === 'number' ? fs.fstatSync(file, options) : fs.statSync(file, options);
    return stats.isFile() && stats.ino ? `${stats.dev}:${stats.ino}` : undefined;
  } catch {
    return undefined;
  }
}

export const forgetInputs = (): void => inputs.clear();

/** `-` is stdin. What is not a file is passed over. */
export function noteInput(path: string): void {
  const identity = identityOf(path === '-' ? 0 : path);
  if (identity) inputs.set(identity, path === '-' ? 'on stdin' : JSON.stringify(path));
}

export function checkNoInput(output: string | number): void {
  const input = typeof output === 'string' && inputs.get(identityOf(output) ?? '');
  if (!input) return;
  throw new CarpetError(
    'BAD_OPTION',
    `the output ${JSON.stringify(output)} is the same file as the input ${input}, and would destroy it. Choose another name.`,
  );
}
