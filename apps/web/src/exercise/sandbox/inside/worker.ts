// Runs programs. It lives in the sandbox, and does one job at a time.
import {
  attemptScript,
  createRecorder,
  instrumented,
  parseScript,
  runScript,
  SCRIPT_NAME,
} from '@carpet/exercise';
import type { Jobs, Ran } from './jobs.js';
import { type Python, startPython } from './python.js';

const MOST_STDERR = 8192;
const encoder = new TextEncoder();
let python: Python;
let rejection: unknown;

/** An error as Node would print it, with only the program's own frames. */
function describe(error: unknown): string {
  const lines = (error as Error)?.stack?.match(new RegExp(`${SCRIPT_NAME}:\\d+`, 'g')) ?? [];
  return [`${error}`, ...lines.slice(0, 8).map((line) => `    at ${line}`)].join('\n');
}

/** The status and the error output. An error in a promise that nobody awaits shows a turn later. */
async function settle(running: Promise<number>): Promise<[number, string]> {
  rejection = undefined;
  try {
    const status = await running;
    await new Promise((resume) => setTimeout(resume));
    return rejection === undefined ? [status, ''] : [1, describe(rejection)];
  } catch (error) {
    return [1, describe(error)];
  }
}

const jobs: Jobs = {
  async startPython(files) {
    python = await startPython(files);
  },

  async check(language, source) {
    if (language === 'Python') return python<string | null>('check', source) ?? undefined;
    try {
      parseScript(source);
      return undefined;
    } catch (error) {
      return `${error}`.replace(/(.*) \((\d+):\d+\)$/, `${SCRIPT_NAME}:$2\n$1`);
    }
  },

  async run(language, source, { input, fuel, bytes }) {
    let [output, stderr, status, steps] = ['', '', 0, 0];
    if (language === 'Python') {
      try {
        [output, status, stderr] = python<[string, number, string]>('judge', source, input, bytes);
      } catch (error) {
        return { output: new Uint8Array(), status: 1, stderr: describe(error), isFatal: true };
      }
    } else {
      // A loop that fills the memory would end the whole page before the time limit did.
      const $step = (): true => {
        if (++steps > fuel || output.length > bytes) throw new RangeError('stopped');
        return true;
      };
      const print = (text: string, stream: number): void => {
        if (stream === 1) output += text;
        else stderr = (stderr + text).slice(-MOST_STDERR);
        $step();
      };
      const [ended, error] = await settle(runScript(source, input, print, { $step }));
      [status, stderr] = [ended, stderr + error];
    }
    const exceeded: Ran['exceeded'] =
      output.length > bytes ? 'output limit' : steps > fuel ? 'time limit' : undefined;
    return {
      output: encoder.encode(output.slice(0, bytes)),
      status,
      stderr: stderr.slice(-MOST_STDERR),
      exceeded,
    };
  },

  async attempt(language, source, ration) {
    if (language === 'JavaScript') return attemptScript(source, ration);
    const [output, steps] = python<[string | null, number]>(
      'attempt',
      source,
      ration.input,
      ration.fuel,
      ration.bytes,
    );
    return { output: output ?? undefined, steps };
  },

  async record(language, source, size) {
    if (language === 'Python') return python('record', source, size);
    const { recording, $trace, print } = createRecorder(size);
    const running = runScript(
      instrumented(source),
      `${size}\n`,
      (text, stream) => stream === 1 && print(text),
      { $trace },
    );
    const [, stderr] = await settle(running);
    return { ...recording, stderr };
  },
};

addEventListener('unhandledrejection', (event) => {
  event.preventDefault();
  rejection = event.reason;
});
addEventListener(
  'message',
  ({ ports: [port] }) => {
    // Through a port, which a program has no way to name.
    port.onmessage = async ({ data: [name, ...args] }) => {
      try {
        port.postMessage({
          result: await (jobs[name as keyof Jobs] as (...given: unknown[]) => unknown)(...args),
        });
      } catch (error) {
        port.postMessage({ error: `${error}` });
      }
    };
  },
  { once: true },
);
