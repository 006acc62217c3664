// The page's compiler is held to GCC, where that is installed.
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { read } from '../../../tests/support/repository';
import { compile, PRECOMPILED } from '../src/compile';

const headers = Object.fromEntries(
  Object.keys(PRECOMPILED).map((name) => [
    name,
    gunzipSync(fs.readFileSync(`dist/packed/${name}`)),
  ]),
);
const STREAMS = '#include <iostream>\nusing namespace std;\n';

test.for([
  ['C', 'int main() { f(1); }\nvoid f(int a) {}', 'compiles'],
  ['C', 'int main() { int a = ; }', 'refused'],
  ['C', 'int main() { f(); }', 'refused'],
  ['C', 'int main() { int f() { return 0; } return f(); }', 'compiler'],
  ['C', 'void main() {}', 'voidMain'],
  ['C++', 'main() {}', 'compiles'],
  ['C++', '#include <bits/stdc++.h>\nint main() { std::valarray<char> row(3); }', 'compiles'],
  ['C++', `${STREAMS}int count; int main() { count = 0; }`, 'compiles'],
  ['C++', `${STREAMS}int pow(int a) { return a; } int main() { pow(0); }`, 'compiles'],
  ['C++', `${STREAMS}int main() { cout << n; }`, 'refused'],
  ['C++', `${STREAMS}int main() { char a[3]; fill(a, a + 3, " "); }`, 'refused'],
  ['C++', 'int main(int n, char **) { char row[n] = {0,}; }', 'compiler'],
  ['C++', `${STREAMS}int main() { char a[3]; memset(a, 0, 3); }`, 'header'],
  ['C++', `${STREAMS}int main() { ios::sync_with_stdio(0); cout << 1; puts(""); }`, 'buffers'],
  ['C++', 'int main() { throw 1; }', 'exceptions'],
])('%s %j: %s', { tags: 'sweep' }, async ([family, text, expected]) => {
  const name = family === 'C' ? 'a.c' : 'a.cpp';
  const { program, limit } = await compile(
    family,
    name,
    text,
    read('packages/exercise/src/run/stdc++.h'),
    headers,
  );
  expect(limit?.[0] ?? (program ? 'compiles' : 'refused')).toBe(expected);
  const words = ['-w', '-x', family.toLowerCase(), '-', '-o', '/dev/null'];
  const gcc = spawnSync(family === 'C' ? 'gcc' : 'g++', words, { input: text });
  if (!limit && !gcc.error) expect(gcc.status === 0).toBe(!!program);
});
