// Marks for a spreadsheet.
import { failed, type Messages, type Trial, visible } from '@carpet/exercise';
import { peakOf, type Result } from './results.js';

const COLUMNS = ['file', 'verdict', 'size', 'seconds', 'megabytes', 'cause', 'line'];
/**
 * A spreadsheet takes a cell that starts so for a formula, even in quotes. Excel in many regions
 * also starts a new cell at each `;`.
 */
const FORMULA = /(^|;)(?=[\s"]*[-+=@＝＋－＠])/g;

/** `guard` goes before a text that would be a formula. */
function cell(text: string, guard = "'"): string {
  const guarded = visible(text).replace(FORMULA, (mark) => (mark ? ";'" : guard));
  return `"${guarded.replaceAll('"', '""')}"`;
}

const smallestOf = (failure?: Trial): number | string | undefined =>
  failure && (failure.size ?? cell(failure.label));

/** With a BOM, or Excel would not read it as UTF-8. */
export function csvOf(results: Result[], say: Messages): string {
  const rows = results.map(({ file, verdict, trials, causes, finding, refusal }) => [
    // A path stays a path.
    cell(file, './'),
    cell(say.verdicts[verdict]),
    smallestOf(trials.find(failed)),
    trials.length > 0 ? peakOf(trials, 'seconds').toFixed(2) : '',
    peakOf(trials, 'megabytes') || '',
    cell(refusal ?? causes[0]?.message(say) ?? ''),
    finding?.fix?.line ?? causes.find(({ line }) => line)?.line,
  ]);
  return `\ufeff${[COLUMNS, ...rows].map((row) => `${row.join()}\r\n`).join('')}`;
}
