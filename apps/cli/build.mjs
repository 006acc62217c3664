// Bundles the command into one CommonJS file, the form that Node starts fastest.
import fs from 'node:fs';
import { build } from 'esbuild';

/** @type {Record<string, string>} */
const standIns = {
  // A default import would copy every property of the module, for each file that imports it.
  'node:fs': "export default process.getBuiltinModule('node:fs');",
  // Commander loads these at once, which costs 5 ms, and importing the first touches stdout.
  'node:process': 'module.exports = process;',
  'node:child_process': `module.exports = new Proxy({}, {
    get: (_, name) => process.getBuiltinModule('node:child_process')[name],
  });`,
};

/** @type {import('esbuild').Plugin} */
const standIn = {
  name: 'stand-in',
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /^node:/ }, ({ path, kind }) =>
      path in standIns && (path !== 'node:fs' || kind === 'import-statement')
        ? { path, namespace: 'stand-in' }
        : undefined,
    );
    onLoad({ filter: /^/, namespace: 'stand-in' }, ({ path }) => ({ contents: standIns[path] }));
  },
};

const { metafile } = await build({
  entryPoints: ['src/run.ts'],
  outfile: 'dist/run.cjs',
  bundle: true,
  platform: 'node',
  format: 'cjs',
  target: 'node20.19',
  minify: true,
  external: ['sharp'],
  supported: { 'dynamic-import': false },
  metafile: true,
  define: { 'import.meta.url': '__filename' },
  plugins: [standIn],
  logLevel: 'warning',
});

fs.renameSync('dist/types/run.d.ts', 'dist/run.d.cts');
fs.rmSync('dist/types', { recursive: true });

// The bundle holds other people's code, so it carries their licences.
const folders = Object.keys(metafile.inputs).flatMap(
  (file) => /^.*node_modules\/[^/]+/.exec(file) ?? [],
);
const licenceIn = (/** @type {string} */ folder) =>
  fs.readFileSync(
    `${folder}/${fs.readdirSync(folder).find((name) => /^licen/i.test(name))}`,
    'utf8',
  );
const notices = [...new Set(folders)].map(
  (folder) => `${folder.split('/').at(-1)}\n\n${licenceIn(folder)}`,
);
fs.writeFileSync('dist/NOTICES.txt', notices.join('\n\n'));

// V8 compiles a function when it is first called, so the common jobs run before the code is saved.
const { run, saveCache } = (await import('./bin/load.cjs')).default;
fs.writeFileSync('dist/warm.txt', 'carpet');
await run('render 27 --pattern-file dist/warm.txt -o dist/warm.txt --png dist/warm.png'.split(' '));
await run('render 6561 --png dist/warm.png'.split(' '));
for (const file of ['dist/warm.txt', 'dist/warm.png']) fs.rmSync(file, { force: true });
saveCache();
