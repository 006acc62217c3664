export { depthFor } from './api/depth.js';
export { type EncodeOptions, encode } from './api/encode.js';
export { survey } from './api/survey.js';
export { type TileOptions, toTile } from './api/tile.js';
export { toAscii } from './formats/ascii.js';
export { toBlocks } from './formats/blocks.js';
export { toSvg } from './formats/svg.js';
export { type Polygon, toPolygons } from './geometry/polygons.js';
export { type Rectangle, toRectangles } from './geometry/rectangles.js';
export type { Survey } from './geometry/survey.js';
export type {
  AsciiOptions,
  Drawable,
  FrameOptions,
  ImageOptions,
  Source,
  SvgOptions,
  ViewOptions,
} from './options/types.js';
export type { SolidSurvey } from './parts/count.js';
export { type Pixels, toPixels } from './pixels/rgba.js';
export { frame } from './scene/frame.js';
