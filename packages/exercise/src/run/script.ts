// Runs a solution that was written for Node, with just as much of Node as solutions use.

export const SCRIPT_NAME = 'solution.js';

type Listener = (value?: unknown) => unknown;

/** Thrown by `process.exit`. */
class Exit {
  status: number;
  constructor(status: number) {
    this.status = status;
  }
}

/** `import` becomes `require`, on the same line. */
export function asScript(text: string): string {
  return text
    .replace(/^#!/, '//')
    .replace(
      /^([ \t]*)import\s+(?:\*\s+as\s+)?([^'";]+?)\s+from\s+(['"].*?['"])/gm,
      (_, indent, names, from) =>
        `${indent}var ${names.replaceAll(' as ', ': ')} = require(${from})`,
    );
}

/** Gives the exit status, or throws the program's error. `extras` are further names that it can see. */
export async function runScript(
  text: string,
  input: string,
  print: (text: string, stream: number) => void,
  extras: Record<string, unknown> = {},
): Promise<number> {
  const tasks: (() => unknown)[] = [];
  const later = (task: Listener, ...values: unknown[]): number => tasks.push(() => task(...values));
  const lines = input.split('\n').slice(0, -1);

  /** A stream that gives its listeners these events, once the program's first turn is over. */
  function emitter(events: [name: string, value?: string][], own: object = {}): object {
    const listeners: [string, Listener][] = [];
    let isStarted = false;
    const on = (name: string, listener: Listener): object => {
      listeners.push([name, listener]);
      for (const [kind, value] of isStarted ? [] : events)
        later(() => listeners.filter(([each]) => each === kind).map(([, heard]) => heard(value)));
      isStarted = true;
      return stream;
    };
    const same = (): object => stream;
    const stream = {
      ...{ on, once: on, close: same, resume: same, pause: same, setEncoding: same, ...own },
      async *[Symbol.asyncIterator]() {
        for (const [, value] of events) if (value !== undefined) yield value;
      },
    };
    return stream;
  }

  const show = (value: unknown): string =>
    Array.isArray(value)
      ? `[ ${value.map((item) => (typeof item === 'string' ? `'${item}'` : show(item))).join(', ')} ]`
      : String(value);
  const log =
    (stream: number) =>
    (...values: unknown[]): void => {
      const [first, ...rest] = values.map(show);
      const start = first?.replace(/%[sd]/g, (mark) => rest.shift() ?? mark) ?? '';
      print(`${[start, ...rest].join(' ')}\n`, stream);
    };
  const writer = (fd: number): object => ({
    fd,
    write: (data: unknown) => print(String(data), fd),
  });
  const process = {
    stdin: emitter([['data', input], ['end']], { fd: 0 }),
    stdout: writer(1),
    stderr: writer(2),
    platform: 'linux',
    argv: ['node', SCRIPT_NAME],
    env: { ONLINE_JUDGE: 'true' },
    exitCode: 0,
    nextTick: later,
    exit(status = 0): never {
      throw new Exit(status);
    },
  };
  const readline = {
    createInterface: () =>
      emitter([...lines.map((line): [string, string] => ['line', line]), ['close']], {
        question(prompt: string, answer?: Listener) {
          print(prompt, 1);
          return answer ? later(answer, lines[0]) : Promise.resolve(lines[0]);
        },
      }),
  };
  const write = (fd: unknown, data: unknown): void => print(String(data), fd === 2 ? 2 : 1);
  const fs = {
    readFileSync(path: unknown): string {
      if (path === 0 || /^\.?\/?dev\/stdin$/.test(String(path))) return input;
      throw new Error(`ENOENT: no such file or directory, open '${path}'`);
    },
    writeSync: write,
    writeFileSync: write,
  };
  const modules: Record<string, object> = {
    fs,
    readline,
    'readline/promises': readline,
    process,
    os: { EOL: '\n' },
    path: {},
  };
  const require = (name: string): object => {
    const found = modules[name.replace(/^node:/, '')];
    if (found) return found;
    throw new Error(`Cannot find module '${name}'`);
  };
  const module = { exports: {} };
  const names = {
    ...{ require: Object.assign(require, { main: module }), module, process, __dirname: '.' },
    console: { log: log(1), info: log(1), error: log(2), warn: log(2) },
    setTimeout: (task: Listener, _: number, ...values: unknown[]) => later(task, ...values),
    setImmediate: later,
    ...extras,
  };

  // All on the first line, so that errors have the program's own line numbers.
  const wrapped = `(${Object.keys(names)}) => async function () {${asScript(text)}\n}\n//# sourceURL=${SCRIPT_NAME}`;
  let failure: { error: unknown } | undefined;
  // biome-ignore lint/security/noGlobalEval: running the learner's program is the job
  const main: () => Promise<void> = globalThis.eval(wrapped)(...Object.values(names));
  main().catch((error) => {
    failure = { error };
  });
  try {
    do {
      tasks.shift()?.();
      // Time for a few `await`s, without a timer's delay.
      for (let turn = 0; turn < 32; turn++) await undefined;
      if (failure) throw failure.error;
    } while (tasks.length > 0);
    return process.exitCode;
  } catch (error) {
    if (error instanceof Exit) return error.status;
    throw error;
  }
}
