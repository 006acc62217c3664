// The task: its statement, its samples, the hints, and a cell's digits.
import type { Pair } from '@carpet/core/internal';
import {
  type Case,
  carpetIn,
  explainCell,
  linesOf,
  type Panel,
  type Picture,
} from '@carpet/exercise';
import { captioned, createCells, elementsOf, find, make } from '@carpet/player';
import { commandFor, isCarpet, NAMED, smallOf } from '../cases.js';
import { type TaskSpec, taskFields, writeLink } from '../link.js';
import { inEveryTongue, spec, onTask, page, say, task } from '../setting.js';
import type { TaskFacts } from '../words/en.js';

/** The widest sample that is shown as text, beyond the first. */
const MOST_SAMPLED = 16;

export const samplesOf = (all: Case[]): Panel[] =>
  all
    .filter(
      ({ picture }) =>
        carpetIn(picture).depth === 1 ||
        (carpetIn(picture).depth === 2 && picture.width <= MOST_SAMPLED),
    )
    .map(({ input, picture }) => ({ title: page.sample(Number(input)), lines: linesOf(picture) }));

export function createUnderstanding(carryTo: (other: TaskSpec) => void): void {
  const choice = find<HTMLSelectElement>('lesson');
  let picked: [Picture, Pair] | undefined;
  let [hints, stages] = [0, [] as (() => void)[]];

  function reset(): void {
    [picked, hints] = [undefined, 0];
    find('stages').replaceChildren();
    stages = smallOf(task)
      .slice(-3)
      .map(({ input, picture }) => {
        const [canvas, draw] = createCells((cell) => {
          picked = [picture, cell];
          show();
        });
        find('stages').append(captioned(`N = ${Number(input)}`, canvas));
        const rows = linesOf(picture).map((row) => [...row]);
        return () =>
          draw({
            ...spec,
            rows,
            side: picture.width,
            label: page.picture(picture.width),
            picked: picked?.[0] === picture ? picked[1] : undefined,
          });
      });
  }

  function show(): void {
    const { pattern, input } = spec;
    const facts: TaskFacts = {
      ...{
        ...spec,
        isCarpet: isCarpet(spec),
        isDepth: input === 'depth',
        base: pattern.length,
      },
      kept: pattern.join('').replaceAll('.', '').length,
      inputs: task.cases.map(({ input }) => Number(input)),
    };
    const names = Object.keys(NAMED) as (keyof typeof NAMED)[];
    const own =
      names.find((name) => `${taskFields(NAMED[name])}` === `${taskFields(spec)}`) ?? 'own';
    choice.replaceChildren(
      ...[...new Set([...names, own] as const)].map(
        (name) => new Option(page.lessons[name], name, false, name === own),
      ),
    );
    find('statement').textContent = page.statement(facts);
    find('rule').textContent = page.rule(facts);
    find('sample').replaceChildren(...elementsOf([{ panels: samplesOf(task.cases) }]));
    find('command').textContent = commandFor(spec, 'solution.py');
    for (const draw of stages) draw();
    const digits = picked
      ? explainCell(carpetIn(picked[0]), { x: BigInt(picked[1][0]), y: BigInt(picked[1][1]) }, say)
      : [page.pick];
    find('digits').replaceChildren(...elementsOf(digits));
    const all = page.hints(facts);
    find('hints').replaceChildren(...all.slice(0, hints).map((hint) => make('li', {}, hint)));
    find('next-hint').ariaDisabled = `${hints >= all.length}`;
  }

  find('next-hint').addEventListener('click', () => {
    hints++;
    show();
  });
  // Through the address, so that Back returns to the task that a link set.
  choice.addEventListener('change', async () => {
    const other = { ...NAMED[choice.value as keyof typeof NAMED], hasExamples: spec.hasExamples };
    carryTo(other);
    location.hash = await writeLink({ spec: other });
  });
  onTask(reset);
  inEveryTongue(show);
}
