// Bundles the command as CommonJS, the form that Node starts fastest, with a part for each command.
import fs from 'node:fs';
import { build } from 'rolldown';
import { embedding } from '../../scripts/embed.mjs';
import { noticesOf } from '../../scripts/notices.mjs';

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
fs.writeFileSync(
  'dist/NOTICES.txt',
  noticesOf(output.flatMap((part) => (part.type === 'chunk' ? part.moduleIds : []))),
);
