export type { FormatName } from './formats/table.js';
export type { AnimationOptions, DrawOptions, SolidOptions } from './options/types.js';
export { type EncodeOptions, encode, toPng } from './output/encode.js';
export type { RunOptions } from './output/run.js';
export { type Output, type Saved, type SaveOptions, save, saveAll } from './output/save.js';
export * from './web.js';
