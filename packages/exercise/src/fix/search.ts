// Candidates are sifted in batches, on small sizes. Only one that is then judged as the learner's own
// program would be, and is right, is ever shown.
import { compare } from '../answer/compare.js';
import type { Cause } from '../causes/cause.js';
import type { Attempt, Limits } from '../run/attempt.js';
import { type Dialect, isTooLong, parse } from '../source/languages.js';
import { judge, type Runtime } from '../verdict/judge.js';
import { type Case, failed, type Program, type Trial } from '../verdict/trial.js';
import type { Messages } from '../words/en.js';
import { type Passage, toned, visible } from '../words/passage.js';
import { candidatesOf, type Fix, skippedIn, withFix } from './candidates.js';

/** The largest side that every candidate is run on, and the largest if only that shows the fault. */
const [MOST_SIFTED, MOST_IF_FAILING] = [27, 243];
/** Past so many characters, a batch has fewer programs, so that the search can stop on time. */
const USUAL_LENGTH = 4000;
/** Steps for a candidate: so many, and so many a cell, beyond thrice what the learner's own takes. */
const [BASE_FUEL, FUEL_A_CELL, MOST_FUEL] = [3000, 300, 3e7];

/** Runs some of the programs that were loaded. One that has no attempt did not compile, or crashed. */
export type Loaded = (indexes: number[], limits: Limits) => Promise<Map<number, Attempt>>;

/** What an app provides: a way to run programs. Its calls throw once the search is out of time. */
export interface Sifter {
  /** How many batches can run at once, and how many programs suit one. */
  lanes: number;
  batch: number;
  load(sources: string[]): Promise<Loaded>;
  /** Runs a candidate as the learner's own program is run. */
  runtime: Runtime;
}

export interface Finding {
  fix?: Fix;
  /** The largest size at which a fix is confirmed. */
  size: number;
  tried: number;
  all: number;
  /** How many lines were not searched. */
  skipped: number;
  /** Why the search shows nothing, if the reason is its own. */
  limit?: 'source' | 'candidates';
}

export interface Search {
  program: Program & { language: Dialect };
  strict?: boolean;
  /** All the sizes that are judged, and what is known from running them. */
  tasks: Case[];
  trials: Trial[];
  causes: Cause[];
  /** Ends the search, which then gives what it has. */
  signal: AbortSignal;
  onProgress?(tried: number, all: number): void;
}

export async function findFix(search: Search, sifter: Sifter): Promise<Finding> {
  const { program, strict, trials, signal } = search;
  const { text: source, language } = program;
  if (isTooLong(source)) return { size: 0, tried: 0, all: 0, skipped: 0, limit: 'source' };
  const root = await parse(source, language);
  const { carpet, ...spelling } = search.tasks[0].picture;
  const [filled, empty] = [spelling.filled, spelling.empty].map((text) =>
    text.replace(/['"\\]/g, '\\$&'),
  );
  const candidates = candidatesOf(root, language, search.causes, {
    base: carpet.pattern[0].length,
    filled,
    empty,
  });
  const batch = sifter.batch * Math.min(1, USUAL_LENGTH / source.length);
  const failure = trials.find(failed);
  const failing = search.tasks.find(({ input }) => input === failure?.input) ?? search.tasks[0];
  // A fix must be right at every size, but need not speed up a program that was also too slow.
  const slow = trials.find(({ verdict }) => verdict === 'time limit');
  const isAlsoSlow = slow && slow !== failure && slow.picture.width > MOST_IF_FAILING;
  const confirming = search.tasks.filter(({ input }) => !isAlsoSlow || input < slow.input);
  const small = search.tasks.filter(({ picture }) => picture.width <= MOST_SIFTED);
  // The failing size rules out the most, unless it is so small that much passes by chance.
  const sifting = small.filter(
    ({ picture }) => picture.width >= Math.min(failing.picture.width, MOST_SIFTED, 9),
  );
  const ladder =
    failing.picture.width <= 9 && !sifting.includes(failing) ? [failing, ...sifting] : sifting;
  if (failing.picture.width > MOST_SIFTED && failing.picture.width <= MOST_IF_FAILING)
    ladder.push(failing);
  const finding: Finding = {
    size: confirming[confirming.length - 1].picture.width,
    tried: 0,
    all: candidates.length,
    skipped: skippedIn(root).size,
  };
  // A program that fills a page of 2187 for any size needs the steps for that.
  const { verdict } = trials.find(({ input }) => input === ladder[0]?.input) ?? {};
  const hasEnded =
    verdict === 'wrong answer' || verdict === 'runtime error' || verdict === 'accepted';
  let usual: number | undefined = hasEnded ? undefined : 0;
  // A fault that shows only at larger sizes leaves nothing to sift on.
  let hasRun = ladder.length === 0;

  async function sift(fixes: Fix[]): Promise<Fix[]> {
    const run = await sifter.load([...fixes.map((fix) => withFix(source, fix)), source]);
    let left = [...fixes.keys()];
    for (const { input, picture } of ladder) {
      const cells = picture.width * picture.height;
      const limits = { input: `${input}\n`, bytes: 8 * cells + 256, fuel: MOST_FUEL };
      usual ??= (await run([fixes.length], limits)).get(fixes.length)?.steps ?? 0;
      const attempts = await run(left, {
        ...limits,
        fuel: BASE_FUEL + FUEL_A_CELL * cells + 3 * (usual < MOST_FUEL ? usual : 0),
      });
      left = left.filter((index) => {
        const output = attempts.get(index)?.output;
        hasRun ||= output !== undefined;
        return output !== undefined && !compare([new TextEncoder().encode(output)], picture);
      });
      if (left.length === 0) break;
    }
    return left.map((index) => fixes[index]);
  }

  async function isRight(fix: Fix): Promise<boolean> {
    const changed = { ...program, text: withFix(source, fix) };
    const again = await judge(sifter.runtime, changed, confirming, {
      strict,
      stopsAt: failed,
      isVerdictOnly: true,
    });
    return again.verdict === 'accepted';
  }

  try {
    while (finding.tried < candidates.length && !finding.fix) {
      // The first round is short, since the likeliest is often right.
      const count = sifter.lanes * Math.ceil(batch / (finding.tried ? 1 : 2));
      const round = candidates.slice(finding.tried, finding.tried + count);
      const lanes = Array.from({ length: sifter.lanes }, (_, lane) =>
        sift(round.filter((_, i) => i % sifter.lanes === lane)),
      );
      // Every lane must have ended before its files are removed.
      await Promise.allSettled(lanes);
      const passed = new Set((await Promise.all(lanes)).flat());
      finding.tried += round.length;
      search.onProgress?.(finding.tried, finding.all);
      for (const fix of round
        .filter((each) => passed.has(each))
        .sort((a, b) => sizeOf(a) - sizeOf(b))) {
        if (!finding.fix && (await isRight(fix))) finding.fix = fix;
      }
    }
  } catch (error) {
    if (!signal.aborted) throw error;
  }
  return hasRun || finding.tried === 0 ? finding : { ...finding, limit: 'candidates' };
}

/** The words and marks that a fix adds or removes, whichever are more. */
function sizeOf({ before, after }: Fix): number {
  const [old, fresh] = [before, after].map((line) => line.match(/\w+|\S/g) ?? []);
  // Each entry is the longest run in common with the tokens up to it.
  let common = Array<number>(fresh.length + 1).fill(0);
  for (const token of old) {
    const above = common;
    common = [0];
    for (const [i, other] of fresh.entries())
      common.push(token === other ? above[i] + 1 : Math.max(above[i + 1], common[i]));
  }
  return Math.max(old.length, fresh.length) - common[fresh.length];
}

export function reportFinding(
  { fix, size, tried, all, skipped, limit }: Finding,
  say: Messages,
): Passage[] {
  if (limit) return [say.limits[limit]()];
  if (!fix)
    return [
      tried < all ? say.searchCut(tried, all) : say.noFix(tried),
      ...(skipped ? [say.skipped(skipped)] : []),
    ];
  const shown = (sign: string, text: string): string =>
    `  ${sign} ${visible(text.replaceAll('\t', '    '))}`;
  const added = fix.after ? fix.after.split('\n') : [];
  const figure = [
    toned('wrong', shown('-', fix.before)),
    ...added.map((line) => toned('right', shown('+', line))),
  ];
  return [toned('strong', say.fixFound(fix.line, size)), '', { figure }];
}
