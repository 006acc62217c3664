export { type EncodeOptions, encode, toPng } from './encode.js';
export type { FormatName } from './formats.js';
export type { DrawOptions, ImageOptions } from './options.js';
export type { RunOptions } from './output/run.js';
export { type Output, type Saved, type SaveOptions, save, saveAll } from './save.js';
export * from './web.js';
