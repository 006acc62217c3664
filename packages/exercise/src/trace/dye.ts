// Finds the literal that each character came from, by running the program again with its literals dyed.
import type { Spelling } from '../answer/picture.js';
import { DYE_BASE, dyesFor } from '../probe/events.js';

/** Runs the probed program with this value of `CARPET_DYE`, and gives its output. */
type Dyeing = (value: number) => Promise<string>;

/** The digit in each character, or nothing unless taking the dye out gives the first output exactly. */
function digitsOf(
  dyed: string[],
  plain: string[],
  spelling: Spelling,
): (number | null)[] | undefined {
  const dyes = dyesFor(spelling);
  const digits: (number | null)[] = [];
  for (const [at, character] of dyed.entries()) {
    const index = character === plain[at] ? undefined : dyes.indexOf(character);
    const undyed =
      index === undefined ? character : index < DYE_BASE ? spelling.filled : spelling.empty;
    if (index === -1 || undyed !== plain[at]) return undefined;
    digits.push(index === undefined ? null : index % DYE_BASE);
  }
  return dyed.length === plain.length ? digits : undefined;
}

/** For each line of the output, the number of the evaluation that made each character. */
export async function dyesOf(
  output: string,
  evaluations: number,
  spelling: Spelling,
  run: Dyeing,
): Promise<(number | null)[][]> {
  const plain = [...output];
  async function numbersOf(isFilledOnly: boolean): Promise<(number | null)[] | undefined> {
    let numbers: (number | null)[] = plain.map(() => 0);
    for (let unit = 1; unit === 1 || unit < evaluations; unit *= DYE_BASE) {
      const digits = digitsOf([...(await run(2 * unit + Number(isFilledOnly)))], plain, spelling);
      if (!digits) return undefined;
      numbers = numbers.map((sum, at) =>
        sum === null || digits[at] === null ? null : sum + unit * digits[at],
      );
    }
    return numbers.some((number) => number !== null && number >= evaluations) ? undefined : numbers;
  }
  // A program that trims its lines needs its spaces as they are.
  const numbers = evaluations > 0 && ((await numbersOf(false)) ?? (await numbersOf(true)));
  const lines: (number | null)[][] = [[]];
  for (const [at, number] of (numbers || []).entries()) {
    if (plain[at] === '\n') lines.push([]);
    else lines[lines.length - 1].push(number);
  }
  return lines;
}
