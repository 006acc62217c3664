// Pictures side by side.

export interface Panel {
  title: string;
  lines: string[];
}

const GAP = '   ';
const INDENT = '  ';
// biome-ignore lint/suspicious/noControlCharactersInRegex: colours take no room
const COLORS = /\x1b\[\d+m|\p{M}/gu;
const WIDE = /[\p{Emoji_Presentation}\p{sc=Han}\p{sc=Hangul}\u3000-\u30ff\uff01-\uff60]/gu;

/** The columns that a text takes on a terminal. */
export function columnsOf(text: string): number {
  return [...text.replace(COLORS, '').replace(WIDE, '__')].length;
}

/** As many panels across as there is room for, and the rest below. */
export function sideBySide(panels: Panel[], room: number): string[] {
  const shelves: string[][] = [];
  let used = Infinity;
  for (const { title, lines } of panels) {
    const all = [title, ...lines];
    const width = Math.max(...all.map(columnsOf));
    if (used + GAP.length + width > room) {
      shelves.push([]);
      used = INDENT.length - GAP.length;
    }
    const shelf = shelves[shelves.length - 1];
    used += GAP.length;
    for (const [y, line] of all.entries()) {
      const before = shelf[y] ?? '';
      shelf[y] = before + ' '.repeat(used - columnsOf(before)) + line;
    }
    used += width;
  }
  return shelves.flatMap((shelf) => [...shelf.map((line) => line.trimEnd()), '']);
}
