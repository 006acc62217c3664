// Joins the parts of the page, and opens the link that it was given.
import type { Tongue } from '@carpet/exercise';
import { elementsOf, find } from '@carpet/player';
import { LANGUAGES } from './languages.js';
import { MOST_CODE_BYTES, readLink, writeLink } from './link.js';
import { createPasting } from './parts/paste.js';
import { createPrograms } from './parts/programs.js';
import { createResults } from './parts/results.js';
import { createStatus } from './parts/status.js';
import { createTabs, showPanel } from './parts/tabs.js';
import { addressOf, copy, createTeaching } from './parts/teach.js';
import { createUnderstanding } from './parts/understand.js';
import { createWatch } from './parts/watch.js';
import { inEveryTongue, spec, page, setTask, speak, tongue } from './setting.js';
import type { PageWords } from './words/en.js';

const tongues = find<HTMLSelectElement>('tongue');
let problems: string[] = [];

const status = createStatus(() => {
  results.show();
  programs.showNote();
});
const programs = createPrograms({
  run: () => results.run(),
  change() {
    watch.clear();
    results.age();
    programs.showNote();
  },
  open() {
    programs.editor.mark();
    watch.clear();
    results.clear();
  },
  leave() {
    status.stop();
    status.tell();
  },
});
const watch = createWatch(programs, status);
const results = createResults(programs, status, watch.toWrongCell);
createTabs();
createUnderstanding(programs.carryTo);
createPasting();
createTeaching();

async function share(): Promise<void> {
  const { language, text } = await programs.current();
  if (new Blob([text]).size > MOST_CODE_BYTES) return status.tell(() => page.tooLong);
  const link = addressOf(
    await writeLink({ spec, language: LANGUAGES[language].key, code: text }),
  );
  const isCopied = await copy(link);
  status.tell(() => (isCopied ? page.copied : page.copyThis(link)));
  find('doing').scrollIntoView({ block: 'nearest' });
}

async function openLink(): Promise<void> {
  const opened = await readLink(location.hash);
  ({ problems } = opened);
  setTask(opened.spec);
  showPanel('task', false);
  await programs.receive(opened);
  find('unserved').hidden = true;
  find('page').hidden = false;
}

find('share').addEventListener('click', share);
tongues.addEventListener('change', () => speak(tongues.value as Tongue));
inEveryTongue(() => {
  document.documentElement.lang = tongues.value = tongue;
  for (const element of document.querySelectorAll<HTMLElement>('[data-say]'))
    element.textContent = `${page[element.dataset.say as keyof PageWords]}`;
  find('link-problems').replaceChildren(
    ...elementsOf(problems.length > 0 ? [page.badLink, ...problems.slice(0, 3)] : []),
  );
});
addEventListener('hashchange', openLink);
openLink();
