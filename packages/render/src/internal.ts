// What the command and the explorer share with render. It is no part of the public API.

export { plan } from './api/plan.js';
export { adviceOnPixels, paintingSolid, paintView } from './api/view.js';
export { FORMATS, formatOfPath } from './formats/table.js';
export { forecastSurveys } from './geometry/survey.js';
export { forecast } from './job/cost.js';
export { temporaryFolder } from './job/node.js';
export { run } from './job/run.js';
export { loadSharp } from './job/sharp.js';
export { locate } from './node/place.js';
export { Sink } from './node/sink.js';
export { type Color, hexOf } from './options/color.js';
export { listOf } from './options/kinds.js';
export { isBuiltIn, PALETTES } from './options/palette.js';
export { readOption } from './options/read.js';
export { OPTIONS, type Option, type OptionName } from './options/table.js';
export { factsOf } from './parts/count.js';
export { sizeInWords } from './parts/tally.js';
export { createPixels, painting } from './pixels/rgba.js';
export { anglesOf, colorOfSolid } from './pixels/solid/shade.js';
export { drawnDepth } from './scene/depth.js';
