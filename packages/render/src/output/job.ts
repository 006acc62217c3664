import { CarpetError } from '@carpet/core';
import type { Scene } from '../frame/scene.js';
import type { DrawOptions } from '../options/types.js';

/** A short piece of work: its output, if any, and the share of the job that is now done. */
export interface Step {
  /** May be shared with other steps, so never change them. */
  chunks: Uint8Array[];
  done: number;
  /** Something that the user should know, with the way out. */
  advice?: string;
}

export type Steps = Iterable<Step> | AsyncIterable<Step>;

/** An output that has passed every check. No work is done until its steps are taken. */
export interface Job<S extends Steps = Steps> {
  /** In pixels or cells. */
  width: number;
  height: number;
  /** The most UTF-16 units that a text can come to, where that is known. */
  length?: number;
  steps: S;
}

export interface Format<S extends Steps = Steps> {
  /** The options that it uses, besides the framing. */
  honours(options: DrawOptions): (keyof DrawOptions)[];
  prepare(scene: Scene, options: DrawOptions): Job<S>;
}

/** How long work may hold the event loop. Signals and timers are served only in between. */
export const TURN_MS = 15;

const FRAMING = ['window', 'invert', 'margin', 'scale'];

/** Refuses an option that none of the formats would use, so that none is ever ignored. */
export function checkOptions(
  options: DrawOptions,
  formats: Format[],
  uses: Record<string, string> = {},
): void {
  const honoured = [...FRAMING, ...formats.flatMap((format) => format.honours(options))];
  for (const [name, value] of Object.entries(options)) {
    if (value === undefined || value === false || honoured.includes(name)) continue;
    const advice = uses[name] ?? `Expected one of ${honoured.join(', ')}`;
    throw new CarpetError('BAD_OPTION', `\`${name}\` does nothing for this output. ${advice}.`);
  }
}

/** Gathers pieces into steps of about one good write. */
export function* gather(count: number, piece: (index: number) => Uint8Array): Generator<Step> {
  for (let index = 0; index < count; ) {
    const chunks: Uint8Array[] = [];
    const deadline = Date.now() + TURN_MS;
    for (let bytes = 0; index < count && bytes < 2 ** 21 && chunks.length < 1024; ) {
      const chunk = piece(index++);
      chunks.push(chunk);
      bytes += chunk.length;
      if (Date.now() > deadline) break;
    }
    yield { chunks, done: index / count };
  }
}
