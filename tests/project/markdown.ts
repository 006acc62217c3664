import fs from 'node:fs';
import { PUBLISHED, ROOT } from '../support/repository';

export const PAGES = [
  'README.md',
  'CONTRIBUTING.md',
  ...PUBLISHED.map((folder) => `${folder}/README.md`),
  ...fs.readdirSync(`${ROOT}docs`).flatMap((name) => (name.endsWith('.md') ? `docs/${name}` : [])),
];

/** Fenced blocks. One marked `file=NAME` is a file for the examples after it, and one marked
 * `page` or `map` is run by the explorer's tests, in a browser. */
export function blocksOf(page) {
  return [...page.matchAll(/^```(\w*)(?: file=(\S+))?( page| map)?\n([\s\S]*?)^```$/gm)].map(
    ([, language, file, page, text]) => ({ language: page ? 'text' : language, file, text }),
  );
}

/** The names that a link may put after `#`. */
export function anchorsOf(page) {
  return [...page.matchAll(/^#+ (.*)/gm)].map(([, title]) =>
    title
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );
}
