// A runtime for each language of the page. Every run starts afresh, so nothing is left from the last.
import {
  type Attempt,
  type Built,
  type Case,
  fuelled,
  type Limits,
  type Outcome,
  OwnLimit,
  type Runtime,
} from '@carpet/exercise';
import { LANGUAGES, type PageLanguage } from '../languages.js';
import { download, PACKS } from './download.js';
import type { Allowance, Files, Ran } from './jobs.js';
import { createGuest, type Guest, Overdue, type Wait } from './sandbox.js';

/** For our own work, which is never a verdict. */
const PATIENCE = 300;
/** A recursion that overflows at a smaller side than this has no end, whatever the stack. */
const SHALLOW_SIDE = 27;

export interface Job {
  signal: AbortSignal;
  /** Hears the share of the files that has arrived, then 1 while they start, and then nothing. */
  onLoading(fraction?: number): void;
}

export interface PageRuntime extends Runtime {
  /** For the search. It runs a candidate in a worker that it keeps until `end`. */
  attempt?(text: string, limits: Limits): Promise<Attempt>;
  end?(): void;
}

const patiently = ({ signal }: Job): Wait => ({ seconds: PATIENCE, signal });

async function using<T>(guest: Guest, work: (guest: Guest) => Promise<T>): Promise<T> {
  return work(guest).finally(guest.end);
}

/** The clock starts when the worker is ready. */
async function outcomeOf(
  { input, picture }: Case,
  bytes: number,
  wait: Wait,
  run: (allowance: Allowance, wait: Wait) => Promise<Ran>,
): Promise<Outcome> {
  const [chunks, start] = [[] as Uint8Array[], performance.now()];
  const { limit, ...ran } = await run(
    { input: `${input}\n`, bytes },
    { ...wait, onPrint: (chunk) => chunks.push(chunk) },
  ).catch((error): Ran => {
    if (!(error instanceof Overdue)) throw error;
    return { stderr: '', status: 0, exceeded: 'time limit' };
  });
  const seconds = (performance.now() - start) / 1000;
  if (limit && (limit[0] !== 'stack' || picture.width >= SHALLOW_SIDE))
    throw new OwnLimit(...limit);
  const output = new Uint8Array(await new Blob(chunks as BlobPart[]).arrayBuffer());
  return { ...ran, output, seconds, megabytes: null };
}

/** A candidate that brings its worker down is only a wrong one. */
function attemptIn(
  guest: Guest,
  job: 'attemptPython' | 'attemptScript',
  text: string,
  limits: Limits,
  { signal }: Job,
): Promise<Attempt> {
  return guest.ask(job, [text, limits], { seconds: 2 + limits.fuel / 3e6, signal }).catch(() => {
    signal.throwIfAborted();
    return { steps: 0 };
  });
}

/** Each run gets a new Python in one worker, since compiling Python is slow. `made` counts them. */
const python: {
  files?: Files;
  snapshot?: Uint8Array;
  guest?: Promise<Guest>;
  made: number;
  isUsed: boolean;
} = { made: 0, isUsed: true };
/** A browser frees an old Python only with its worker, and stalls at about sixty. */
const MOST_PYTHONS = 12;

function startPython(wait: Wait): Promise<Guest> {
  const guest = createGuest(wait.signal).then(async (own) => {
    python.snapshot = await own.ask('startPython', [python.files as Files, python.snapshot], wait);
    return own;
  });
  python.guest?.then(
    (old) => old.end(),
    () => {},
  );
  Object.assign(python, { guest, made: 0, isUsed: true });
  return guest;
}

function pythonRuntime(job: Job): PageRuntime {
  const { signal, onLoading } = job;
  async function fresh(isToBeUsed: boolean): Promise<Guest> {
    const last = await python.guest?.catch(() => undefined);
    const isSpent = !last || last.hasEnded || (python.isUsed && python.made >= MOST_PYTHONS);
    const guest = isSpent ? await startPython(patiently(job)) : last;
    if (python.isUsed) {
      python.made++;
      await guest.ask('renewPython', [], patiently(job));
    }
    python.isUsed = isToBeUsed;
    return guest;
  }
  let searcher: Guest | undefined;
  return {
    async attempt(text, limits) {
      if (searcher?.hasEnded !== false) searcher = await fresh(true);
      return attemptIn(searcher, 'attemptPython', text, limits, job);
    },
    async prepare() {
      if (python.snapshot) return;
      python.files = await download(PACKS.python, signal, onLoading);
      onLoading(1);
      await startPython(patiently(job));
      onLoading();
    },
    // The next worker starts while the learner reads.
    end() {
      if (python.made > MOST_PYTHONS / 3)
        startPython({ seconds: PATIENCE, signal: new AbortController().signal }).catch(() => {});
    },
    async compile(text) {
      searcher = undefined;
      const errors = await (await fresh(false)).ask('checkPython', [text], patiently(job));
      if (errors) return { errors };
      return {
        async run(task, bytes) {
          const [guest, wait] = [await fresh(true), { seconds: LANGUAGES.Python.seconds, signal }];
          const outcome = await outcomeOf(task, bytes, wait, (...given) =>
            guest.ask('runPython', [text, given[0]], given[1]),
          );
          // It may have caught what was thrown to stop it.
          if (outcome.exceeded) guest.end();
          return outcome;
        },
      };
    },
  };
}

function scriptRuntime(job: Job): PageRuntime {
  const { signal } = job;
  let searcher: Guest | undefined;
  return {
    async attempt(text, limits) {
      if (searcher?.hasEnded !== false) searcher = await createGuest(signal);
      return attemptIn(searcher, 'attemptScript', await fuelled(text), limits, job);
    },
    end: () => searcher?.end(),
    prepare: async () => {},
    async compile(text) {
      const errors = await using(await createGuest(signal), (guest) =>
        guest.ask('checkScript', [text], patiently(job)),
      );
      if (errors) return { errors };
      return {
        async run(task, bytes) {
          const [guest, wait] = [
            await createGuest(signal),
            { seconds: LANGUAGES.JavaScript.seconds, signal },
          ];
          return outcomeOf(task, bytes, wait, (...given) =>
            guest.ask('runScript', [text, given[0]], given[1]),
          ).finally(guest.end);
        },
      };
    },
  };
}

/** The compiler is slow to start, so its worker is kept. It runs no program. */
let compiler: { guest: Guest; languages: Set<string> } | undefined;

function nativeRuntime(language: 'C' | 'C++', job: Job): PageRuntime {
  const { signal, onLoading } = job;
  const { name, seconds, downloads } = LANGUAGES[language];
  return {
    async prepare() {
      if (compiler?.languages.has(language) && !compiler.guest.hasEnded) return;
      const files = await download(downloads, signal, onLoading);
      onLoading(1);
      if (!compiler || compiler.guest.hasEnded)
        compiler = { guest: await createGuest(signal), languages: new Set() };
      await compiler.guest.ask('startClang', [files], patiently(job));
      compiler.languages.add(language);
      onLoading();
    },
    async compile(text): Promise<Built> {
      const { guest } = compiler as { guest: Guest };
      const { program, errors, limit } = await guest.ask(
        'compile',
        [language, name, text],
        patiently(job),
      );
      if (limit) throw new OwnLimit(...limit);
      if (!program) return { errors };
      return {
        async run(task, bytes) {
          const runner = await createGuest(signal);
          return outcomeOf(task, bytes, { seconds, signal }, (...given) =>
            runner.ask('runWasi', [program, given[0]], given[1]),
          ).finally(runner.end);
        },
      };
    },
  };
}

export const RUNTIMES: Record<PageLanguage, (job: Job) => PageRuntime> = {
  Python: pythonRuntime,
  JavaScript: scriptRuntime,
  C: (job) => nativeRuntime('C', job),
  'C++': (job) => nativeRuntime('C++', job),
};
