// What the command and the explorer share with render. It is no part of the public API.
export { FORMATS } from './formats/table.js';
export { type Color, hexOf, mix } from './options/color.js';
export { checkColor, honours } from './options/read.js';
export { OPTIONS, type Option, type OptionName } from './options/table.js';
export { checkDrawing } from './output/plan.js';
