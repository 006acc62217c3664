// The built-in tasks, in the order in which they are best solved.
import { cantor } from './cantor.js';
import { diamond } from './diamond.js';
import { frame } from './frame.js';
import { gasket } from './gasket.js';
import { nestedSquares } from './nested-squares.js';
import { pyramid } from './pyramid.js';
import { rightStaircase } from './right-staircase.js';
import { ruler } from './ruler.js';
import { staircase } from './staircase.js';
import type { Step } from './step.js';

/** The carpet has no step, since it is the task of a pattern. */
export const COURSE: Record<string, Step | undefined> = {
  staircase,
  'right-staircase': rightStaircase,
  pyramid,
  diamond,
  frame,
  ruler,
  cantor,
  'nested-squares': nestedSquares,
  carpet: undefined,
  gasket,
};
