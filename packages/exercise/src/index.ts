export { compare, type Difference } from './answer/compare.js';
export { decode } from './answer/decode.js';
export { createPicture, type Picture, type Spelling } from './answer/picture.js';
export { report } from './answer/report.js';
export { type Cause, fits, reportCauses, when } from './causes/cause.js';
export { diagnose } from './causes/diagnose.js';
export { respelled } from './causes/theories/spelling.js';
export { type Cell, explainCell } from './explain/cell.js';
export { explainStages, longerSide } from './explain/stages.js';
export {
  columnsOf,
  type Passage,
  type Phrase,
  type Tone,
  toned,
  visible,
} from './words/passage.js';
