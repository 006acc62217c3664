export { Carpet, type Step } from './carpet.js';
export { CarpetError } from './error.js';
export { Grid, generate } from './grid.js';
export type { Int } from './integer.js';
export { limits } from './limits.js';
export { type Measures, measure } from './measure.js';
export { centered, type Pattern, patterns } from './pattern.js';
export type { Raster, Rect } from './raster.js';
export { parsePattern } from './text/parse.js';
