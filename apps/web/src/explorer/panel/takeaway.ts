import { commandOf, type Download, fileOf, OFFERS, type Offer, suitedTo } from '../export.js';
import { byId, onNumber, ruleOf, say, setText } from './element.js';

/**
 * The buttons that download and copy. Without a width, the picture chooses its own. Returns the
 * function that offers the formats of a flat or a solid view.
 */
export function createTakeaway(
  pictureOf: (isWhole: boolean, width?: number) => Download,
  link: () => string,
): (kind: 'flat' | 'solid') => void {
  const [menu, width] = [byId<HTMLSelectElement>('format'), byId('width')];
  const format = (): keyof typeof OFFERS => menu.value as keyof typeof OFFERS;
  const offer = (): Offer => OFFERS[format()];
  const name = (): string => `carpet.${format() === 'ascii' ? 'txt' : format()}`;
  onNumber('width', () => say(''));

  function picture(): Download {
    if (!width.validity.valid) throw new Error(ruleOf(width));
    const [chosen, given] = [offer(), width.valueAsNumber || undefined];
    return suitedTo(
      chosen,
      pictureOf(byId('part').value === 'whole', chosen.unit === 'px' ? given : undefined),
      given,
    );
  }
  function showFormat(): void {
    const { label, unit = '' } = offer();
    setText('download', `Download ${label}`);
    // A number of pixels is no number of millimetres.
    if (byId('unit').textContent !== unit) Object.assign(width, { value: '', disabled: !unit });
    width.step = unit === 'mm' ? 'any' : '1';
    setText('unit', unit);
  }
  menu.addEventListener('change', showFormat);

  const actions: Record<string, () => Promise<void> | void> = {
    async download() {
      const file = name();
      const lines = [`Making ${file}…`];
      say(lines[0]);
      const hear = (line: string): void => {
        lines.push(line[0].toUpperCase() + line.slice(1).replaceAll('`', ''));
        say(lines.join('\n\n'));
      };
      download(file, await fileOf(format(), picture(), hear));
      say(lines.slice(1).join('\n\n'));
    },
    command: () => copy('command', commandOf(picture(), name())),
    link: () => copy('link', link()),
  };
  for (const [id, action] of Object.entries(actions)) {
    byId(id).addEventListener('click', async () => {
      try {
        await action();
      } catch (error) {
        say(`That did not work: ${(error as Error).message.replaceAll('`', '')}`);
      }
    });
  }

  return (kind) => {
    if (menu.dataset.kind === kind) return;
    menu.dataset.kind = kind;
    const offers = Object.entries<Offer>(OFFERS).filter(([, each]) => each[kind]);
    menu.replaceChildren(...offers.map(([value, { label }]) => new Option(label, value)));
    byId('part').disabled = kind === 'solid';
    showFormat();
  };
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
