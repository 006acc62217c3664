// Reads the public surface out of the .d.ts files that tsc wrote, leaving the internals behind.
import fs from 'node:fs';
import { dirname, join } from 'node:path';

/** Top-level statements, without their comments. */
function statementsOf(file) {
  const text = fs.readFileSync(file, 'utf8').replace(/^ *\/\*\*[\s\S]*?\*\/\n/gm, '');
  return text.trim().split(/\n(?=[a-z])/);
}

const sourceOf = (file, statement) => {
  const [, path] = /from '(\..*)\.js';$/.exec(statement) ?? [];
  return path && join(dirname(file), `${path}.d.ts`);
};
const listed = (statement) => /\{(.*)\} from/.exec(statement)?.[1].match(/\b(?!type\b)\w+/g) ?? [];
const declared = (statement) =>
  /^(?:export )?(?:declare )?(?:class|const|function|interface|type) (\w+)/.exec(statement)?.[1];

export function exportedNames(file) {
  return statementsOf(file).flatMap((statement) => {
    if (!statement.startsWith('export')) return [];
    if (statement.startsWith('export *')) return exportedNames(sourceOf(file, statement));
    return declared(statement) ?? listed(statement);
  });
}

/** The declarations of an entry point's exports, and of every type that they mention. */
export function declarationsOf(entry) {
  const [found, seen] = [new Map(), new Set()];
  function visit(file, name) {
    for (const statement of statementsOf(file)) {
      const source = sourceOf(file, statement);
      if (source && (statement.startsWith('export *') || listed(statement).includes(name))) {
        visit(source, name);
      } else if (declared(statement) === name && !seen.has(statement)) {
        seen.add(statement);
        // A function may have several signatures.
        found.set(name, [
          ...(found.get(name) ?? []),
          statement.replace(/^(export )?(declare )?/, ''),
        ]);
        // Of the table of formats, only the names are promised.
        if (name === 'FORMATS') continue;
        for (const type of statement.match(/\b[A-Z]\w+/g) ?? []) visit(file, type);
      }
    }
  }
  for (const name of exportedNames(entry)) visit(entry, name);
  return [...found.keys()].sort().flatMap((name) => found.get(name));
}
