import {
  conclusion,
  type Difference,
  failed,
  labelOf,
  type Picture,
  quotation,
  reportCauses,
  type Trial,
  toned,
} from '@carpet/exercise';
import { type Judged, TASKS } from '../judge.js';
import { say } from '../words.js';
import { createCells } from './cells.js';
import { captioned, elementsOf, make } from './dom.js';

/** Up to this side, the package's own report shows the pictures whole. */
const SHOWN = 27;

/** A row for each size. Those that have not run are blank while `isRunning`. */
export function rowsFor(trials: Trial[], isRunning: boolean): HTMLElement[] {
  return TASKS.map((task, index) => {
    const trial: Trial | undefined = trials[index];
    const verdict = trial
      ? say.verdicts[trial.verdict]
      : isRunning
        ? '…'
        : say.verdicts['not judged'];
    const className = trial ? (failed(trial) ? 'wrong' : 'right') : '';
    const time = trial ? `${trial.seconds.toFixed(2)} s` : '';
    return make(
      'tr',
      {},
      make('th', { scope: 'row' }, labelOf(task, say)),
      make('td', { className }, verdict),
      make('td', {}, time),
    );
  });
}

export function conclusionFor({ program, trials, errors, causes }: Judged): HTMLElement[] {
  if (errors)
    return elementsOf([
      toned('wrong', say.verdicts['compile error']),
      quotation(errors),
      ...reportCauses(causes, say),
    ]);
  const failure = trials.find(failed);
  const closeUp =
    failure?.verdict === 'wrong answer'
      ? closeUpOf(failure.difference as Difference, failure.picture)
      : [];
  return [...elementsOf(conclusion(trials, causes, say, program)), ...closeUp];
}

/** Of a larger picture, the block that holds the first difference: as expected, and as printed. */
export function closeUpOf({ line, column, answer }: Difference, picture: Picture): HTMLElement[] {
  if (picture.width <= SHOWN) return [];
  const [left, top] = [column, line].map(
    (at) => SHOWN * Math.floor(Math.min(at - 1, picture.width - 1) / SHOWN),
  );
  const [expected, actual] = [
    picture.line,
    (y: number) => (y < answer.count ? answer.line(y) : ''),
  ].map((lineAt) =>
    Array.from({ length: SHOWN }, (_, y) => lineAt(top + y).slice(left, left + SHOWN)),
  );
  const figures = [expected, actual].map((rows, index) => {
    const [canvas, draw] = createCells();
    const label = `${index ? say.panels.actual : say.panels.expected}: ${left},${top}`;
    draw({ rows, side: SHOWN, label, isWrong: (x, y) => rows[y][x] !== expected[y][x] });
    return captioned(label, canvas);
  });
  return [make('div', { className: 'pictures' }, ...figures)];
}
