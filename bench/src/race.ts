import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { join } from 'node:path';
import { type Contestant, type Group, OUT } from './jobs.js';

export interface Result {
  /** One for each round. */
  milliseconds: number[];
  /** Unknown without GNU time. */
  megabytes?: number;
  bytes: number;
}

// Loading extra certificates would add the same 40 ms to every Node contestant.
const { NODE_EXTRA_CA_CERTS: _, ...env } = process.env;

/** Checks each contestant once, then times them in turn, round after round. Skipped ones are absent. */
export async function race(
  group: Group,
  cwd: string,
  rounds: number,
): Promise<Map<Contestant, Result>> {
  const out = join(cwd, OUT);
  const works = ([name, ...args]: string[]): boolean => spawnSync(name, args, { cwd }).status === 0;
  const gnuTime = ['time', '-f', '%M', '-o', 'peak'];

  function run({ name, command, stdin }: Contestant, prefix: string[] = []): number {
    // Freeing the last output's pages is no part of this contestant's work.
    fs.rmSync(out, { force: true });
    const stdout = command.join(' ').includes(OUT) ? 'ignore' : fs.openSync(out, 'w');
    const [program, ...args] = [...prefix, ...command];
    const start = performance.now();
    const { status, stderr } = spawnSync(program, args, {
      cwd,
      env,
      input: stdin,
      stdio: ['pipe', stdout, 'pipe'],
    });
    const elapsed = performance.now() - start;
    if (stdout !== 'ignore') fs.closeSync(stdout);
    if (status !== 0) throw new Error(`${name} failed: ${stderr}`);
    return elapsed;
  }

  const results = new Map<Contestant, Result>();
  const measured = works([...gnuTime, 'true']);
  for (const contestant of group.contestants) {
    if (contestant.setup && !works(contestant.setup)) continue;
    run(contestant, measured ? gnuTime : []);
    await contestant.verify(out).catch((cause) => {
      throw new Error(`${contestant.name} gave a wrong output`, { cause });
    });
    const megabytes = measured
      ? (Number(fs.readFileSync(join(cwd, 'peak'), 'utf8')) * 1024) / 1e6
      : undefined;
    results.set(contestant, { milliseconds: [], megabytes, bytes: fs.statSync(out).size });
  }
  for (let round = 0; round < rounds; round++) {
    for (const [contestant, { milliseconds }] of results) milliseconds.push(run(contestant));
  }
  return results;
}
