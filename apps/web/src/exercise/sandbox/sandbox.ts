// A worker inside a frame. The frame has no origin, so no storage and no way into this page, and its
// policy, which the worker inherits, allows no request.
import { type Jobs, type PageLanguage, PYTHON_FILES } from './jobs.js';
import workerUrl from './worker.ts?worker&url';

const FRAME = `<meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval' blob:; worker-src blob:">
<script>
let worker;
onmessage = ({ source, data, ports }) => {
  if (source !== parent) return;
  worker?.terminate();
  if (!data) return;
  worker = new Worker(URL.createObjectURL(new Blob([data], { type: 'text/javascript' })));
  worker.postMessage(0, ports);
};
</script>`;

/** The job ran out of time, and its worker was ended. */
export class Overdue extends Error {}

export interface Sandbox {
  /** Starts a worker if there is none, and Python in it if that is needed. */
  prepare(language: PageLanguage, signal: AbortSignal): Promise<void>;
  /** The signal, like the time limit, ends the worker. */
  ask<Name extends keyof Jobs>(
    name: Name,
    args: Parameters<Jobs[Name]>,
    seconds: number,
    signal: AbortSignal,
  ): ReturnType<Jobs[Name]>;
  end(): void;
}

/** `onLoading` hears the share of Python that has been fetched, and 1 while it starts. */
export function createSandbox(onLoading: (fraction?: number) => void): Sandbox {
  const frame = Object.assign(document.createElement('iframe'), { hidden: true, srcdoc: FRAME });
  frame.setAttribute('sandbox', 'allow-scripts');
  const loaded = new Promise((resolve) => frame.addEventListener('load', resolve));
  document.body.append(frame);
  let [code, files]: [string?, Record<string, ArrayBuffer>?] = [];
  let port: MessagePort | undefined;
  let hasPython = false;

  function end(): void {
    port?.close();
    [port, hasPython] = [undefined, false];
    frame.contentWindow?.postMessage('', '*');
  }

  function ask(
    name: keyof Jobs,
    args: unknown[],
    seconds: number,
    signal: AbortSignal,
  ): Promise<unknown> {
    signal.throwIfAborted();
    const done = new AbortController();
    return new Promise((resolve, reject) => {
      const fail = (reason: unknown): void => {
        end();
        reject(reason);
      };
      const timer = setTimeout(() => fail(new Overdue()), seconds * 1000);
      done.signal.addEventListener('abort', () => clearTimeout(timer));
      signal.addEventListener('abort', () => fail(signal.reason), { signal: done.signal });
      (port as MessagePort).onmessage = ({ data }) =>
        'error' in data ? fail(new Error(data.error)) : resolve(data.result);
      port?.postMessage([name, ...args]);
    }).finally(() => done.abort());
  }

  return {
    end,
    ask: ask as Sandbox['ask'],
    async prepare(language, signal) {
      if (!port) {
        code ??= await (await fetched(workerUrl, signal)).text();
        await loaded;
        const { port1, port2 } = new MessageChannel();
        frame.contentWindow?.postMessage(code, '*', [port2]);
        port = port1;
      }
      if (language !== 'Python' || hasPython) return;
      try {
        files ??= await fetchPython(onLoading, signal);
        onLoading(1);
        await ask('startPython', [files], 300, signal);
        hasPython = true;
      } finally {
        onLoading();
      }
    },
  };
}

async function fetched(url: string, signal: AbortSignal): Promise<Response> {
  const response = await fetch(url, { signal });
  if (!response.ok) throw new Error(`${url}: ${response.status}`);
  return response;
}

/** The total is known from the build, since a server that compresses gives another length. */
declare const PYTHON_BYTES: number;

async function fetchPython(
  onLoading: (fraction: number) => void,
  signal: AbortSignal,
): Promise<Record<string, ArrayBuffer>> {
  let bytes = 0;
  onLoading(0);
  const files = PYTHON_FILES.map(async (name) => {
    const counter = new TransformStream<Uint8Array>({
      transform(chunk, stream) {
        bytes += chunk.length;
        if (!signal.aborted) onLoading(Math.min(bytes / PYTHON_BYTES, 0.99));
        stream.enqueue(chunk);
      },
    });
    const { body } = await fetched(`pyodide/${name}`, signal);
    return [name, await new Response(body?.pipeThrough(counter)).arrayBuffer()];
  });
  return Object.fromEntries(await Promise.all(files));
}
