import { runScript } from './script.js';

/** What a candidate is given, and the most steps and bytes that it may take. */
export interface Ration {
  input: string;
  fuel: number;
  bytes: number;
}

/** A candidate's output, unless it failed or ran out, and the steps that it took. */
export interface Attempt {
  output?: string;
  steps: number;
}

/** The text must be `fuelled`. */
export async function attemptScript(
  text: string,
  { input, fuel, bytes }: Ration,
): Promise<Attempt> {
  let [output, steps] = ['', 0];
  const $step = (): true => {
    if (++steps > fuel || output.length > bytes) throw new RangeError('out of fuel');
    return true;
  };
  const print = (part: string, stream: number): void => {
    if (stream === 1) output += part;
    $step();
  };
  const status = await runScript(text, input, print, {
    $step,
  }).catch(() => 1);
  return { output: status === 0 && output.length <= bytes ? output : undefined, steps };
}
