// Which step printed each character, and which cell of the picture it is.
import type { Picture } from '../answer/picture.js';
import type { Replay } from './replay.js';
import type { Trace } from './trace.js';

/** Of an output that is far too large, so many times the picture's side is looked at. */
const MOST_SIDES = 4;

export interface Printed {
  character: string;
  step: number;
}

/** The lines of the source that print words and no filled cell, as a prompt or a debugging print does. */
function asidesIn(texts: Map<number, string>, { filled, empty }: Picture): Set<number> {
  const all = [...texts];
  if (!all.some(([, text]) => text.includes(filled))) return new Set();
  const isAside = (text: string): boolean =>
    !text.includes(filled) && text.replaceAll(empty, '').replace(/[\s\0]/g, '') !== '';
  return new Set(all.flatMap(([line, text]) => (isAside(text) ? line : [])));
}

/** The output with its steps, and the picture that is left of it without its asides. */
export function printsOf(
  { steps, output }: Replay,
  picture: Picture,
): [Trace['prints'], Printed[][]] {
  const pieces = steps.flatMap(({ line, printed }, step) => {
    const text = output.slice(steps[step - 1]?.printed ?? 0, printed);
    return text ? [{ line, step, text }] : [];
  });
  const texts = new Map<number, string>();
  for (const { line, text } of pieces) texts.set(line, (texts.get(line) ?? '') + text);
  const asides = asidesIn(texts, picture);

  const most = MOST_SIDES * Math.max(picture.width, picture.height);
  const [prints, rows]: [Trace['prints'], Printed[][]] = [[[]], [[]]];
  for (const { line, step, text } of pieces) {
    for (const character of prints.length > most ? '' : text.slice(0, most * most)) {
      const [last, row] = [prints[prints.length - 1], rows[rows.length - 1]];
      const isCell = !asides.has(line) && character !== '\n';
      if (last.length < most) last.push(isCell ? [step, [row.length, rows.length - 1]] : [step]);
      if (isCell && row.length < most) row.push({ character, step });
      if (character === '\n') prints.push([]);
      if (character === '\n' && !asides.has(line)) rows.push([]);
    }
  }
  if (prints[prints.length - 1].length === 0) prints.pop();
  return [prints, rows];
}
