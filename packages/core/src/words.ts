/**
 * A message in parts: text, and the names of options. A program that shows it can write those its
 * own way, as the command writes flags, without touching what a user typed.
 */
export type Words = readonly (string | { readonly option: string })[];

/**
 * A tag that builds a message. In its own text, `{width}` names an option. A value goes in as it
 * is, but for a bigint: coordinates run to thousands of digits, which would bury the advice.
 */
export function words(
  texts: TemplateStringsArray,
  ...values: (string | number | bigint | Words)[]
): Words {
  return texts.flatMap((text, index) => {
    const own = text.split(/\{(\w+)\}/).map((part, i) => (i % 2 ? { option: part } : part));
    const value = values[index] ?? '';
    if (typeof value === 'object') return [...own, ...value];
    return [...own, typeof value === 'bigint' ? shorten(value) : String(value)];
  });
}

function shorten(value: bigint): string {
  return String(value).replace(/\d{41,}/, (run) => `${run.slice(0, 12)}… (${run.length} digits)`);
}

/** A message as text. The library puts the names of options in backticks. */
export function spell(parts: Words, name = (option: string): string => `\`${option}\``): string {
  return parts.map((part) => (typeof part === 'string' ? part : name(part.option))).join('');
}
