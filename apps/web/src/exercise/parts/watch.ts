// Tracing the program, and the player that shows it.
import { type Case, OwnLimit } from '@carpet/exercise';
import { createPlayer, elementsOf, find } from '@carpet/player';
import { record } from '../judge.js';
import { smallOf } from '../cases.js';
import { inEveryTongue, onTask, page, task, tongue } from '../setting.js';
import type { Programs } from './programs.js';
import type { Status } from './status.js';
import { showPanel } from './tabs.js';
import { conclusionFor } from './verdicts.js';

/** The size that is chosen at first is the largest up to this. */
const USUAL_SIDE = 9;

export interface Watch {
  toWrongCell(testCase: Case): void;
  clear(): void;
}

export function createWatch(programs: Programs, status: Status): Watch {
  const [{ editor }, sizes] = [programs, find<HTMLSelectElement>('size')];
  const player = createPlayer(find('watch'), (line, isError) =>
    editor.mark([line, isError ? 'error' : 'now']),
  );
  const invitation = (): HTMLElement[] => elementsOf([page.notTraced]);
  let [note, isWanted] = [invitation, false];

  function tell(next = note): void {
    note = next;
    find('watch-note').replaceChildren(...note());
  }

  function trace(toWrongCell: boolean): void {
    isWanted = true;
    player.open();
    tell(() => []);
    showPanel('watch');
    status.start('working', async (job) => {
      const program = await programs.current();
      try {
        const recorded = await record(program, task.cases[sizes.selectedIndex], job);
        job.signal.throwIfAborted();
        if (program.text !== editor.text()) return;
        if ('verdict' in recorded) {
          tell(() => conclusionFor({ ...recorded, program }));
          editor.mark([recorded.causes[0].line ?? 0, 'error']);
          return;
        }
        player.open(recorded.trace);
        if (toWrongCell) player.toWrongCell();
        if (document.activeElement !== sizes && !editor.hasFocus())
          find('step').focus({ preventScroll: true });
      } catch (error) {
        if (!(error instanceof OwnLimit)) throw error;
        tell(() =>
          conclusionFor({ verdict: 'not judged', trials: [], causes: [], limit: error, program }),
        );
      }
    });
  }

  find('trace').addEventListener('click', () => trace(false));
  sizes.addEventListener('change', () => isWanted && trace(false));
  onTask(() => {
    const sides = smallOf(task).map(({ picture }) => picture.width);
    sizes.replaceChildren(...sides.map((side) => new Option(`${side}`)));
    sizes.value = `${sides.findLast((side) => side > 1 && side <= USUAL_SIDE) ?? sides.find((side) => side > 1)}`;
  });
  inEveryTongue(() => {
    player.speak(tongue);
    tell();
  });
  return {
    toWrongCell({ picture }) {
      sizes.value = `${picture.width}`;
      trace(true);
    },
    clear() {
      isWanted = false;
      player.open();
      tell(invitation);
    },
  };
}
