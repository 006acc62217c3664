import type { Solid, Words } from '@carpet/core';
import type { Settings, Trait } from '../options/table.js';
import type { Scene } from '../scene/scene.js';

/** A short piece of work: its output, if any, and the share of the job that is now done. */
export interface Batch {
  /** May be shared with other batches, so never change them. */
  chunks: Uint8Array[];
  done: number;
  /** Something that the user should know, with the way out. */
  advice?: Words;
}

export const PAUSE: Batch = { chunks: [], done: 0 };
export const advise = (advice?: Words): Batch => ({ ...PAUSE, advice });

export type Batches = Iterable<Batch> | AsyncIterable<Batch>;

/** An output that has passed every check. No work is done until its batches are taken. */
export interface Job<S extends Batches = Batches> {
  /** In pixels or cells. */
  width: number;
  height: number;
  /** The most UTF-16 units that a text can come to, where that is known. */
  length?: number;
  /** Work whose only result is advice. It is done first, if anyone is listening. */
  checks?: Iterable<Batch>;
  /** Work with no output, which the batches need done. */
  preparation?: Iterable<Batch>;
  batches: S;
  /** A part's real size, once its batches are taken. */
  millimetres?(): number[];
  /** Releases what the batches hold, however they ended. */
  close?(): void;
}

export interface Writer<Subject, S extends Batches = Batches> {
  /** They decide which options it honours. */
  traits: Trait[];
  /** Checks the limits, and does no work. */
  prepare(subject: Subject, settings: Settings): Job<S>;
}

export interface Format<S extends Batches = Batches> extends Writer<Scene, S> {
  /** If it can hold a `Solid` too. */
  solid?: Writer<Solid>;
}

/** How long work may hold the event loop. Signals and timers are served only in between. */
export const TURN_MS = 15;

/** Gathers pieces into batches of about one good write. */
export function* gather(count: number, piece: (index: number) => Uint8Array): Generator<Batch> {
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

/** Some text, and the share of its part of the job that is now done. */
export type Text = [text: string, done: number];

/** A document of text, in batches of about one good write. */
export function* writeText(start: string, parts: Iterable<Text>[], end: string): Generator<Batch> {
  const encoder = new TextEncoder();
  let pending = start;
  for (const [index, part] of parts.entries()) {
    for (const [text, done] of part) {
      pending += text;
      const chunks = pending.length > 2 ** 16 ? [encoder.encode(pending)] : [];
      if (chunks.length > 0) pending = '';
      yield { chunks, done: (index + done) / parts.length };
    }
  }
  yield { chunks: [encoder.encode(pending + end)], done: 1 };
}
