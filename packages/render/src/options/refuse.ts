import { CarpetError, type Words } from '@carpet/core';
import { quote, words } from '@carpet/core/internal';

export function badOption(option: string, given: unknown, expected: string): never {
  const message = words`${[{ option }]} is ${quote(given)}. Expected ${expected}.`;
  throw new CarpetError('BAD_OPTION', message, { details: { option, given } });
}

/** Refuses an option that is sound, but not with the others. */
export function clash(option: string, message: Words): never {
  throw new CarpetError('BAD_OPTION', message, { details: { option } });
}

export function tooLarge(size: string | Words, limit: string, wayOut: Words): never {
  throw new CarpetError('TOO_LARGE', words`${size} is past the limit of ${limit}. ${wayOut}.`);
}

export function checkBytes(
  bytes: number,
  wayOut = words`Choose a part with {window}, or a PNG`,
): void {
  if (bytes > 2 ** 32) tooLarge(`an output of up to ${bytes} bytes`, '4 GiB', wayOut);
}
