import {
  compare,
  decode,
  diagnose,
  isSource,
  type Passage,
  report,
  reportCauses,
  toned,
  withoutPrompts,
} from '@carpet/exercise';
import { elementsOf, find } from '@carpet/player';
import { inEveryTongue, lesson, onLesson, say, tasks } from '../setting.js';
import { closeUpOf } from './verdicts.js';

/** More than any size needs, in any encoding. */
const MOST_BYTES = 2 ** 26;

/** The task whose size is the number of lines or, failing that, their length, or else is nearest. */
function guess(text: string): number {
  const lines = text.split(/\r?\n/).filter((line) => line.includes(lesson.filled));
  const sides = tasks.map(({ picture }) => picture.width);
  const gaps = sides.map((side) => Math.abs(Math.log(side / (lines.length || 1))));
  const exact = [lines.length, [...(lines[0] ?? '')].length].map((side) => sides.indexOf(side));
  return exact.find((index) => index >= 0) ?? gaps.indexOf(Math.min(...gaps));
}

/** Checks an output that was made elsewhere. */
export function createPasting(): void {
  const [box, file, size] = [
    find<HTMLTextAreaElement>('pasted'),
    find<HTMLInputElement>('file'),
    find<HTMLSelectElement>('pasted-size'),
  ];
  let [bytes, isChosen]: [Uint8Array, boolean] = [new Uint8Array(), false];

  function checked(): HTMLElement[] {
    const whole = [...decode([bytes])].join('');
    if (isSource(whole)) return elementsOf([say.pastedSource]);
    const [text, skipped] = withoutPrompts(whole, lesson);
    if (!isChosen) size.selectedIndex = guess(text);
    const { picture } = tasks[size.selectedIndex];
    const difference = compare([new TextEncoder().encode(text)], picture);
    const passages: Passage[] = difference
      ? [
          toned('wrong', say.wrong),
          ...report(difference, picture, say),
          ...reportCauses(diagnose(difference.answer, picture), say),
        ]
      : [[toned('right', say.right), ` ${say.allMatch(picture.width, picture.height)}`]];
    return [
      ...elementsOf([skipped ? say.skippedPrompts(skipped) : '', ...passages]),
      ...(difference ? closeUpOf(difference, picture) : []),
    ];
  }

  function show(): void {
    const shown = find('pasted-result');
    try {
      shown.replaceChildren(...(bytes.length > 0 ? checked() : []));
    } catch (error) {
      shown.replaceChildren(...elementsOf([(error as Error).message]));
    }
  }

  size.addEventListener('change', () => {
    isChosen = true;
    show();
  });
  box.addEventListener('input', () => {
    [bytes, file.value] = [new TextEncoder().encode(box.value), ''];
    show();
  });
  file.addEventListener('change', async () => {
    const start = await file.files?.[0]?.slice(0, MOST_BYTES).arrayBuffer();
    [bytes, box.value] = [new Uint8Array(start ?? new ArrayBuffer(0)), ''];
    show();
  });
  onLesson(() => {
    size.replaceChildren(...tasks.map(({ input }) => new Option(`${input}`)));
    isChosen = false;
  });
  inEveryTongue(show);
}
