// Bundles the command into one CommonJS file, the form that Node starts fastest.
import fs from 'node:fs';
import { build } from 'esbuild';

const { metafile } = await build({
  entryPoints: ['src/run.ts'],
  outfile: 'dist/run.cjs',
  bundle: true,
  platform: 'node',
  format: 'cjs',
  target: 'node20.19',
  minify: true,
  metafile: true,
  define: { 'import.meta.url': '__filename' },
  logLevel: 'warning',
});

fs.renameSync('dist/types/run.d.ts', 'dist/run.d.cts');
fs.rmSync('dist/types', { recursive: true });

// The bundle holds other people's code, so it carries their licences.
const folders = Object.keys(metafile.inputs).flatMap(
  (file) => /^.*node_modules\/[^/]+/.exec(file) ?? [],
);
const notices = [...new Set(folders)].map(
  (folder) => `${folder.split('/').at(-1)}\n\n${fs.readFileSync(`${folder}/LICENSE`, 'utf8')}`,
);
fs.writeFileSync('dist/NOTICES.txt', notices.join('\n\n'));
