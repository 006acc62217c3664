// What the exercise says, as lines on a terminal.
import { columnsOf, type Passage, type Phrase } from '@carpet/exercise';
import { print } from './print.js';
import { styler, terminalColumns } from './terminal.js';

const GAP = '   ';
const INDENT = '  ';
// biome-ignore lint/suspicious/noControlCharactersInRegex: colours take no room
const COLORS = /\x1b\[\d+m/g;

export function printPassages(passages: Passage[]): void {
  const style = styler();
  const spell = (phrase: Phrase): string =>
    typeof phrase === 'string'
      ? phrase
      : 'tone' in phrase
        ? style(phrase.tone, phrase.text)
        : phrase.map(spell).join('');
  const lines = passages.flatMap((passage) => {
    if (typeof passage === 'object' && 'figure' in passage) return passage.figure.map(spell);
    if (typeof passage === 'string' || !('panels' in passage)) return spell(passage);
    return sideBySide(passage.panels.map(({ title, lines }) => [title, ...lines.map(spell)]));
  });
  if (lines.length > 0) print(`${lines.join('\n').replace(/\n+$/, '')}\n`);
}

const widthOf = (line: string): number => columnsOf(line.replace(COLORS, ''));

/** As many panels across as there is room for, and the rest below. */
function sideBySide(panels: string[][]): string[] {
  const room = terminalColumns();
  const shelves: string[][] = [];
  let used = Infinity;
  for (const all of panels) {
    const width = Math.max(...all.map(widthOf));
    if (used + GAP.length + width > room) {
      shelves.push([]);
      used = INDENT.length - GAP.length;
    }
    const shelf = shelves[shelves.length - 1];
    used += GAP.length;
    for (const [y, line] of all.entries()) {
      const before = shelf[y] ?? '';
      shelf[y] = before + ' '.repeat(used - widthOf(before)) + line;
    }
    used += width;
  }
  return shelves.flatMap((shelf) => [...shelf.map((line) => line.trimEnd()), '']);
}
