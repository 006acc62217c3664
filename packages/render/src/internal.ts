// What the command and the explorer share with render. It is no part of the public API.

export { FORMATS, formatOfPath } from './formats/table.js';
export { forecast } from './job/cost.js';
export { loadSharp } from './job/sharp.js';
export { type Color, hexOf, mix, opaque } from './options/color.js';
export { MAX_PATH_CELLS, MAX_PIXELS, MAX_VISITED_CELLS } from './options/limits.js';
export { PALETTES } from './options/palette.js';
export { checkColor, honours, readImageOptions } from './options/read.js';
export { OPTIONS, type Option, type OptionName, type Settings } from './options/table.js';
export { imageOf } from './pixels/choose.js';
export { paint } from './pixels/rgba.js';
export { stackOf } from './scene/layers.js';
export { DEFAULT_DPI, spansOf } from './scene/place.js';
export { createScene, type Fractal, levelsOf } from './scene/scene.js';
