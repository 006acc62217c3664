import { byId, onClick, setText } from './element.js';

const MOST_PROBLEMS = 3;

/** What is wrong with a link. It stays, and so does the link's address, until it is dismissed. */
export function showNotice(problems: string[], isInvisible: boolean): void {
  const broken = `Part of this link is broken, and the rest is shown: ${problems.slice(0, MOST_PROBLEMS).join(' ')}`;
  const invisible =
    "This link's colour cannot be seen against its background. Choose another, or press Theme colours.";
  const text = [...(problems.length > 0 ? [broken] : []), ...(isInvisible ? [invisible] : [])].join(
    ' ',
  );
  byId('notice').hidden = !text;
  setText('notice-text', text);
}

export const hasNotice = (): boolean => !byId('notice').hidden;

export function onDismiss(dismissed: () => void): void {
  onClick('dismiss', () => {
    showNotice([], false);
    dismissed();
  });
}
