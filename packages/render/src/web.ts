export { toAscii } from './formats/ascii.js';
export { toBlocks } from './formats/blocks.js';
export { toSvg } from './formats/svg.js';
export { frame } from './frame/frame.js';
export { type Polygon, toPolygons } from './loops/polygons.js';
export type {
  AsciiOptions,
  FrameOptions,
  ImageOptions,
  Source,
  SvgOptions,
} from './options/types.js';
export { type Pixels, toPixels } from './pixels/rgba.js';
export { type Rectangle, toRectangles } from './rows/rectangles.js';
export { type Survey, survey } from './rows/survey.js';
