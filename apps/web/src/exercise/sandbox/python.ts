import { PYTHON, PYTHON_TRACER } from '@carpet/exercise';
import type { loadPyodide } from 'pyodide';

/** Deeper than this, the browser's own stack is at risk. */
const DEEPEST = 5000;

/** Each takes JSON and gives JSON, so that no proxy is left to free. */
const ENTRIES = `
import json

def check(source):
    try: compile(source, NAME, 'exec')
    except (SyntaxError, ValueError) as error: return ''.join(traceback.format_exception_only(error))

def judge(source, given, most):
    output = bytearray()
    def emit(data):
        if len(output) > most: raise Stop
        output.extend(data)
    status, errors = run(source, given, emit, ${DEEPEST})
    return [output.decode(errors='replace'), status, errors]

def enter(name, args):
    return json.dumps(globals()[name](*json.loads(args)))
enter`;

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
