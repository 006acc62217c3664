// A random carpet, cell by cell, written from docs/random.md in bigint. It imports none of the product.
import { levelsOf, sidesOf } from './oracle';

const word = (value) => BigInt.asUintN(32, value);

function mix(given) {
  let v = word(given);
  v = word((v ^ (v >> 16n)) * 0x85ebca6bn);
  v = word((v ^ (v >> 13n)) * 0xc2b2ae35n);
  return v ^ (v >> 16n);
}

/** The level that removes a cell, or 0. */
export function randomHoleLevel(pattern, depth, { seed = 1, keep = 1, shuffle = false }, x, y) {
  let [high, low] = [mix(BigInt(seed) + 0x9e3779b9n), mix(BigInt(seed) + 0x632be5abn)];
  let [width, height] = sidesOf(pattern, depth);
  for (const [above, level] of levelsOf(pattern, depth).entries()) {
    const draw = (n) => mix(low ^ mix(high + BigInt(n) * 0x9e3779b9n));
    const [columns, rows] = [level[0].length, level.length].map(BigInt);
    [width, height] = [width / columns, height / rows];
    const index = Number(((BigInt(y) / height) % rows) * columns + ((BigInt(x) / width) % columns));
    const marks = [...level.join('')];
    if (shuffle) {
      const kept = marks.filter((mark) => mark === '#').length;
      marks.fill('#');
      for (let j = kept; j < marks.length; j++) {
        const pick = Number((draw(kept - j - 1) * BigInt(j + 1)) >> 32n);
        marks[marks[pick] === '#' ? pick : j] = '.';
      }
    }
    const drawn = draw(index + 1);
    if (marks[index] !== '#' || Number(drawn) >= keep * 2 ** 32) return above + 1;
    [high, low] = [mix(high + drawn + BigInt(above + 1) * 0x632be5abn), drawn];
  }
  return 0;
}
