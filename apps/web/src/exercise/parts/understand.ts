import type { Pair } from '@carpet/core/internal';
import { explainCell, type Picture } from '@carpet/exercise';
import { TASKS } from '../judge.js';
import { inEveryTongue, page, say } from '../words.js';
import { createCells } from './cells.js';
import { captioned, elementsOf, find, make } from './dom.js';

export const rowsOf = ({ height, line }: Picture): string[] =>
  Array.from({ length: height }, (_, y) => line(y));

/** The stages, a cell's digits, and the hints. */
export function createUnderstanding(): void {
  let picked: [Picture, Pair] | undefined;
  let hints = 0;

  const stages = TASKS.slice(0, 3).map(({ input, picture }) => {
    const [canvas, draw] = createCells((cell) => {
      picked = [picture, cell];
      show();
    });
    find('stages').append(captioned(`N = ${input}`, canvas));
    return () => draw({ rows: rowsOf(picture), side: input, label: page.picture(input) });
  });

  function show(): void {
    for (const draw of stages) draw();
    const [{ carpet }, [x, y]] = picked ?? [TASKS[0].picture, []];
    const digits = picked
      ? explainCell(carpet, { x: BigInt(x as number), y: BigInt(y as number) }, say)
      : [page.pick];
    find('digits').replaceChildren(...elementsOf(digits));
    find('hints').replaceChildren(
      ...page.hints.slice(0, hints).map((hint) => make('li', {}, hint)),
    );
    find('next-hint').ariaDisabled = `${hints === page.hints.length}`;
  }
  find('next-hint').addEventListener('click', () => {
    hints = Math.min(hints + 1, page.hints.length);
    show();
  });
  inEveryTongue(show);
}
