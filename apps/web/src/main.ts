// Holds the state. Gestures and controls change it; the canvas, the panel and the URL follow it.
import { both, type Camera, home, move, type Pair, type Stage, settle } from './camera.js';
import { drawOn } from './canvas.js';
import { watchGestures } from './gestures.js';
import { inkOf } from './ink.js';
import { readLink, writeLink } from './link.js';
import { createDesign } from './panel/design.js';
import { byId, say } from './panel/element.js';
import { showDrawn, showFacts } from './panel/facts.js';
import { showCell } from './panel/inspector.js';
import { createTakeaway } from './panel/takeaway.js';
import { freeArea, screenOf, watchScreen } from './screen.js';
import { INITIAL, type State } from './state.js';
import { rectOf, type View, viewOf } from './view.js';

/** Browsers limit how often the URL may change. */
const LINK_DELAY_MS = 150;

const [canvas, panel] = [byId<HTMLCanvasElement>('carpet'), byId('panel')];
const draw = drawOn(canvas);
let state = INITIAL;
let ink = inkOf(state);
let screen = screenOf(canvas);
let pointer: Pair | undefined;
let [frame, linkTimer] = [0, 0];

const stage = (): Stage => ({ carpet: state.carpet, screen });
const camera = (): Camera =>
  state.camera ? settle(state.camera, stage()) : home(stage(), ...freeArea(canvas, panel));
const view = (): View => viewOf(camera(), stage());

function redraw(): void {
  frame ||= requestAnimationFrame(() => {
    frame = 0;
    const shown = view();
    draw(shown, ink);
    showDrawn(shown.carpet.depth, state.carpet.depth, shown.carpet.count(rectOf(shown)) > 0n);
    showCell(shown, pointer);
  });
}

function restyle(): void {
  ink = inkOf(state);
  showDesign(state, ink);
  showFacts(state.carpet);
  redraw();
}

function saveLink(): string {
  clearTimeout(linkTimer);
  history.replaceState(null, '', writeLink(state, screen));
  return location.href;
}

function change(part: Partial<State>): void {
  state = { ...state, ...part };
  say('');
  if (Object.keys(part).join() === 'camera') redraw();
  else restyle();
  clearTimeout(linkTimer);
  linkTimer = setTimeout(saveLink, LINK_DELAY_MS);
}

function openLink(): void {
  clearTimeout(linkTimer);
  try {
    state = readLink(location.hash, screen);
    say('');
  } catch (error) {
    state = INITIAL;
    const reason = (error as Error).message.replaceAll('`', '');
    say(`This link is broken, so here is the standard carpet: ${reason}`);
  }
  restyle();
}

const reset = (): void => change({ camera: undefined });
const travel = (from: Pair, to: Pair, factor?: number): void =>
  change({ camera: move(camera(), stage(), from, to, factor) });

const showDesign = createDesign(() => state, change);
createTakeaway(() => [view(), ink], saveLink);
watchGestures(canvas, {
  move: travel,
  reset,
  point(pixel) {
    pointer = pixel;
    if (!frame) showCell(view(), pointer);
  },
});
byId('reset').addEventListener('click', reset);
for (const [id, factor] of Object.entries({ 'zoom-in': 1.5, 'zoom-out': 1 / 1.5 })) {
  byId(id).addEventListener('click', () => {
    const middle = both((axis) => screen[axis] / 2);
    travel(middle, middle, factor);
  });
}

byId<HTMLDetailsElement>('controls').open = matchMedia('(min-width: 700px)').matches;
addEventListener('hashchange', openLink);
watchScreen([canvas, panel], () => {
  screen = screenOf(canvas);
  redraw();
});
matchMedia('(prefers-color-scheme: dark)').addEventListener('change', restyle);
openLink();
