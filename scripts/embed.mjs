import fs from 'node:fs';
import { createRequire } from 'node:module';

/** A plugin for rolldown. A file that is imported with `?raw` becomes its text, as in Vite. */
export const embedding = {
  name: 'embed',
  /** A package's `exports` would take the suffix for a part of the name. */
  resolveId: (/** @type {string} */ name, /** @type {string | undefined} */ from) =>
    from && /^@.*\?raw$/.test(name)
      ? `${createRequire(from).resolve(name.slice(0, -'?raw'.length))}?raw`
      : undefined,
  load: (/** @type {string} */ id) =>
    id.endsWith('?raw')
      ? {
          code: fs.readFileSync(id.slice(0, -'?raw'.length), 'utf8'),
          moduleType: /** @type {const} */ ('text'),
        }
      : undefined,
};
