import type { Pair } from '@carpet/core/internal';
import type { Spelling } from '@carpet/exercise';
import { make } from './dom.js';

const PIXELS = 648;
const COLORS = ['control', 'empty', 'filled', 'fresh', 'wrong', 'accent', 'footprint'] as const;
const ARROWS: Record<string, Pair> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

export interface Drawing extends Spelling {
  /** A cell that is not there, or is NUL, is left grey. */
  rows: (string | undefined)[][];
  side: number;
  label: string;
  /** The cell with a ring, until the next drawing. */
  picked?: Pair;
  footprint?: Pair[];
  isNew?(x: number, y: number): boolean;
  isWrong?(x: number, y: number): boolean;
}

function paint(context: CanvasRenderingContext2D, drawing: Drawing, cursor?: Pair): void {
  const { rows, side, filled, empty, isNew, isWrong, footprint = [] } = drawing;
  const [cell, style] = [PIXELS / side, getComputedStyle(document.documentElement)];
  const colors = Object.fromEntries(
    COLORS.map((name) => [name, style.getPropertyValue(`--${name}`)]),
  );
  context.clearRect(0, 0, PIXELS, PIXELS);
  Object.assign(context, {
    font: `${cell}px monospace`,
    textAlign: 'center',
    textBaseline: 'middle',
    lineWidth: cell / 6,
  });
  for (let y = 0; y < side; y++) {
    for (let x = 0; x < side; x++) {
      const [mark = '\0', left, top] = [rows[y]?.[x], x * cell, y * cell];
      const ink = isNew?.(x, y) ? 'fresh' : 'filled';
      context.fillStyle = colors[mark === '\0' ? 'control' : mark === filled ? ink : 'empty'];
      context.fillRect(left + 1, top + 1, cell - 2, cell - 2);
      context.fillStyle = colors.filled;
      if (![filled, empty, '\0'].includes(mark))
        context.fillText(mark, left + cell / 2, top + cell / 2);
      const ring = isWrong?.(x, y)
        ? 'wrong'
        : `${cursor}` === `${x},${y}`
          ? 'accent'
          : mark !== filled && isNew?.(x, y) && 'fresh';
      context.strokeStyle = ring ? colors[ring] : 'transparent';
      if (ring) context.strokeRect(left + cell / 8, top + cell / 8, cell * 0.75, cell * 0.75);
    }
  }

  // A footprint is tinted, and has a line wherever it ends.
  const inside = new Set(footprint.map(String));
  const edge = Math.min(8, cell / 5);
  context.fillStyle = colors.footprint;
  for (const key of inside) {
    const [x, y] = key.split(',').map(Number);
    context.globalAlpha = 0.25;
    context.fillRect(x * cell, y * cell, cell, cell);
    context.globalAlpha = 1;
    for (const [dx, dy] of Object.values(ARROWS))
      if (!inside.has(`${x + dx},${y + dy}`))
        context.fillRect(
          x * cell + (dx > 0 ? cell - edge : 0),
          y * cell + (dy > 0 ? cell - edge : 0),
          dx ? edge : cell,
          dy ? edge : cell,
        );
  }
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
  let drawing: Drawing = { rows: [], side: 1, label: '', filled: '', empty: '' };
  let cursor: Pair | undefined;

  function show(): void {
    canvas.ariaLabel = cursor ? `${drawing.label}: ${cursor}` : drawing.label;
    paint(canvas.getContext('2d') as CanvasRenderingContext2D, drawing, cursor);
  }
  function draw(next: Drawing): void {
    [drawing, cursor] = [next, next.picked];
    show();
  }

  if (!onPick) return [canvas, draw];
  const moveTo = (x: number, y: number): Pair => {
    const [column, row] = [x, y].map((at) =>
      Math.min(Math.max(Math.floor(at), 0), drawing.side - 1),
    );
    cursor = [column, row];
    show();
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
  matchMedia('(prefers-color-scheme: dark)').addEventListener('change', show);
  return [canvas, draw];
}
