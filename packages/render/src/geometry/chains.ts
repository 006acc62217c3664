import { fromTop, isHole, type Loop } from './loop.js';

// The fields of a side. In the last side of an open chain, NEXT is the first; in the first, LAST
// is the last. So two chains are joined, or one is seen to close, in a few batches.
const [X, END, NEXT, LAST, PINCH, FIELDS] = [0, 1, 2, 3, 4, 5];
const NONE = -1;
const STRETCH = 2 ** 14;

/** The upright sides of boundaries that are not yet closed, linked in the order of travel. */
export class Chains {
  // Numbers and not objects, since one boundary may have millions of sides.
  #sides = new Int32Array(1024 * FIELDS);
  #used = 0;
  #free = NONE;
  /** The last side of each chain that has closed, and is not yet read out. */
  #closed: number[] = [];

  /** A new side in column `x`, which is a chain by itself. */
  add(x: number): number {
    let side = this.#free;
    if (side !== NONE) this.#free = this.#sides[side + NEXT];
    else {
      side = this.#used;
      this.#used += FIELDS;
      if (this.#used > this.#sides.length) {
        const larger = new Int32Array(this.#sides.length * 2);
        larger.set(this.#sides);
        this.#sides = larger;
      }
    }
    const sides = this.#sides;
    sides[side + X] = x;
    sides[side + NEXT] = side;
    sides[side + LAST] = side;
    sides[side + PINCH] = 0;
    return side;
  }

  /** Notes that a side has an end where two filled cells meet only at their corners. */
  pinch(side: number): void {
    this.#sides[side + PINCH] = 1;
  }

  /** Ends `from` on line `y`, and goes across to `to`. */
  link(from: number, to: number, y: number): void {
    const sides = this.#sides;
    const first = sides[from + NEXT];
    sides[from + END] = y;
    if (first === to) {
      this.#closed.push(from);
      return;
    }
    const last = sides[to + LAST];
    sides[from + NEXT] = to;
    sides[first + LAST] = last;
    sides[last + NEXT] = first;
  }

  /**
   * Reads the closed chains out, pausing in a long one. Wherever a chain comes back to a pinch, the
   * part between is a loop.
   */
  *close(loops: Loop[]): Generator<void> {
    const sides = this.#sides;
    for (const last of this.#closed.splice(0)) {
      const first = sides[last + NEXT];
      let count = 1;
      for (let side = first; side !== last; side = sides[side + NEXT]) count++;
      const path = new Int32Array(2 * count);
      const parts: Loop[] = [];
      // For each end of a pinched side, how long the path was when it got there.
      let seen: Map<number, number> | undefined;
      let length = 0;

      const reach = (x: number, y: number, at: number): number => {
        seen ??= new Map();
        const corner = x * 2 ** 20 + y;
        const before = seen.get(corner);
        if (before !== undefined) {
          seen.delete(corner);
          return before;
        }
        seen.set(corner, at);
        return NONE;
      };
      for (let side = first, y = sides[last + END]; count-- > 0; side = sides[side + NEXT]) {
        const x = sides[side + X];
        const pinched = sides[side + PINCH] === 1;
        const leftFrom = pinched ? reach(x, y, length) : NONE;
        y = sides[side + END];
        if (leftFrom !== NONE) {
          parts.push(path.slice(leftFrom, length));
          length = leftFrom;
        }
        path[length++] = x;
        path[length++] = y;
        const cameAt = pinched ? reach(x, y, length) : NONE;
        if (cameAt !== NONE) {
          parts.push(path.slice(cameAt, length));
          length = cameAt;
        }
        if (count % STRETCH === 0 && count > 0) yield;
      }
      sides[last + NEXT] = this.#free;
      this.#free = first;

      if (parts.length === 0) loops.push(fromTop(path));
      else {
        parts.push(path.subarray(0, length));
        for (const [index, loop] of parts.entries()) {
          if (isHole(fromTop(loop))) loops.push(loop);
          if (index % STRETCH === STRETCH - 1) yield;
        }
        for (const loop of parts) if (!isHole(loop)) loops.push(loop);
      }
    }
  }
}
