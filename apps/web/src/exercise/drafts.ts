// Drafts are a stored format, described in docs/exercise.md: old ones must always open.
import { type Lesson, taskFields } from './link.js';

const VERSION = 1;

/** The usual task has no fields, and so keeps the keys that it has always had. */
export const draftKeyOf = (language: string, lesson: Lesson): string =>
  [`carpet.draft.${language}`, ...taskFields(lesson)].join('&');

/** What storage has refused lasts as long as the page. */
const held = new Map<string, string>();

export function recall(key: string): string | undefined {
  try {
    return held.get(key) ?? localStorage.getItem(key) ?? undefined;
  } catch {
    return undefined;
  }
}

/** Whether it will outlive the page. */
export function remember(key: string, value: string): boolean {
  try {
    localStorage.setItem(key, value);
    held.delete(key);
    return true;
  } catch {
    held.set(key, value);
    return false;
  }
}

export function readDraft(key: string): string | undefined {
  try {
    const { text } = JSON.parse(recall(key) ?? '{}');
    return typeof text === 'string' ? text : undefined;
  } catch {
    return undefined;
  }
}

export const writeDraft = (key: string, text: string): boolean =>
  remember(key, JSON.stringify({ version: VERSION, text }));
