// Copies the styles, and makes `alone.html`: the player as one file, with a place for a trace.
import fs from 'node:fs';
import { build } from 'rolldown';
import { embedding } from '../../scripts/embed.mjs';

const read = (/** @type {string} */ name) => fs.readFileSync(`src/${name}`, 'utf8');
const { output } = await build({
  input: 'dist/alone.js',
  plugins: [embedding],
  write: false,
  output: { format: 'iife', minify: true, codeSplitting: false },
});
for (const name of ['theme.css', 'player.css']) fs.writeFileSync(`dist/${name}`, read(name));
fs.writeFileSync(
  'dist/alone.html',
  read('alone.html')
    .replace('/* styles */', () => read('theme.css') + read('player.css') + read('alone.css'))
    .replace('/* script */', () => output[0].code),
);
