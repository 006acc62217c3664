import {
  conclusion,
  type Difference,
  failed,
  labelOf,
  type OwnLimit,
  type Passage,
  type Picture,
  sideOf,
  type Trial,
} from '@carpet/exercise';
import { captioned, createCells, elementsOf, make } from '@carpet/player';
import { commandFor } from '../cases.js';
import type { Judged } from '../judge.js';
import { page, say, spec, task } from '../setting.js';

/** Up to this side, the package's own report shows the pictures whole. */
const SHOWN = 27;
/** The command could do no more about these. */
const FINAL: OwnLimit['kind'][] = ['trace', 'nothing', 'source'];
const JAVA = /\bstatic\s+void\s+main\s*\(\s*(final\s+)?String|^\s*import\s+java\./m;

export const commandAfter = (sentence: string, ...words: string[]): Passage[] => [
  sentence,
  { figure: [commandFor(spec, ...words)] },
];

/** A row for each size. Those that have not run are blank while `isRunning`. */
export function rowsFor(trials: Trial[], isRunning: boolean): HTMLElement[] {
  return task.cases.map((each, index) => {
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
      make('th', { scope: 'row' }, labelOf(each, say)),
      make('td', { className }, verdict),
      make('td', {}, time),
    );
  });
}

export function conclusionFor(judged: Judged): HTMLElement[] {
  const { program, trials, errors, causes, limit } = judged;
  if (errors && JAVA.test(program.text)) return elementsOf(commandAfter(page.isJava, 'Main.java'));
  if (limit && !FINAL.includes(limit.kind))
    return elementsOf([...conclusion(judged, say), ...commandAfter(page.judgeThere, program.name)]);
  const failure = trials.find(failed);
  // A cause may speak of a larger size than the first that fails, so that one is shown too.
  const witness = trials.find(({ label }) => label === causes[0]?.witness) ?? failure;
  const hasPictures =
    witness?.difference && (witness !== failure || witness.verdict === 'wrong answer');
  const closeUp = hasPictures
    ? closeUpOf(witness.difference as Difference, witness.picture, witness !== failure)
    : [];
  return [...elementsOf(conclusion(judged, say)), ...closeUp];
}

/** The block that holds the first difference: as expected, and as printed. */
export function closeUpOf(
  { line, column, answer }: Difference,
  picture: Picture,
  isUnseen = false,
): HTMLElement[] {
  if (sideOf(picture) <= SHOWN && !isUnseen) return [];
  const side = Math.min(SHOWN, sideOf(picture));
  const startOf = (at: number, length: number): number =>
    side * Math.floor(Math.min(at - 1, length - 1) / side);
  const left = startOf(column, picture.width);
  const top = startOf(line, picture.height);
  const lines = [
    (y: number) => (y < picture.height ? picture.line(y) : ''),
    (y: number) => (y < answer.count ? answer.line(y) : ''),
  ];
  const [expected, actual] = lines.map((lineAt) =>
    Array.from({ length: side }, (_, y) =>
      [
        ...lineAt(top + y)
          .slice(0, 2 * (left + side))
          .padEnd(picture.isPadded ? 0 : left + side),
      ].slice(left, left + side),
    ),
  );
  const figures = [expected, actual].map((rows, index) => {
    const [canvas, draw] = createCells();
    const place = side < sideOf(picture) ? `${left},${top}` : `${side} × ${side}`;
    const label = `${index ? say.panels.actual : say.panels.expected}: ${place}`;
    draw({ ...picture, rows, side, label, isWrong: (x, y) => rows[y][x] !== expected[y][x] });
    return captioned(label, canvas);
  });
  return [make('div', { className: 'pictures' }, ...figures)];
}
