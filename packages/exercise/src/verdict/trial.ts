import fs from 'node:fs';
import { compare, type Difference, type Picture } from '@carpet/exercise';
import { readBytes } from '../io/read.js';
import { type Execution, execute, type Limits } from './execute.js';

/** Less than any output limit, so that equal outputs have equal starts. */
const HEAD_BYTES = 2 ** 16;

/** One run of a solution. */
export interface Trial extends Execution {
  picture: Picture;
  /** What it was given: the size, or the depth. */
  input: number;
  verdict: 'accepted' | 'wrong answer' | 'time limit' | 'runtime error' | 'output limit';
  difference?: Difference;
  /** The start of its output, and the length of all of it. */
  head: string;
  bytes: number;
  outputBytes: number;
}

export async function attempt(
  command: string[],
  { picture, input }: Pick<Trial, 'picture' | 'input'>,
  options: Omit<Limits, 'outputBytes'> & { strict?: boolean },
): Promise<Trial> {
  const { width, height, filled, empty } = picture;
  const cell = Math.max(1, Buffer.byteLength(filled), Buffer.byteLength(empty));
  // Room for separators, UTF-16 and prompts, so that they get a diagnosis.
  const outputBytes = 6 * height * (width * cell + 1) + HEAD_BYTES;
  const run = await execute(command, `${input}\n`, { ...options, outputBytes });
  const bytes = Math.min(fs.statSync(run.stdout).size, outputBytes);
  fs.truncateSync(run.stdout, bytes);
  const [start] = readBytes(run.stdout);
  const head = new TextDecoder().decode(start?.subarray(0, HEAD_BYTES));
  const difference = compare(readBytes(run.stdout), picture, {
    strict: options.strict,
    cutOff: run.exceeded !== undefined,
  });
  const verdict =
    run.exceeded ?? (run.status !== 0 ? 'runtime error' : difference ? 'wrong answer' : 'accepted');
  return { ...run, picture, input, verdict, difference, head, bytes, outputBytes };
}
