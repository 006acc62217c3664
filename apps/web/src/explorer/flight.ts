/** Any of these from the user ends a flight. */
const INPUTS = ['pointerdown', 'keydown', 'wheel'] as const;

export interface Flight {
  /** Calls `step` for each frame, with the seconds so far, until it returns true. */
  start(step: (seconds: number) => boolean): void;
  stop(): void;
  isOn(): boolean;
}

/** `button` starts and stops flights by itself, so a press on it is left alone. */
export function createFlight(button: HTMLElement, changed: () => void): Flight {
  let frame = 0;
  const stop = (): void => {
    if (!frame) return;
    cancelAnimationFrame(frame);
    frame = 0;
    changed();
  };
  for (const type of INPUTS) {
    const onInput = (event: Event): void => {
      const isKey = event instanceof KeyboardEvent;
      const presses = isKey ? [' ', 'Enter'].includes(event.key) : type === 'pointerdown';
      if (event.target !== button || !presses) stop();
    };
    addEventListener(type, onInput, { capture: true, passive: true });
  }

  return {
    stop,
    isOn: () => frame !== 0,
    start(step) {
      const began = performance.now();
      const next = (): void => {
        if (step((performance.now() - began) / 1000)) stop();
        else frame = requestAnimationFrame(next);
      };
      frame = requestAnimationFrame(next);
      changed();
    },
  };
}
