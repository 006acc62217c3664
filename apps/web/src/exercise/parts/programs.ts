// Which program is in the editor: a draft, an example, or one that came in a link.
import { find } from '@carpet/player';
import { draftKeyOf, readDraft, recall, remember, writeDraft } from '../drafts.js';
import { exampleOf, hasExamples, METHODS } from '../examples/examples.js';
import { type Program, programOf } from '../judge.js';
import { LANGUAGES, type PageLanguage } from '../languages.js';
import type { Shared } from '../link.js';
import { bytesToFetch } from '../sandbox/download.js';
import { inEveryTongue, lesson, page } from '../setting.js';
import type { PageWords } from '../words/en.js';
import { createEditor, type Editor } from './editor.js';

const LANGUAGE_KEY = 'carpet.language';

export interface Programs {
  editor: Editor;
  /** The program, once the one that was last chosen has arrived. */
  current(): Promise<Program>;
  receive(shared: Shared): Promise<void>;
  showNote(): void;
}

type Choice = keyof PageWords['programs'];

/** `change` hears an edit. `leave` hears that another program is chosen, and `open` that it is there. */
export function createPrograms(
  on: Record<'run' | 'change' | 'leave' | 'open', () => void>,
): Programs {
  const [languages, choices] = ['language', 'program'].map(find<HTMLSelectElement>);
  const language = (): PageLanguage => languages.value as PageLanguage;
  const draftKey = (): string => draftKeyOf(LANGUAGES[language()].key, lesson);
  let [choice, opening, isStored, isJustKept] = ['draft' as Choice, Promise.resolve(), true, false];
  let sent: { language: PageLanguage; code: string } | undefined;
  /** The key under which the editor's text is saved, if it is a draft. */
  let savedAs: string | undefined;

  const editor = createEditor(find('editor'), {
    run: on.run,
    edit(text, isRemote) {
      if (savedAs && !isRemote) isStored = writeDraft(savedAs, text);
      // The editor cannot be changed during its own update.
      queueMicrotask(on.change);
    },
  });

  async function showNote(): Promise<void> {
    const bytes = await bytesToFetch(LANGUAGES[language()].downloads);
    const about =
      choice === 'draft'
        ? !isStored
          ? page.noStorage
          : isJustKept
            ? page.isKept
            : ''
        : choice !== 'shared' && page.isExample;
    find('draft-note').textContent = [
      about,
      bytes > 0 && page.needs(language(), Math.round(bytes / 1e6)),
    ]
      .filter(Boolean)
      .join(' ');
  }

  function show(): void {
    const offered: Choice[] = [
      ...(sent?.language === language() ? (['shared'] as const) : []),
      'draft',
      ...(hasExamples(LANGUAGES[language()].key, lesson) ? METHODS : []),
    ];
    if (!offered.includes(choice)) choice = 'draft';
    choices.replaceChildren(
      ...offered.map((each) => new Option(page.programs[each], each, false, each === choice)),
    );
    find('shared').hidden = choice !== 'shared';
    showNote();
  }

  /** Another tab may have changed the draft. Following it means that neither can undo the other's work. */
  function follow(): void {
    const text = savedAs && readDraft(savedAs);
    if (typeof text === 'string') editor.replace(text, true);
  }

  function open(next: Choice): Promise<void> {
    [choice, isJustKept] = [next, false];
    on.leave();
    show();
    const [row, key, own, task] = [LANGUAGES[language()], draftKey(), choice, lesson];
    find('editor').ariaBusy = 'true';
    opening = opening.then(async () => {
      const known = own === 'shared' ? sent?.code : own === 'draft' ? readDraft(key) : undefined;
      const text = known ?? (await exampleOf(row.key, own, task).catch(() => ''));
      savedAs = own === 'draft' ? key : undefined;
      editor.open(`${key} ${own} ${savedAs ? '' : text}`, row, text);
      follow();
      find('editor').ariaBusy = null;
      on.open();
    });
    return opening;
  }

  languages.addEventListener('change', () => {
    remember(LANGUAGE_KEY, language());
    open(choice);
  });
  choices.addEventListener('change', () => open(choices.value as Choice));
  find('mine').addEventListener('click', () => open('draft'));
  find('keep').addEventListener('click', async () => {
    const text = editor.text();
    await open('draft');
    editor.replace(text, false);
    isJustKept = true;
    showNote();
  });
  // A tab that was asleep hears of no change until it wakes.
  for (const name of ['storage', 'focus', 'pageshow']) addEventListener(name, follow);
  inEveryTongue(show);

  return {
    editor,
    showNote,
    current: () => opening.then(() => programOf(language(), editor.text())),
    receive({ language: key, code }) {
      const names = Object.keys(LANGUAGES) as PageLanguage[];
      languages.value =
        names.find((name) => LANGUAGES[name].key === key) ??
        names.find((name) => name === recall(LANGUAGE_KEY)) ??
        'Python';
      sent = code === undefined ? undefined : { language: language(), code };
      return open(sent ? 'shared' : 'draft');
    },
  };
}
