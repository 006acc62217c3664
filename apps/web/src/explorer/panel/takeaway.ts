import { commandOf, type Download, pngOf, svgOf } from '../export.js';
import { byId, onNumber, say } from './element.js';

/** The buttons that download and copy. Without a width, the picture chooses its own. */
export function createTakeaway(
  pictureOf: (isWhole: boolean, width?: number) => Download,
  link: () => string,
): void {
  onNumber('width');
  const picture = (): Download =>
    pictureOf(byId('part').value === 'whole', byId('width').valueAsNumber || undefined);
  const actions: Record<string, () => Promise<void> | void> = {
    png: async () => download('carpet.png', await pngOf(picture())),
    svg: () => download('carpet.svg', svgOf(picture())),
    command: () => copy('command', commandOf(picture())),
    link: () => copy('link', link()),
  };
  for (const [id, action] of Object.entries(actions)) {
    byId(id).addEventListener('click', async () => {
      try {
        await action();
      } catch (error) {
        say(`That did not work: ${(error as Error).message}`);
      }
    });
  }
}

function download(name: string, blob: Blob): void {
  const href = URL.createObjectURL(blob);
  Object.assign(document.createElement('a'), { href, download: name }).click();
  // Some browsers read the blob only after asking where to put it.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

async function copy(what: string, text: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    say(`The ${what} is copied.`, true);
  } catch {
    // A page served over plain HTTP has no clipboard.
    prompt(`Copy the ${what}:`, text);
  }
}
