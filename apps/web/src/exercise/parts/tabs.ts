import { find } from '@carpet/player';

const PANELS = ['task', 'results', 'watch', 'trying'] as const;

/** Shows one panel. With `isWanted`, it is also brought into view, since on a phone it lies below. */
export function showPanel(chosen: (typeof PANELS)[number], isWanted = true): void {
  for (const name of PANELS) {
    find(name).hidden = name !== chosen;
    find(`${name}-tab`).ariaSelected = `${name === chosen}`;
  }
  if (isWanted) find('side').scrollIntoView({ block: 'nearest' });
}

export function createTabs(): void {
  for (const name of PANELS) find(`${name}-tab`).addEventListener('click', () => showPanel(name));
  // They may scroll, so a keyboard must be able to reach them.
  for (const name of PANELS) find(name).tabIndex = 0;
  for (const [button, section, field] of [
    ['to-paste', 'pasting', 'pasted'],
    ['to-mark', 'marking', 'mark-zip'],
    ['to-teach', 'setting', 'own-title'],
  ])
    find(button).addEventListener('click', () => {
      find(section).scrollIntoView();
      find(field).focus({ preventScroll: true });
    });
}
