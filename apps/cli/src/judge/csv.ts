// Marks for a spreadsheet.
import { failed, type Messages } from '@carpet/exercise';
import { peakOf, type Result } from './results.js';

const COLUMNS = ['file', 'verdict', 'size', 'seconds', 'megabytes', 'cause', 'line'];
/** A spreadsheet takes a cell that starts so for a formula, even in quotes. */
const FORMULA = /^\s*[-+=@＝＋－＠]/;

/** `guard` goes before a text that would be a formula. */
const cell = (text: string, guard = "'"): string =>
  `"${FORMULA.test(text) ? guard : ''}${text.replaceAll('"', '""')}"`;

/** With a BOM, or Excel would not read it as UTF-8. */
export function csvOf(results: Result[], say: Messages): string {
  const rows = results.map(({ file, verdict, trials, causes, finding, refusal }) => [
    // A path stays a path.
    cell(file, './'),
    cell(say.verdicts[verdict]),
    trials.find(failed)?.picture.width,
    trials.length > 0 ? peakOf(trials, 'seconds').toFixed(2) : '',
    peakOf(trials, 'megabytes') || '',
    cell(refusal ?? causes[0]?.message(say) ?? ''),
    finding?.fix?.line ?? causes.find(({ line }) => line)?.line,
  ]);
  return `\ufeff${[COLUMNS, ...rows].map((row) => `${row.join()}\r\n`).join('')}`;
}
