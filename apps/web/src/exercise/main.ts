// Holds the program and what is known of it. One job runs at a time, and a new one stops the last.
import { type Finding, failed, reportFinding, type Tongue, type Trial } from '@carpet/exercise';
import { readDraft, recall, remember, writeDraft } from './drafts.js';
import { javascript } from './examples/javascript.js';
import type { Examples } from './examples/names.js';
import { python } from './examples/python.js';
import { type Judged, judge, type Program, programOf, record, search, TASKS } from './judge.js';
import { elementsOf, find } from './parts/dom.js';
import { createEditor } from './parts/editor.js';
import { createPasting } from './parts/paste.js';
import { createUnderstanding } from './parts/understand.js';
import { conclusionFor, rowsFor } from './parts/verdicts.js';
import { createWatch } from './parts/watch.js';
import type { PageLanguage } from './sandbox/jobs.js';
import { createSandbox } from './sandbox/sandbox.js';
import { inEveryTongue, type PageWords, page, say, speak, tongue } from './words.js';

const EXAMPLES: Record<PageLanguage, Examples> = { Python: python, JavaScript: javascript };
const LANGUAGE_KEY = 'carpet.language';
const LARGEST_TRACED = 27;

const [languages, programs, sizes, tongues] = ['language', 'program', 'size', 'tongue'].map(
  find<HTMLSelectElement>,
);
const language = (): PageLanguage => languages.value as PageLanguage;
const program = (): Program => programOf(language(), editor.text());

let job:
  | { stop: AbortController; ended: Promise<void>; doing: 'working' | 'searching' }
  | undefined;
let trials: Trial[] | undefined;
let judged: Judged | undefined;
let finding: (Finding & { isShown?: boolean }) | undefined;
let progress: { python?: number; search?: number } = {};
let note: (() => string) | undefined;
let isKept = true;

function show(): void {
  const { python: loaded, search: searched } = progress;
  const doing = loaded === undefined ? job?.doing : loaded < 1 ? 'fetching' : 'starting';
  find('status').textContent = doing ? page[doing] : (note?.() ?? '');
  const [bar, fraction] = [find<HTMLProgressElement>('progress'), loaded ?? searched];
  bar.hidden = fraction === undefined;
  if (fraction === undefined || fraction === 1) bar.removeAttribute('value');
  else bar.value = fraction;
  find('stop').ariaDisabled = `${!job}`;
  find('draft-note').textContent =
    programs.value !== 'draft' ? page.isExample : isKept ? '' : page.noStorage;
}

function showResults(): void {
  const failure = judged?.trials.find(failed);
  find('verdicts').replaceChildren(
    ...(trials && !judged?.errors ? rowsFor(trials, !judged && !!job) : []),
  );
  find('conclusion').replaceChildren(...(judged ? conclusionFor(judged) : []));
  // An edit makes the lines and the search stale, but the verdicts are still worth reading.
  const isFresh = judged?.program.text === editor.text();
  find('find-line').hidden = !isFresh || !(failure || judged?.errors);
  find('find-line').textContent = finding?.fix ? page.showChange : page.findLine;
  find('to-wrong').hidden =
    !isFresh || failure?.verdict !== 'wrong answer' || failure.input > LARGEST_TRACED;
  const found = !finding
    ? []
    : finding.fix && !finding.isShown
      ? [say.fixLine(finding.fix.line)]
      : reportFinding(finding, say);
  find('finding').replaceChildren(...elementsOf(found));
}

async function start(
  doing: 'working' | 'searching',
  work: (signal: AbortSignal) => Promise<void>,
): Promise<void> {
  const [last, stop] = [job, new AbortController()];
  last?.stop.abort();
  const ended = (async () => {
    await last?.ended;
    try {
      await work(stop.signal);
    } catch (error) {
      if (job?.stop === stop)
        note = () => (stop.signal.aborted ? page.stopped : page.failed((error as Error).message));
    }
    if (job?.stop !== stop) return;
    [job, progress] = [undefined, {}];
    show();
    showResults();
  })();
  [job, note] = [{ stop, ended, doing }, undefined];
  show();
}

function run(): void {
  start('working', async (signal) => {
    [trials, judged, finding] = [[], undefined, undefined];
    showResults();
    editor.mark();
    judged = await judge(sandbox, program(), signal, (sofar) => {
      trials = sofar;
      showResults();
    });
    const line = judged.causes.find((cause) => cause.line)?.line;
    if (line && judged.program.text === editor.text()) editor.mark([line, 'error']);
  });
}

function findLine(): void {
  if (finding?.fix) {
    finding.isShown = true;
    editor.mark([finding.fix.line, 'fix']);
    showResults();
    return;
  }
  start('searching', async (signal) => {
    finding = await search(sandbox, judged as Judged, signal, (fraction) => {
      progress.search = fraction;
      show();
    });
    if (finding.fix) editor.mark([finding.fix.line, 'fix']);
  });
}

function trace(toWrongCell: boolean): void {
  if (toWrongCell) sizes.value = `${judged?.trials.find(failed)?.input}`;
  start('working', async (signal) => {
    const [traced, { input, picture }] = [program(), TASKS[sizes.selectedIndex]];
    const [steps, error] = await record(sandbox, traced, input, signal);
    if (traced.text !== editor.text()) return;
    watch.open({ trace: steps, error, source: traced.text, picture });
    if (!toWrongCell) return;
    watch.toWrongCell();
    find('step').focus({ preventScroll: true });
    find('watch').scrollIntoView();
  });
}

function open(): void {
  job?.stop.abort();
  const name = programs.value as keyof Examples;
  editor.open(
    `${language()} ${name}`,
    language(),
    (name === 'draft' ? readDraft(language()) : undefined) ?? EXAMPLES[language()][name],
  );
  editor.mark();
  trials = judged = finding = note = undefined;
  watch.open();
  show();
  showResults();
}

const sandbox = createSandbox((fraction) => {
  progress.python = fraction;
  show();
});
const editor = createEditor(find('editor'), {
  run,
  edit(text) {
    if (programs.value === 'draft') isKept = writeDraft(language(), text);
    if (job?.doing === 'searching') job.stop.abort();
    finding = undefined;
    // The editor cannot be changed during its own update.
    queueMicrotask(() => {
      watch.open();
      show();
      showResults();
    });
  },
});
const watch = createWatch(editor);

const actions = {
  run,
  stop: () => job?.stop.abort(),
  'find-line': findLine,
  'to-wrong': () => trace(true),
  trace: () => trace(false),
};
for (const [id, action] of Object.entries(actions)) find(id).addEventListener('click', action);
languages.value = recall(LANGUAGE_KEY) === 'JavaScript' ? 'JavaScript' : 'Python';
languages.addEventListener('change', () => {
  remember(LANGUAGE_KEY, language());
  open();
});
programs.addEventListener('change', open);
sizes.addEventListener('change', () => find('player').hidden || trace(false));
tongues.addEventListener('change', () => speak(tongues.value as Tongue));

inEveryTongue(() => {
  document.documentElement.lang = tongues.value = tongue;
  for (const element of document.querySelectorAll<HTMLElement>('[data-say]'))
    element.textContent = `${page[element.dataset.say as keyof PageWords]}`;
  show();
  showResults();
});
createUnderstanding();
createPasting();
open();
find('unserved').hidden = true;
find('page').hidden = false;
