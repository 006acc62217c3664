import type { Contestant, Group } from './jobs.js';
import type { Result } from './race.js';

export function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}

/** The median of the ratios within each round, which a slow spell affects least. */
export function ratio(ours: number[], theirs: number[], target: number, name: string): string {
  const value = median(ours.map((time, round) => time / theirs[round]));
  return `${value.toPrecision(value < 1 ? 2 : 3)} × ${name}${against(value, target)}`;
}

export function against(value: number, target?: number): string {
  if (target === undefined) return '';
  return ` (${value <= target ? '≤' : '**missed**'} ${target.toLocaleString('en')})`;
}

/** A group's results in Markdown, with each target in brackets. */
export function table(group: Group, results: Map<Contestant, Result>): string {
  const rows = group.contestants.map((contestant) => {
    const { name, within = [], megabytes, bytes } = contestant;
    const result = results.get(contestant);
    if (!result) return [name, 'skipped: its tools are missing', '', '', ''];
    const ratios = within.map(([target, peer]) => {
      const theirs = results.get(peer)?.milliseconds;
      const label = peer.name.replace(/carpet (render )?| --png/g, '');
      return theirs ? ratio(result.milliseconds, theirs, target, label) : `${label} skipped`;
    });
    return [
      name,
      median(result.milliseconds).toFixed(0),
      ratios.join('; '),
      result.megabytes
        ? result.megabytes.toFixed(0) + against(result.megabytes, megabytes)
        : 'needs GNU time',
      result.bytes.toLocaleString('en') +
        against(result.bytes, typeof bytes === 'object' ? results.get(bytes)?.bytes : bytes),
    ];
  });
  const header = [group.name, 'ms', 'time as a ratio', 'peak MB', 'bytes'];
  return [header, ['---', '--:', '---', '--:', '--:'], ...rows]
    .map((row) => `| ${row.join(' | ')} |`)
    .join('\n');
}
