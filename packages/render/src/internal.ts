// What the command and the explorer share with render. It is no part of the public API.
export { paintingSolid, paintView } from './api/view.js';
export { FORMATS, formatOfPath } from './formats/table.js';
export { forecast } from './job/cost.js';
export { loadSharp } from './job/sharp.js';
export { locate } from './node/place.js';
export { Sink } from './node/sink.js';
export { type Color, hexOf } from './options/color.js';
export { listOf } from './options/kinds.js';
export { PALETTES } from './options/palette.js';
export { readOption } from './options/read.js';
export { OPTIONS, type Option, type OptionName } from './options/table.js';
export { factsOf } from './parts/count.js';
export { anglesOf, colorOfSolid } from './pixels/solid/shade.js';
