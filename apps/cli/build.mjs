// Bundles the command as CommonJS, the form that Node starts fastest, with a part for each command.
import fs from 'node:fs';
import { build } from 'rolldown';
import { embedding } from '../../scripts/embed.mjs';

const { output } = await build({
  input: ['src/run.ts', 'src/judge/batches/scripts.ts'],
  platform: 'node',
  external: ['sharp'],
  plugins: [embedding],
  output: {
    format: 'cjs',
    entryFileNames: '[name].cjs',
    chunkFileNames: '[name].cjs',
    minify: true,
    // `import()` would start the loader of ES modules.
    dynamicImportInCjs: false,
  },
});

fs.renameSync('dist/types/run.d.ts', 'dist/run.d.cts');
fs.rmSync('dist/types', { recursive: true });

// The bundle holds other people's code, so it carries their licences.
const folders = output
  .flatMap((part) => (part.type === 'chunk' ? part.moduleIds : []))
  .flatMap((file) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(file) ?? []);
const notices = [...new Set(folders)].map((folder) => {
  const licence = fs.readdirSync(folder).find((name) => /^licen/i.test(name));
  return `${folder.split('node_modules/').at(-1)}\n\n${fs.readFileSync(`${folder}/${licence}`, 'utf8')}`;
});
fs.writeFileSync('dist/NOTICES.txt', notices.join('\n\n'));
