// Two builds. The explorer is one file, which opens from disk. `--mode exercise` adds the other page.
import fs from 'node:fs';
import { fileURLToPath } from 'node:url';
import { defineConfig, type Plugin } from 'vite';
import { viteSingleFile } from 'vite-plugin-singlefile';
import { PYTHON_FILES } from './src/exercise/sandbox/jobs.js';

const pathOf = (name: string): string => fileURLToPath(import.meta.resolve(`pyodide/${name}`));

const withPython: Plugin = {
  name: 'python',
  config: () => ({
    define: {
      PYTHON_BYTES: PYTHON_FILES.reduce((sum, name) => sum + fs.statSync(pathOf(name)).size, 0),
    },
  }),
  generateBundle() {
    for (const name of PYTHON_FILES)
      this.emitFile({
        type: 'asset',
        fileName: `pyodide/${name}`,
        source: fs.readFileSync(pathOf(name)),
      });
  },
};

export default defineConfig(({ mode }) => ({
  // Relative addresses let the site be served from any path.
  base: './',
  plugins: [mode === 'exercise' ? withPython : viteSingleFile()],
  build: {
    modulePreload: false,
    ...(mode === 'exercise' && {
      emptyOutDir: false,
      chunkSizeWarningLimit: 700,
      rolldownOptions: { input: 'exercise.html' },
    }),
  },
}));
