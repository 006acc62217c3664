// Drafts are a stored format, described in docs/learning.md: old ones must always open.
import type { PageLanguage } from './sandbox/jobs.js';

const VERSION = 1;
const keyOf = (language: PageLanguage): string => `carpet.draft.${language.toLowerCase()}`;

/** Without storage, a value lasts as long as the page. */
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
  held.set(key, value);
  try {
    localStorage.setItem(key, value);
    return true;
  } catch {
    return false;
  }
}

export function readDraft(language: PageLanguage): string | undefined {
  try {
    const { text } = JSON.parse(recall(keyOf(language)) ?? '{}');
    return typeof text === 'string' ? text : undefined;
  } catch {
    return undefined;
  }
}

export const writeDraft = (language: PageLanguage, text: string): boolean =>
  remember(keyOf(language), JSON.stringify({ version: VERSION, text }));
