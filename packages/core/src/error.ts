/** The only error thrown for bad input. Test its `code`; the message is for people. */
export class CarpetError extends Error {
  override readonly name = 'CarpetError';
  /** One of the documented codes, such as `BAD_SIZE` or `TOO_LARGE`. */
  readonly code: string;

  constructor(code: string, message: string, options?: { cause?: unknown }) {
    // Coordinates run to thousands of digits, which would bury the advice.
    const shorten = (run: string): string => `${run.slice(0, 12)}… (${run.length} digits)`;
    super(message.replace(/\d{41,}/g, shorten), options);
    this.code = code;
  }
}

/** A value as a message shows it: short, and with control characters escaped. */
export function quote(value: unknown): string {
  if (typeof value !== 'string') return String(value);
  return JSON.stringify(value.length > 40 ? `${value.slice(0, 40)}…` : value);
}
