// Bundles the command as CommonJS, the form that Node starts fastest, in parts: a job loads only
// the command and the format that it uses.
import fs from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { build } from 'rolldown';

/** @type {Record<string, string>} */
const standIns = {
  // Commander loads these at once, which costs 5 ms, and importing the first touches stdout.
  'node:process': 'module.exports = process;',
  'node:child_process': `module.exports = new Proxy({}, {
    get: (_, name) => process.getBuiltinModule('node:child_process')[name],
  });`,
};

/** @type {import('rolldown').Plugin} */
const lazily = {
  name: 'lazily',
  resolveId(id, importer = '', { kind }) {
    // A default import would copy every property of the module.
    if (id === 'node:fs' && kind === 'import-statement') return '\0fs';
    if (id in standIns) return `\0${id}`;
    const isFormat = /formats[\\/]table\.js$/.test(importer) && id.startsWith('./');
    return isFormat ? `\0format:${join(dirname(importer), id)}` : null;
  },
  load(id) {
    if (id === '\0fs') return "export default process.getBuiltinModule('node:fs');";
    if (!id.startsWith('\0format:')) return standIns[id.slice(1)];
    // The library's table imports every format. Here each is loaded when it is first looked at.
    const path = id.slice('\0format:'.length);
    const name = basename(path, '.js');
    this.emitFile({ type: 'chunk', id: path, fileName: `as-${name}.cjs` });
    const format = `require('./as-${name}.cjs').${name}`;
    return `export const ${name} = new Proxy({}, { get: (_, key) => ${format}[key] });`;
  },
};

/** What is in none of these folders, and serves more than one command or format, is one part. */
const SELDOM =
  /[\\/](answer|explain|judge|pixels|loops|slices|png|svg|animated|layers|survey|regions|forest)[\\/.]/;

const { output } = await build({
  input: 'src/run.ts',
  platform: 'node',
  external: ['sharp', /^\.\/as-/],
  makeAbsoluteExternalsRelative: false,
  plugins: [lazily],
  transform: { define: { 'import.meta.url': '__filename' } },
  output: {
    format: 'cjs',
    entryFileNames: '[name].cjs',
    chunkFileNames: '[name].cjs',
    minify: true,
    dynamicImportInCjs: false,
    codeSplitting: {
      groups: [
        {
          name: 'shared',
          minShareCount: 2,
          test: (id) => !SELDOM.test(id.replace(/.*[\\/](src|dist)\b/, '')),
        },
      ],
    },
  },
});

fs.renameSync('dist/types/run.d.ts', 'dist/run.d.cts');
fs.rmSync('dist/types', { recursive: true });

// The bundle holds other people's code, so it carries their licences.
const folders = output
  .flatMap((part) => (part.type === 'chunk' ? part.moduleIds : []))
  .flatMap((file) => /^.*node_modules\/[^/]+/.exec(file) ?? []);
const notices = [...new Set(folders)].map((folder) => {
  const licence = fs.readdirSync(folder).find((name) => /^licen/i.test(name));
  return `${folder.split('/').at(-1)}\n\n${fs.readFileSync(`${folder}/${licence}`, 'utf8')}`;
});
fs.writeFileSync('dist/NOTICES.txt', notices.join('\n\n'));
