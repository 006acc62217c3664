export { toPng } from './api/encode.js';
export type { FormatName } from './formats/table.js';
export type { RunOptions } from './job/run.js';
export { type Output, type Saved, type SaveOptions, save, saveAll } from './node/save.js';
export type { AnimationOptions, DrawOptions, SolidOptions } from './options/types.js';
export * from './web.js';
