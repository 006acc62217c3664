import { PYTHON, PYTHON_TRACER } from '@carpet/exercise';
import type { loadPyodide } from 'pyodide';
import ENTRIES from './entries.py?raw';

export type Python = <T>(
  name: 'check' | 'judge' | 'attempt' | 'record',
  ...args: (string | number)[]
) => T;

/** Starts Pyodide from its files, since the sandbox cannot fetch them. */
export async function startPython(files: Record<string, ArrayBuffer>): Promise<Python> {
  const load = (name: string) =>
    import(
      /* @vite-ignore */ URL.createObjectURL(new Blob([files[name]], { type: 'text/javascript' }))
    );
  const { fetch } = globalThis;
  globalThis.fetch = async (url) =>
    new Response(files[`${url}`.replace(/.*\//, '')], {
      headers: { 'Content-Type': 'application/wasm' },
    });
  const entry: { loadPyodide: typeof loadPyodide } = await load('pyodide.mjs');
  const pyodide = await entry.loadPyodide({
    indexURL: 'https://pyodide.invalid/',
    createPyodideModule: (await load('pyodide.asm.mjs')).default,
    jsglobals: {},
  });
  globalThis.fetch = fetch;
  const enter: (name: string, args: string) => string = pyodide.runPython(
    PYTHON + PYTHON_TRACER + ENTRIES,
  );
  return (name, ...args) => JSON.parse(enter(name, JSON.stringify(args)));
}
