// Makes the compiler's files for the site: its script, its precompiled headers, and its own, gzipped.
import fs from 'node:fs';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import zlib from 'node:zlib';
import { build } from 'rolldown';
import { PRECOMPILED, precompile } from './dist/compile.js';

const home = fileURLToPath(new URL('.', import.meta.resolve('@yowasp/clang')));
const allHeaders = fs.readFileSync('../exercise/src/run/stdc++.h', 'utf8');
const pack = async (/** @type {string} */ name, /** @type {Uint8Array | string} */ bytes) =>
  fs.writeFileSync(`dist/packed/${name}`, await promisify(zlib.gzip)(bytes));

fs.mkdirSync('dist/packed');
const { output } = await build({
  input: 'dist/compile.js',
  external: [/^node:/],
  // It is loaded from a blob, and asks for its files by names that are relative to itself.
  transform: { define: { 'import.meta.url': '"https://clang.invalid/"' } },
  write: false,
  output: { minify: true, codeSplitting: false },
});
const packing = [
  pack('compile.mjs', output[0].code),
  ...fs
    .readdirSync(home)
    .filter((name) => name.startsWith('llvm'))
    .map((name) => pack(name, fs.readFileSync(home + name))),
];
for (const name of Object.keys(PRECOMPILED)) {
  const { program, errors } = await precompile(name, allHeaders);
  if (!program) throw new Error(errors);
  packing.push(pack(name, program));
}
await Promise.all(packing);
