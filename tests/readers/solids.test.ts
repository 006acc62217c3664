import fs from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { test } from '../support/folder';
import { python, run } from './programs';

test.for([
  '27 -p mosely',
  '8 -p tetrix',
  '27 -p foam --keep 0.55 --seed 4',
  "-d 3 -p '##./.##|#../##.'",
])('scipy counts the array of %s as the command does', (args, { folder }) => {
  const facts = JSON.parse(
    run(folder, `carpet solid ${args} -o a.npy; carpet solid ${args} --json`),
  );
  const found = python(
    folder,
    `import json, numpy as np, scipy.ndimage as nd
a = np.load('a.npy'); labels, pieces = nd.label(a)
surface = sum(np.count_nonzero(np.diff(np.pad(a, 1), axis=i)) for i in range(3))
ends = lambda i: set(labels.take(0, i).flat) & set(labels.take(-1, i).flat)
print(json.dumps(dict(filled=str(a.sum()), surface=str(surface), pieces=str(pieces), layers=str(len(a)),
  through={name: bool(ends(i) - {0}) for i, name in enumerate('zyx')})))`,
  );
  expect(facts).toMatchObject(JSON.parse(found));
});

test.for([
  ['27 --half --width 54mm', 32000],
  ['8 -p tetrix', 64],
  ['9 -p mosely --keep 0.8', undefined],
])('the 3MF of %s is manifold to PrusaSlicer and to lib3mf', ([args, volume], { folder }) => {
  const info = run(folder, `carpet solid ${args} -o a.3mf 2> /dev/null; prusa-slicer --info a.3mf`);
  expect(info).toContain('manifold = yes');
  if (volume) expect(Number(/volume = (.*)/.exec(info)[1]) / volume).toBeCloseTo(1, 3);
  const verdict = python(
    folder,
    `from ctypes import *
lib = CDLL('lib3MF.so.1')
model, reader, meshes, mesh, flag = c_void_p(), c_void_p(), c_void_p(), c_void_p(), c_int()
for name, *args in [('createmodel', byref(model)), ('model_queryreader', model, b'3mf', byref(reader)),
    ('reader_setstrictmodeactive', reader, 1), ('reader_readfromfileutf8', reader, b'a.3mf'),
    ('model_getmeshobjects', model, byref(meshes)), ('resourceiterator_movenext', meshes, byref(flag)),
    ('resourceiterator_getcurrent', meshes, byref(mesh)), ('meshobject_ismanifoldandoriented', mesh, byref(flag))]:
  assert getattr(lib, 'lib3mf_' + name)(*args) == 0, name
print(bool(flag.value))`,
  );
  expect(verdict).toBe('True\n');
});

test('the half sponge is sliced, and a 3MF is under a fifth of the STL', ({ folder }) => {
  run(
    folder,
    'carpet solid 27 --half -o half.3mf; prusa-slicer -g half.3mf -o half.gcode; carpet solid 81 -o a.3mf -o a.stl',
  );
  const size = (name) => fs.statSync(join(folder, name)).size;
  expect(size('half.gcode')).toBeGreaterThan(1e5);
  expect(size('a.3mf')).toBeLessThan(size('a.stl') / 5);
});

test('a flat picture beside a sponge says where the sponge is drawn', ({ folder }) => {
  expect(run(folder, 'carpet render 9 --sponge -o m.stl -o m.png 2>&1')).toMatch(
    /flat carpet.*carpet solid/,
  );
});
