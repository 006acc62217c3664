// Takes the place of names.ts in a browser bundle, of which the table would be an eighth.

declare class OffscreenCanvas {
  constructor(width: number, height: number);
  getContext(kind: '2d'): {
    createLinearGradient(...line: number[]): { addColorStop(at: number, color: string): void };
  };
}

/** The name itself, unless the browser does not know it. A canvas says so, even in a worker. */
export function lookUp(name: string): string | undefined {
  try {
    new OffscreenCanvas(1, 1)
      .getContext('2d')
      .createLinearGradient(0, 0, 0, 0)
      .addColorStop(0, name);
  } catch (error) {
    // Any other error means that there is no canvas to ask.
    if ((error as Error).name === 'SyntaxError') return undefined;
  }
  return name;
}
