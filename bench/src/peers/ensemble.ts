// Surveys 100 seeds at depth 5, as a loop in the library.
import { Carpet, RandomCarpet } from '@carpet/core';
import { survey } from '@carpet/render';

for (let seed = 1; seed <= 100; seed++)
  console.log(`${seed},${survey(new RandomCarpet(new Carpet(5), { keep: 0.9, seed })).pieces}`);
