import {
  compare,
  decode,
  diagnose,
  isSource,
  likeliestOf,
  type Passage,
  report,
  reportCauses,
  toned,
  visible,
  withoutPrompts,
} from '@carpet/exercise';
import { elementsOf, find } from '@carpet/player';
import { inEveryTongue, lesson, onLesson, page, say, tasks } from '../setting.js';
import { keepTyped } from '../storage.js';
import { closeUpOf } from './verdicts.js';

/** More than any size needs, in any encoding. */
const MOST_BYTES = 2 ** 26;

/** Checks an output that was made elsewhere. */
export function createPasting(): void {
  const box = find<HTMLTextAreaElement>('pasted');
  const file = find<HTMLInputElement>('file');
  const size = find<HTMLSelectElement>('pasted-size');
  const restore = keepTyped(find('pasting'));
  let opened: { name: string; bytes: Uint8Array } | undefined;
  let isChosen = false;

  function checked(): HTMLElement[] {
    const whole = opened ? [...decode([opened.bytes])].join('') : box.value;
    if (isSource(whole)) return elementsOf([say.pastedSource]);
    const { output: text, skipped, typed } = withoutPrompts(whole, lesson);
    if (!isChosen) {
      const named = tasks.findIndex(({ input }) => input === typed);
      const pictures = tasks.map(({ picture }) => picture);
      size.selectedIndex = named < 0 ? (likeliestOf(text, pictures) ?? -1) : named;
    }
    if (size.selectedIndex < 0) return elementsOf([page.whichSize]);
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
      ...elementsOf([
        visible(opened?.name ?? ''),
        skipped ? say.skippedPrompts(skipped) : '',
        ...passages,
      ]),
      ...(difference ? closeUpOf(difference, picture) : []),
    ];
  }

  function show(): void {
    const shown = find('pasted-result');
    try {
      shown.replaceChildren(...(opened || box.value ? checked() : []));
    } catch (error) {
      shown.replaceChildren(...elementsOf([(error as Error).message]));
    }
  }

  size.addEventListener('change', () => {
    isChosen = true;
    show();
  });
  box.addEventListener('input', () => {
    opened = undefined;
    show();
  });
  file.addEventListener('change', async () => {
    const [chosen] = file.files ?? [];
    if (!chosen) return;
    const bytes = new Uint8Array(await chosen.slice(0, MOST_BYTES).arrayBuffer());
    opened = { name: chosen.name, bytes };
    // A browser tells of no change when the same file is chosen again.
    file.value = '';
    show();
  });
  onLesson(() => {
    size.replaceChildren(...tasks.map(({ input }) => new Option(`${input}`)));
    isChosen = false;
    restore();
  });
  inEveryTongue(show);
}
