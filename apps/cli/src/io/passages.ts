import { linesOfPassages, type Passage } from '@carpet/exercise';
import { print } from './print.js';
import { styler, terminalColumns } from './terminal.js';

export function printPassages(passages: Passage[]): void {
  const lines = linesOfPassages(passages, terminalColumns(), styler());
  if (lines.length > 0) print(`${lines.join('\n').replace(/\n+$/, '')}\n`);
}
