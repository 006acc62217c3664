import type { Pair } from '@carpet/core/internal';
import {
  compare,
  firstWrong,
  type Picture,
  quotation,
  RETURNED,
  stackAt,
  stepOver,
  stepThatPrinted,
  stepThatSet,
  TRACE_LIMITS,
  type Trace,
} from '@carpet/exercise';
import { inEveryTongue, page } from '../words.js';
import { nameOf, treeOf } from './calls.js';
import { createCells } from './cells.js';
import { elementsOf, find, make } from './dom.js';
import type { Editor } from './editor.js';

/** A short trace plays at this pace. A long one goes faster, and ends in so many seconds. */
const [STEPS_A_SECOND, MOST_SECONDS] = [6, 40];

export interface Watched {
  trace: Trace;
  /** The error that ended it, if any did. */
  error: string;
  source: string;
  picture: Picture;
}

export interface Watch {
  open(watched?: Watched): void;
  toWrongCell(): void;
}

export function createWatch(editor: Editor): Watch {
  const slider = find<HTMLInputElement>('step');
  let watched: Watched | undefined;
  let wrong: { cell: Pair; step: number } | undefined;
  let [step, frame] = [0, 0];

  const [sheet, drawSheet] = createCells((cell) => {
    const key = watched?.trace.steps[step].sheet?.key;
    if (watched && key !== undefined) go(stepThatSet(watched.trace, key, cell, step) ?? step);
  });
  const [printed, drawPrinted] = createCells(
    (cell) => watched && go(stepThatPrinted(watched.trace, cell)),
  );
  find('sheet').append(sheet);
  find('printed').append(printed);

  function show(): void {
    find('play').textContent = frame ? page.pause : page.play;
    find('player').hidden = !watched?.trace.steps.length;
    const { trace, error, source, picture } = watched ?? {};
    const notes = [
      trace?.isCut
        ? page.cut(TRACE_LIMITS.events, TRACE_LIMITS.depth)
        : trace?.steps.length === 0 && !error
          ? page.noSteps
          : '',
      error ? quotation(error) : '',
    ];
    find('trace-notes').replaceChildren(...elementsOf(notes));
    if (!trace?.steps.length || !picture) return;

    const [now, before] = [trace.steps[step], trace.steps[step - 1]];
    const calls = stackAt(trace, step);
    slider.valueAsNumber = step;
    slider.ariaValueText = find('where').textContent = page.step(
      step + 1,
      trace.steps.length,
      now.line,
    );
    find('line').textContent = source?.split('\n')[now.line - 1]?.trim() ?? '';
    find('wrong-note').textContent =
      wrong?.step === step ? page.wrongCell(wrong.cell[1] + 1, wrong.cell[0] + 1) : '';
    find('watch-wrong').hidden = !wrong;
    editor.mark([now.line, 'now']);
    find('stack').replaceChildren(...calls.map((call) => make('li', {}, nameOf(call))));
    showTree(treeOf(calls, step));

    const side = picture.width;
    const isWrong = (x: number, y: number): boolean =>
      wrong?.step === step && `${wrong.cell}` === `${x},${y}`;
    const [lines, older] = [now, before].map((each) =>
      trace.output.slice(0, each?.printed ?? 0).split('\n'),
    );
    drawPrinted({
      rows: lines,
      side,
      label: page.printed,
      isWrong,
      isNew: (x, y) => lines[y]?.[x] !== older[y]?.[x],
    });

    const { key, name = '', rows = [] } = now.sheet ?? {};
    const was = trace.changes.findLast((change) => change.key === key && change.step < step)?.rows;
    const label = name === RETURNED ? page.returned : name && page.variable(name);
    find('sheet').hidden = trace.changes.length === 0;
    find('sheet-name').textContent = label || '\xa0';
    drawSheet({
      rows,
      side,
      label: label || page.watch,
      isWrong,
      isNew: (x, y) => !!was && rows[y]?.[x] !== was[y]?.[x],
    });
  }

  /** The focus stays on the same call, and the present call stays in sight. */
  function showTree(item: HTMLElement): void {
    const tree = find('tree');
    const focused = tree.contains(document.activeElement);
    tree.replaceChildren(item);
    const current = tree.querySelector<HTMLElement>('[aria-current=true]');
    if (focused) current?.focus({ preventScroll: true });
    tree.scrollTop = (current?.offsetTop ?? 0) - tree.clientHeight / 2;
  }

  function go(to: number): void {
    cancelAnimationFrame(frame);
    [step, frame] = [Math.min(Math.max(to, 0), Number(slider.max)), 0];
    show();
  }

  function play(): void {
    const last = Number(slider.max);
    const [from, start] = [step === last ? 0 : step, performance.now()];
    const next = (): void => {
      const due =
        from +
        Math.floor(
          ((performance.now() - start) / 1000) * Math.max(STEPS_A_SECOND, last / MOST_SECONDS),
        );
      const isNew = due !== step || !frame;
      [step, frame] = [Math.min(due, last), due < last ? requestAnimationFrame(next) : 0];
      if (isNew || !frame) show();
    };
    next();
  }

  const toWrongCell = (): void => go(wrong?.step ?? step);
  const actions = {
    back: () => go(step - 1),
    forward: () => go(step + 1),
    over: () => watched && go(stepOver(watched.trace, step)),
    play: () => (frame ? go(step) : play()),
    'watch-wrong': toWrongCell,
  };
  for (const [id, action] of Object.entries(actions)) find(id).addEventListener('click', action);
  slider.addEventListener('input', () => go(slider.valueAsNumber));
  find('tree').addEventListener(
    'click',
    ({ target }) => target instanceof HTMLButtonElement && go(Number(target.value)),
  );
  inEveryTongue(show);

  return {
    toWrongCell,
    open(next) {
      watched = next;
      const difference =
        next &&
        !next.trace.isCut &&
        !next.error &&
        compare([new TextEncoder().encode(next.trace.output)], next.picture);
      wrong =
        next && difference && next.trace.steps.length > 0
          ? firstWrong(next.trace, difference, next.picture)
          : undefined;
      slider.max = `${Math.max((next?.trace.steps.length ?? 0) - 1, 0)}`;
      go(0);
    },
  };
}
