// Undo and redo are the browser's own history, so Back and Forward do the same.

/** Browsers limit how often the address may change. */
const SAVE_DELAY_MS = 350;

/** What the browser keeps for each step. `last` is the furthest step that is known of. */
interface Entry {
  index: number;
  last: number;
  link: string;
}

export interface History {
  /** Call before an edit: it keeps the present state as a step to come back to. */
  mark(): void;
  /** Writes the present state into the present step, soon or at once. */
  saveSoon(): void;
  save(): void;
  go(by: -1 | 1): void;
  can(by: -1 | 1): boolean;
}

export interface Linked {
  link(): string;
  /** Shows a step's link, or without one, the address. */
  open(link?: string): void;
  /** Whether the address must stay as it is. */
  holdsAddress(): boolean;
}

export function createHistory(page: Linked): History {
  let { index, last }: Omit<Entry, 'link'> = history.state ?? { index: 0, last: 0 };
  // Presses may come faster than the browser travels.
  let wanted = index;
  let timer = 0;

  function write(how: 'pushState' | 'replaceState'): void {
    clearTimeout(timer);
    timer = 0;
    const link = page.link();
    const entry: Entry = { index, last, link };
    history[how](entry, '', page.holdsAddress() ? location.href : location.pathname + link);
  }

  addEventListener('popstate', () => {
    clearTimeout(timer);
    timer = 0;
    const entry: Entry | null = history.state;
    const wasAsked = wanted !== index;
    // An address that was typed or followed is a new step.
    index = entry?.index ?? index + 1;
    last = entry ? Math.max(last, entry.last) : index;
    if (!wasAsked || !entry) wanted = index;
    page.open(entry?.link);
    if (!entry) history.replaceState({ index, last }, '');
    if (wanted !== index) history.go(wanted - index);
  });

  // A browser keeps only so many steps.
  const can = (by: number): boolean =>
    wanted + by <= last && wanted + by >= Math.max(0, last + 1 - history.length);
  return {
    can,
    save: () => write('replaceState'),
    saveSoon() {
      // Not put off again and again, so that a long flight is in the address too.
      timer ||= window.setTimeout(write, SAVE_DELAY_MS, 'replaceState');
    },
    mark() {
      if (timer || !history.state) write('replaceState');
      wanted = last = ++index;
      write('pushState');
    },
    go(by) {
      if (!can(by)) return;
      const isTravelling = wanted !== index;
      wanted += by;
      if (isTravelling) return;
      if (timer) write('replaceState');
      history.go(by);
    },
  };
}
