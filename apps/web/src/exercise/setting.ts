// What every part of the page follows: the language that it speaks, and the task.
import { CATALOGUE, type Messages, type Task, type Tongue, tongueOf } from '@carpet/exercise';
import { taskOf } from './lesson.js';
import { type Lesson, USUAL } from './link.js';
import { browser } from './storage.js';
import { en, type PageWords } from './words/en.js';
import { ko } from './words/ko.js';

const KEY = 'carpet.tongue';
const listeners = { words: [] as (() => void)[], lesson: [] as (() => void)[] };

/** The catalogue names flags in two causes, and the page has none. */
function messagesIn(tongue: Tongue): Messages {
  const [all, own] = [CATALOGUE[tongue], { en, ko }[tongue]];
  return { ...all, causes: { ...all.causes, depth: own.takesDepth, width: () => own.takesSize } };
}

export let tongue: Tongue = tongueOf(browser.text(KEY) ?? navigator.language);
export let page: PageWords = { en, ko }[tongue];
export let say: Messages = messagesIn(tongue);
export let lesson: Lesson = USUAL;
export let task: Task = taskOf(lesson);

export function speak(next: Tongue): void {
  [tongue, page, say] = [next, { en, ko }[next], messagesIn(next)];
  browser.setText(KEY, next);
  for (const show of listeners.words) show();
}

export function setLesson(next: Lesson): void {
  [lesson, task] = [next, taskOf(next)];
  for (const show of [...listeners.lesson, ...listeners.words]) show();
}

/** Calls `reset` whenever a task is set, which it is before the page is first shown. */
export const onLesson = (reset: () => void): unknown => listeners.lesson.push(reset);

/** Calls `show` after that, and whenever the language changes. */
export const inEveryTongue = (show: () => void): unknown => listeners.words.push(show);
