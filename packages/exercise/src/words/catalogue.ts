import { en, type Messages } from './en.js';
import { ko } from './ko.js';

export const CATALOGUE = { en, ko } satisfies Record<string, Messages>;

export type Tongue = keyof typeof CATALOGUE;

/** The language for a locale such as `ko-KR`: its own if there is one, and otherwise English. */
export const tongueOf = (locale: string): Tongue => (/^ko\b/i.test(locale) ? 'ko' : 'en');
