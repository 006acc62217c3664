import names from 'color-name';

/** The `#rrggbb` of a CSS colour name. */
export function lookUp(name: string): string | undefined {
  if (!Object.hasOwn(names, name)) return undefined;
  const channels = names[name as keyof typeof names];
  return `#${channels.map((channel) => channel.toString(16).padStart(2, '0')).join('')}`;
}
