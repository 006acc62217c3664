// What the page asks of the worker, and what it gets back.
import type { Attempt, Outcome, Ration, Recording } from '@carpet/exercise';

export type PageLanguage = 'Python' | 'JavaScript';

export const PYTHON_FILES = [
  'pyodide.mjs',
  'pyodide.asm.mjs',
  'pyodide.asm.wasm',
  'python_stdlib.zip',
  'pyodide-lock.json',
];

/** `isFatal` says that the worker is of no more use. */
export type Ran = Pick<Outcome, 'output' | 'stderr' | 'status' | 'exceeded'> & {
  isFatal?: boolean;
};

export interface Jobs {
  startPython(files: Record<string, ArrayBuffer>): Promise<void>;
  /** The error, if it does not compile. */
  check(language: PageLanguage, source: string): Promise<string | undefined>;
  run(language: PageLanguage, source: string, ration: Ration): Promise<Ran>;
  attempt(language: PageLanguage, source: string, ration: Ration): Promise<Attempt>;
  record(
    language: PageLanguage,
    source: string,
    size: number,
  ): Promise<Recording & Pick<Ran, 'stderr'>>;
}
