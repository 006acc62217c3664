import type { Pair } from '@carpet/core/internal';
import { make } from './dom.js';

const PIXELS = 648;
const ARROWS: Record<string, Pair> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

export interface Drawing {
  /** A cell that is not there yet is left grey. */
  rows: string[];
  side: number;
  label: string;
  isNew?(x: number, y: number): boolean;
  isWrong?(x: number, y: number): boolean;
}

/** A square picture. With `onPick`, a cell can be chosen by pointer or by keys. */
export function createCells(
  onPick?: (cell: Pair) => void,
): [HTMLCanvasElement, (drawing: Drawing) => void] {
  const canvas = make('canvas', {
    className: 'cells',
    width: PIXELS,
    height: PIXELS,
    role: onPick ? 'application' : 'img',
  });
  const context = canvas.getContext('2d') as CanvasRenderingContext2D;
  let drawing: Drawing = { rows: [], side: 1, label: '' };
  let cursor: Pair | undefined;

  function draw(next = drawing): void {
    if (next.side !== drawing.side) cursor = undefined;
    drawing = next;
    const { rows, side, label, isNew, isWrong } = drawing;
    const [cell, style] = [PIXELS / side, getComputedStyle(document.documentElement)];
    const [absent, empty, filled, fresh, wrong, accent] = [
      'control',
      'empty',
      'filled',
      'fresh',
      'wrong',
      'accent',
    ].map((name) => style.getPropertyValue(`--${name}`));
    canvas.ariaLabel = cursor ? `${label}: ${cursor}` : label;
    context.clearRect(0, 0, PIXELS, PIXELS);
    Object.assign(context, {
      font: `${cell}px monospace`,
      textAlign: 'center',
      textBaseline: 'middle',
      lineWidth: cell / 6,
    });
    for (let y = 0; y < side; y++) {
      for (let x = 0; x < side; x++) {
        const [mark, left, top] = [rows[y]?.[x], x * cell, y * cell];
        context.fillStyle =
          mark === undefined ? absent : mark === '*' ? (isNew?.(x, y) ? fresh : filled) : empty;
        context.fillRect(left + 1, top + 1, cell - 2, cell - 2);
        context.fillStyle = filled;
        if (mark && mark !== '*') context.fillText(mark, left + cell / 2, top + cell / 2);
        const ring =
          `${cursor}` === `${x},${y}`
            ? accent
            : isWrong?.(x, y)
              ? wrong
              : mark === ' ' && isNew?.(x, y) && fresh;
        context.strokeStyle = ring || 'transparent';
        if (ring) context.strokeRect(left + cell / 8, top + cell / 8, cell * 0.75, cell * 0.75);
      }
    }
  }

  if (!onPick) return [canvas, draw];
  const moveTo = (x: number, y: number): Pair => {
    const [column, row] = [x, y].map((at) =>
      Math.min(Math.max(Math.floor(at), 0), drawing.side - 1),
    );
    cursor = [column, row];
    draw();
    return cursor;
  };
  canvas.tabIndex = 0;
  canvas.addEventListener('click', ({ offsetX, offsetY }) => {
    const scale = drawing.side / canvas.clientWidth;
    onPick(moveTo(offsetX * scale, offsetY * scale));
  });
  canvas.addEventListener('keydown', (event) => {
    const [[x, y], step] = [cursor ?? [0, 0], ARROWS[event.key]];
    if (step) moveTo(x + step[0], y + step[1]);
    else if (event.key === 'Enter' || event.key === ' ') onPick(moveTo(x, y));
    else return;
    event.preventDefault();
  });
  matchMedia('(prefers-color-scheme: dark)').addEventListener('change', () => draw());
  return [canvas, draw];
}
