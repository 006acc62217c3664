import { compare, decode, diagnose, report, reportCauses, toned } from '@carpet/exercise';
import { TASKS } from '../judge.js';
import { inEveryTongue, say } from '../words.js';
import { elementsOf, find } from './dom.js';
import { closeUpOf } from './verdicts.js';

/** More than any size needs, in any encoding. */
const MOST_BYTES = 2 ** 26;

/** The task whose size is nearest to the number of lines or, if that is no size, to their length. */
function guess(bytes: Uint8Array): number {
  const lines = [...decode([bytes])]
    .join('')
    .split(/\r?\n/)
    .filter((line) => line.includes('*'));
  const nearest = (size: number): number =>
    Math.min(Math.max(Math.round(Math.log(size || 1) / Math.log(3)), 1), TASKS.length) - 1;
  const byLength = TASKS.findIndex(({ input }) => input === lines[0]?.length);
  return TASKS[nearest(lines.length)].input === lines.length || byLength < 0
    ? nearest(lines.length)
    : byLength;
}

/** Checks an output that was made elsewhere. */
export function createPasting(): void {
  const [box, file, size] = [
    find<HTMLTextAreaElement>('pasted'),
    find<HTMLInputElement>('file'),
    find<HTMLSelectElement>('pasted-size'),
  ];
  let bytes: Uint8Array = new Uint8Array();

  function show(mayGuess = false): void {
    const shown = find('pasted-result');
    try {
      if (mayGuess) size.selectedIndex = guess(bytes);
      const { picture } = TASKS[size.selectedIndex];
      const difference = compare([bytes], picture);
      const passages = difference
        ? [
            toned('wrong', say.wrong),
            ...report(difference, picture, say),
            ...reportCauses(diagnose(difference.answer, picture), say),
          ]
        : [[toned('right', say.right), ` ${say.allMatch(picture.width, picture.height)}`]];
      shown.replaceChildren(
        ...(bytes.length > 0
          ? [...elementsOf(passages), ...(difference ? closeUpOf(difference, picture) : [])]
          : []),
      );
    } catch (error) {
      shown.replaceChildren(...elementsOf([(error as Error).message]));
    }
  }

  size.append(...TASKS.map(({ input }) => new Option(`${input}`)));
  size.addEventListener('change', () => show());
  box.addEventListener('input', () => {
    [bytes, file.value] = [new TextEncoder().encode(box.value), ''];
    show(true);
  });
  file.addEventListener('change', async () => {
    [bytes, box.value] = [
      new Uint8Array(
        (await file.files?.[0]?.slice(0, MOST_BYTES).arrayBuffer()) ?? new ArrayBuffer(0),
      ),
      '',
    ];
    show(true);
  });
  inEveryTongue(show);
}
