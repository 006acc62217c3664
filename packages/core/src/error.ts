import { spell, type Words } from './words.js';

/** What an error says, as data. */
export interface ErrorDetails {
  /** The message, with the names of options set apart. */
  readonly words: Words;
  /** The option at fault, and what was given for it. */
  readonly option?: string;
  readonly given?: unknown;
  /** For a size that no depth has: the sizes below and above it. */
  readonly nearest?: readonly [bigint, bigint];
  /** For pattern text: where the fault is, counted from 1. */
  readonly line?: number;
  readonly column?: number;
}

/** The only error thrown for bad input. Test its `code` and `details`; the message is for people. */
export class CarpetError extends Error {
  override readonly name = 'CarpetError';
  /** One of the documented codes, such as `BAD_SIZE` or `TOO_LARGE`. */
  readonly code: string;
  readonly details: ErrorDetails;

  constructor(
    code: string,
    message: string | Words,
    options?: { cause?: unknown; details?: Omit<ErrorDetails, 'words'> },
  ) {
    const words = Array.isArray(message) ? (message as Words) : [String(message)];
    super(spell(words), options);
    this.code = code;
    this.details = { ...options?.details, words };
  }
}

/** A value as a message shows it: short, and with control characters escaped. */
export function quote(value: unknown): string {
  if (Array.isArray(value)) return 'an array';
  if (typeof value === 'object' && value !== null) return 'an object';
  const text = typeof value === 'function' ? 'a function' : String(value);
  const short = text.length > 40 ? `${text.slice(0, 40)}…` : text;
  return typeof value === 'string' ? JSON.stringify(short) : short;
}

/** A value as text, as a Buffer or a number can be. */
export function textOf(value: unknown, code: string): string {
  try {
    return String(value);
  } catch {
    throw new CarpetError(code, `expected text, and was given ${quote(value)}.`);
  }
}
