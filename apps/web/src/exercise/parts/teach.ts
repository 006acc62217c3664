// The form that makes a task's link.
import { elementsOf, find } from '@carpet/player';
import { commandFor, taskOf } from '../cases.js';
import { readLink, writeLink } from '../link.js';
import { inEveryTongue, spec, onTask, page } from '../setting.js';
import { keepTyped } from '../storage.js';
import { samplesOf } from './understand.js';

export const addressOf = (fragment: string): string =>
  location.href.replace(/[?#].*/, '') + fragment;

/** Whether it worked. A page that is not served securely has no clipboard. */
export const copy = async (text: string): Promise<boolean> =>
  navigator.clipboard?.writeText(text).then(
    () => true,
    () => false,
  ) ?? false;

export function createTeaching(): void {
  const [pattern, filled, empty, input, hidden] = [
    'pattern',
    'filled',
    'empty',
    'input',
    'hidden',
  ].map((name) => find<HTMLInputElement>(`set-${name}`));
  const [link, button] = [find<HTMLAnchorElement>('set-link'), find('set-copy')];

  // It is read as a link would be, so that it makes no link that cannot be opened.
  async function show(): Promise<void> {
    const fields = {
      pattern: pattern.value,
      filled: filled.value,
      empty: empty.value || ' ',
      input: input.value,
      examples: hidden.checked ? '0' : '1',
    };
    const { spec: made, problems } = await readLink(
      `#${Object.entries(fields)
        .map(([key, value]) => `${key}=${encodeURIComponent(value)}`)
        .join('&')}`,
    );
    const preview = [
      { panels: samplesOf(taskOf(made).cases) },
      page.command,
      { figure: [commandFor(made, 'FOLDER', '--csv', 'marks.csv')] },
    ];
    find('set-preview').replaceChildren(
      ...elementsOf(
        problems.length > 0 ? problems.map((text) => ({ tone: 'wrong', text })) : preview,
      ),
    );
    find('set-made').hidden = problems.length > 0;
    link.href = link.textContent = addressOf(await writeLink({ spec: made }));
    button.textContent = page.copy;
  }

  find('teaching').addEventListener('input', show);
  button.addEventListener('click', async () => {
    if (await copy(link.href)) button.textContent = page.copied;
    else getSelection()?.selectAllChildren(link);
  });
  const restore = keepTyped(find('teaching'));
  onTask(() => {
    [pattern.value, filled.value, empty.value, input.value] = [
      spec.pattern.join('\n'),
      spec.filled,
      spec.empty.trim(),
      spec.input,
    ];
    [empty.placeholder, hidden.checked] = ['␣', !spec.hasExamples];
    restore();
  });
  inEveryTongue(show);
}
